import type { AccessExplanation } from "../access/access.ts";
import { defineAgent } from "../agent/config.ts";
import type { PresetStatus, Seat } from "../agent/seating.ts";
import { Composition } from "../capability/composition.ts";
import type { LiveEvent } from "../events/live-event.ts";
import { ExecutorRegistry } from "../executor/registry.ts";
import { Transcript } from "../executor/transcript.ts";
import { Permissions } from "../gate/permissions.ts";
import { Access, GraphJson } from "../graph/shapes.ts";
import { parse } from "../input/parse.ts";
import { Id } from "../input/schemas.ts";
import type { Message } from "../model/message.ts";
import { explainAccess } from "./explain.ts";
import { Opener } from "./opener.ts";
import type { LiveOptions, NetworkOptions } from "./options.ts";
import type { NetworkState } from "./state.ts";

/** A hold on a network, to read it through and to let go of. Nothing here writes. */
export class Handle {
  readonly id: string;
  readonly #options: LiveOptions & Pick<NetworkOptions, "presets">;
  readonly #opener: Opener;

  constructor(options: NetworkOptions) {
    const { id, executors = new ExecutorRegistry(), composition = new Composition() } = options;
    parse(Id, id, "invalid-config", "The id");
    if (options.scope !== undefined) parse(Id, options.scope, "invalid-config", "The scope");
    if (options.permissions !== undefined) parse(Permissions, options.permissions, "invalid-config", "The permissions");
    const configs = [options.agent ?? {}, ...Object.values(options.roles ?? {})];
    for (const config of configs) defineAgent(config);
    this.id = id;
    const graph =
      options.graph === undefined ? undefined : parse(GraphJson, options.graph, "invalid-config", "The graph");
    this.#options = Object.assign({}, options, { executors: executors.including(configs), composition, graph });
    this.#opener = new Opener(this.#options, options.presets);
  }

  protected get options() {
    return this.#options;
  }

  protected get opener(): Opener {
    return this.#opener;
  }

  /** The agent preset that it has in this process, if any. */
  get preset(): Readonly<PresetStatus> | undefined {
    return this.#opener.seating.status;
  }

  /** Its hold on that preset's generation, for a child to compose from. */
  get seat(): Seat | undefined {
    return this.#opener.seating.seat;
  }

  /** Reads the network now, so that a store that cannot be opened says so here. */
  async opened(): Promise<this> {
    await this.#opener.current();
    return this;
  }

  /** The network with all that is stored so far. */
  async state(): Promise<NetworkState> {
    const live = await this.#opener.current();
    await live.journal.refresh();
    live.requireOwnScope();
    return live.state;
  }

  /** The path by which an agent may read or write a node, or why there is none. */
  async explainAccess(agent: string, node: string, access: Access = "read"): Promise<AccessExplanation> {
    const [state, { graph }] = [await this.state(), this.#options];
    // A team's graph is stored only with its first task.
    if (state.uid === undefined && graph) return explainAccess(graph, agent, node, access);
    return state.access.explain(agent, node, parse(Access, access, "invalid-input", "The access"));
  }

  /** An agent's whole conversation, with what compactions have since summarised. */
  async messages(agent?: string): Promise<Message[]> {
    const state = await this.state();
    const log = state.binding(agent ?? state.root ?? "")?.session;
    const transcript = new Transcript();
    for (const fact of log ? await this.#options.store.read(this.id, { log }) : []) transcript.fold(fact);
    return structuredClone(transcript.messages);
  }

  /** Calls back with each live event until the returned function is called. */
  subscribe(observer: (event: LiveEvent) => void): () => void {
    // Two subscriptions of one function end apart.
    const subscription = (event: LiveEvent) => observer(event);
    this.#opener.observers.add(subscription);
    return () => void this.#opener.observers.delete(subscription);
  }

  /** Stops as a crash would: what is unfinished can be resumed. */
  close(): Promise<void> {
    return this.#opener.close();
  }

  /** Starts nothing more, lets the calls in flight finish and be stored, and closes. `close` cuts that short. */
  async drain(): Promise<void> {
    await this.#opener.drain();
    await this.close();
  }
}
