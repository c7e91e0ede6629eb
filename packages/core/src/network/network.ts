import { randomUUID } from "node:crypto";
import { DataNetError, type Json } from "@datanet/effect";
import type { AccessExplanation } from "../access/access.ts";
import { defineAgent } from "../agent/config.ts";
import type { PresetStatus, Seat } from "../agent/seating.ts";
import { Composition } from "../capability/composition.ts";
import { type Binding, ExecutorRegistry } from "../executor/registry.ts";
import { Transcript } from "../executor/transcript.ts";
import { Permissions } from "../gate/permissions.ts";
import { GraphEditor } from "../graph/editor.ts";
import { Access, GraphJson } from "../graph/shapes.ts";
import { parse } from "../input/parse.ts";
import { Id } from "../input/schemas.ts";
import type { Message } from "../model/message.ts";
import { redactJson } from "../secrets/secrets.ts";
import { type Applied, Command } from "./commands.ts";
import type { Live, LiveEvent, LiveOptions } from "./live.ts";
import { Opener } from "./opener.ts";
import type { DecisionNote, NetworkOptions, ResumeOptions, RunOptions } from "./options.ts";
import { type RunResult, resultOf } from "./result.ts";
import type { NetworkState } from "./state.ts";

/**
 * A network, from any process. While a call is awaited this process does the work, or passes it to the one that
 * already does. Opening it and reading it write nothing.
 */
export class Network<Output = unknown> {
  readonly id: string;
  /** Changes the nodes and edges. */
  readonly graph = new GraphEditor(async (change) => this.#post(checked({ type: "change", change } as Command)));
  readonly #options: LiveOptions & Pick<NetworkOptions, "presets">;
  readonly #opener: Opener;

  /** Opens a network, new or stored. */
  static async open<Output = undefined>(options: NetworkOptions<Output>): Promise<Network<Output>> {
    return new Network(options).opened();
  }

  constructor(options: NetworkOptions<Output>) {
    const { id, executors = new ExecutorRegistry(), composition = new Composition() } = options;
    parse(Id, id, "invalid-config", "The id");
    parse(Permissions.optional(), options.permissions, "invalid-config", "The permissions");
    for (const config of [options.agent ?? {}, ...Object.values(options.roles ?? {})]) defineAgent(config);
    this.id = id;
    const graph = parse(GraphJson.optional(), options.graph, "invalid-config", "The graph");
    this.#options = { ...options, executors, composition, graph };
    this.#opener = new Opener(this.#options, options.presets);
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

  /** Gives the agent a task, after those that it has, and works until that ends or must wait. */
  async run(input: string, { key = randomUUID(), signal, ...options }: RunOptions = {}): Promise<RunResult<Output>> {
    const command = checked({ ...options, type: "run", key, input });
    return this.#work(`run:${command.agent ?? ""}:${key}`, command, signal);
  }

  /** Goes on with what is unfinished: after a crash, an approval, a failure or a limit. Or gives the last result. */
  async resume({ signal, ...options }: ResumeOptions = {}): Promise<RunResult<Output>> {
    return this.#work(randomUUID(), checked({ ...options, type: "resume" }), signal);
  }

  /** Records an approval. The process that is at work acts on it, or else the next `resume`. */
  approve(id: string, note: DecisionNote = {}): Promise<void> {
    return this.#decide({ ...note, id, verdict: "approved" });
  }

  /** Records a denial, which is final. */
  deny(id: string, note: DecisionNote = {}): Promise<void> {
    return this.#decide({ ...note, id, verdict: "denied" });
  }

  /** Records the answer to a call of a tool that has an `answer` schema. */
  answer(id: string, value: Json, note: DecisionNote = {}): Promise<void> {
    return this.#decide({ ...note, id, verdict: "answered", value });
  }

  /** Stores a message for the agent's next step. A repeated `key` is ignored. */
  async send(text: string, { key = randomUUID(), agent }: { key?: string; agent?: string } = {}): Promise<void> {
    await this.#post(checked({ type: "send", key, text, agent }), `send:${agent ?? ""}:${key}`);
  }

  /** Cancels every run of the agent, or the one with this `key`, and all below it. Resolves once they have stopped. */
  async cancel(options: { agent?: string | undefined; key?: string | undefined } = {}): Promise<void> {
    const data = checked({ ...options, type: "cancel" });
    const id = randomUUID();
    const applied = await this.#opener.through(data, ({ journal, state }) =>
      journal.drive({ id, data: data as Json }, (outcome, quiet) => {
        if (!quiet && isClearing(state)) return undefined;
        const { agent } = outcome as Applied;
        const agents = agent === undefined ? [] : [agent, ...state.descendantsOf(agent)];
        return agents.some((id) => state.work(id)?.queue[0]?.cancelled) ? undefined : (outcome as Applied);
      }),
    );
    refuseIfFailed(applied);
  }

  /** Mounts another preset and only then moves to it, so a failure changes nothing. It is locked by the first message. */
  async recompose(id: string): Promise<void> {
    await this.#opener.current();
    const seat = await this.#opener.seating.join(id);
    try {
      const selection = { ...this.#opener.seating.layered(seat).preset, from: this.#options.presets?.id };
      await this.#post(checked({ type: "recompose", selection }));
      await this.#opener.current();
    } finally {
      await seat.leave();
    }
  }

  /** Gives the present position a name, to fork or export from. */
  async checkpoint(name: string): Promise<void> {
    await this.#post(checked({ type: "checkpoint", name }));
  }

  /** Saves which executor runs an agent, in which session, and with which tools. */
  async bind(binding: Binding): Promise<void> {
    await this.#post(checked({ type: "bind", binding }));
  }

  /** The network with all that is stored so far. */
  async state(): Promise<NetworkState> {
    const live = await this.#opener.current();
    await live.journal.refresh();
    return live.state;
  }

  /** The path by which an agent may read or write a node, or why there is none. */
  async explainAccess(agent: string, node: string, access: Access = "read"): Promise<AccessExplanation> {
    return (await this.state()).access.explain(agent, node, parse(Access, access, "invalid-input", "The access"));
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
    this.#opener.observers.add(observer);
    return () => void this.#opener.observers.delete(observer);
  }

  /** Stops as a crash would: what is unfinished can be resumed. */
  close(): Promise<void> {
    return this.#opener.close();
  }

  async #post(command: Command, id: string = randomUUID()): Promise<void> {
    const applied = await this.#opener.through(command, (live) =>
      live.journal.post({ id, data: sentBy(live, command) }),
    );
    refuseIfFailed(applied as Applied);
  }

