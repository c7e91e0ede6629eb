import { randomUUID } from "node:crypto";
import {
  type Clock,
  type Component,
  DataNetError,
  type Draft,
  type Fact,
  Journal,
  type Log,
  NETWORK_LOG,
} from "@datanet/effect";
import { movesOn } from "../agent/selection.ts";
import type { Scope } from "../capability/capability.ts";
import type { LiveEvent } from "../events/live-event.ts";
import type { Witness } from "../events/witness.ts";
import { Sessions } from "../executor/sessions.ts";
import { redactData } from "../images/stored.ts";
import { runRequested } from "../run/facts.ts";
import { emitObserved } from "../run/observed.ts";
import { redact } from "../secrets/secrets.ts";
import { applyCommand } from "./commands.ts";
import type { LiveOptions } from "./options.ts";
import { Pace } from "./pace.ts";
import { queryScope } from "./query.ts";
import { summarize } from "./result.ts";
import { unknownId } from "./sender.ts";
import { NetworkState } from "./state.ts";
import { CORE_FACTS, treeOf } from "./tree.ts";

/** One opening of a network in this process. It is thrown away whole after a failed write. */
export class Live {
  /** Tells this opening from every other, in any process. */
  readonly opening = randomUUID().slice(0, 8);
  options: LiveOptions;
  /** It has closed because the log names another preset. A command that it lost can be posted to the next opening. */
  moved = false;
  readonly publish: (event: LiveEvent) => void;
  readonly pace = new Pace(this);
  readonly witness: Witness | undefined;
  journal!: Journal<Live>;
  state!: NetworkState;
  readonly sessions = new Sessions(this);
  #log: Log | undefined;
  #unsubscribe = () => {};
  /** Closing cuts actions off, after which the driver would seem to have nothing left to do. */
  #closedQuiet = false;
  readonly #closing = new AbortController();

  /** `seat` gives the options under the preset that the log names. A preset adds nothing to the tree that reads it. */
  static async open(
    options: LiveOptions,
    publish: (event: LiveEvent) => void,
    seat: (state: NetworkState) => Promise<LiveOptions>,
  ): Promise<Live> {
    const live = new Live(options, publish);
    const { id, store, clock, composition } = options;
    live.journal = await Journal.open<Live>({
      store,
      network: id,
      clock,
      components: treeOf(live),
      services: live,
      servicesFor: (namespace) => live.scopeOf(capabilityOf(namespace)),
      holds: (namespace, key) => (!!namespace && !composition.isOn(capabilityOf(namespace))) || live.pace.holds(key),
      shared: CORE_FACTS,
      apply: (command) => applyCommand(live, command),
      summarize: () => summarize(live.state, live.failure ? live.#closedQuiet : live.#isQuiet),
      clean: redactData,
      onAppended(fact) {
        live.witness?.appended(fact);
        if (fact.log === NETWORK_LOG) live.#announce(fact);
      },
      onStored(fact) {
        live.#follow(fact);
        live.sessions.stored(fact);
        live.publish({ type: "fact", fact });
      },
      onRelayed: (event) => live.state.uid !== undefined && live.publish(event as LiveEvent),
    });
    live.state = new NetworkState(live.journal.driver.tree, options);
    live.requireOwnScope();
    live.options = await seat(live.state);
    if (live.options !== options) live.state = new NetworkState(live.journal.driver.tree, live.options);
    live.#unsubscribe = composition.subscribe(() => live.journal.driver.wake());
    return live;
  }

  private constructor(options: LiveOptions, publish: (event: LiveEvent) => void) {
    this.options = options;
    this.witness = options.witness?.(options.id, this);
    this.publish = (event) => this.isForeign || publish(event);
  }

  get clock(): Clock {
    return this.journal.clock;
  }

  get position(): number {
    return this.journal.position;
  }

  get failure(): Error | undefined {
    return this.journal.failure;
  }

  append(draft: Draft, capability?: string): void {
    const namespace = capability === undefined ? "" : `${capability}/`;
    this.#log ??= this.journal.log(NETWORK_LOG);
    this.#log.append(draft, { namespace, key: "", settles: false });
  }

  /** Appends all of the drafts, or none if one cannot be stored. */
  appendAll(drafts: readonly Draft[], capability?: string): void {
    for (const draft of JSON.parse(JSON.stringify(drafts))) this.append(draft, capability);
  }

  commit(): Promise<void> {
    return this.journal.commit();
  }

  close(): Promise<void> {
    if (!this.failure) this.#closedQuiet = this.#isQuiet;
    this.#unsubscribe();
    this.#closing.abort(new DataNetError("closed", "The network was closed"));
    this.witness?.closed();
    return this.journal.close();
  }

  get #isQuiet(): boolean {
    return this.journal.driver.quiet && !this.pace.isHolding;
  }

  /** Whether the network has turned out to be another scope's. */
  get isForeign(): boolean {
    const { scope } = this.options;
    return scope !== undefined && this.state.uid !== undefined && this.state.header.scope !== scope;
  }

  requireOwnScope(): void {
    if (this.isForeign) throw unknownId(this.options.id);
  }

  /** Whether it has the preset that the log names. */
  get isSeated(): boolean {
    return this.state.header.preset?.id === this.options.preset?.id;
  }

  /** Closes once the log has moved to another preset. */
  #follow(fact: Fact): void {
    if (this.moved || !movesOn(this, fact)) return;
    this.moved = true;
    // The command that is being applied must get its outcome first.
    queueMicrotask(() => void this.close());
  }

  warn(message: string): void {
    this.publish({ type: "warning", message: redact(message) });
  }

  /** What a capability's code sees of this network. */
  scopeOf(id: string | undefined): Scope {
    const { capability, config, services = {} } = this.options.composition.enabled.find((m) => m.id === id) ?? {};
    const component = capability?.state as Component<object, Live> | undefined;
    return {
      state: component && this.journal.driver.tree.state(component),
      config,
      services,
      network: this.state,
      closed: this.#closing.signal,
      unload: this.sessions.unload,
      query: (type) => queryScope(this.options.store, type, id ?? "", this.state),
    };
  }

  #announce(fact: Fact): void {
    this.#follow(fact);
    if (runRequested.is(fact)) this.pace.reconsider();
    this.sessions.appended(fact);
    emitObserved(this, fact);
  }
}

const capabilityOf = (namespace: string) => namespace.slice(0, namespace.indexOf("/"));