  async #decide(decision: Omit<Extract<Command, { type: "decide" }>, "type">): Promise<void> {
    await this.#post(checked({ ...decision, type: "decide" }));
  }

  #work(id: string, command: Task, signal?: AbortSignal): Promise<RunResult<Output>> {
    return this.#opener.through(command, (live) => this.#workOn(live, id, command, signal));
  }

  async #workOn(live: Live, id: string, command: Task, signal?: AbortSignal): Promise<RunResult<Output>> {
    const { journal, state, options } = live;
    signal?.throwIfAborted();
    this.#opener.seating.requireMounted();
    const named = command.agent ?? state.root ?? "the agent";
    const config = state.configOf(named);
    const executor = options.executors.get(state.binding(named)?.executor ?? config.executor, named);
    executor.check?.(config, options);
    const warnings = [...this.#options.composition.warnings, ...options.composition.warnings, this.preset?.notice];
    for (const warning of new Set(warnings)) if (warning) live.warn(warning);

    const cancel = () => {
      this.cancel({ agent: command.agent, key: command.type === "run" ? command.key : undefined }).catch(() => {});
    };
    const working = live.working(() =>
      journal.drive({ id, data: sentBy(live, command) }, (outcome, quiet) => {
        if (live.moved) return undefined;
        const { agent = "", key = "", error } = outcome as Applied;
        const run = state.work(agent)?.runs.get(key);
        if (!run) return { error };
        if (command.type === "run" && run.input !== command.input) return { error: keyReused(key) };
        return (run.ending && !isClearing(state)) || quiet ? { result: resultOf(state, run) } : undefined;
      }),
    );
    signal?.addEventListener("abort", cancel);
    const done = await working.finally(() => signal?.removeEventListener("abort", cancel));
    refuseIfFailed(done);
    const { result } = done as { result: RunResult };
    const schema = result.output === undefined ? undefined : config.output;
    return (schema ? { ...result, output: await schema.parseAsync(result.output) } : result) as RunResult<Output>;
  }
}

/** A pin under the id of a cancelled wait is for something that its capability is now clearing away. */
const isClearing = (state: NetworkState) => state.pins.some(({ id }) => state.verdict(id)?.verdict === "cancelled");

type Task = Command & { type: "run" | "resume" };

/** A message says which preset its sender has, since the owner may be a process with another. */
function sentBy({ options: { preset } }: Live, command: Command): Json {
  return (preset && ["run", "resume", "send"].includes(command.type) ? { ...command, preset } : command) as Json;
}

/** A command as it will be stored. A malformed one is refused before it goes anywhere. */
function checked<Given extends Command>(command: Given): Given {
  return redactJson(parse(Command, command, "invalid-input", `Cannot ${command.type}`)) as Given;
}

function refuseIfFailed({ error }: Applied): void {
  if (error) throw new DataNetError(error.code, error.message);
}

const keyReused = (key: string) => ({
  code: "key-reused",
  message: `The key "${key}" belongs to a run with another input.`,
});
