import { runErrorOf } from "@datanet/core";
import type { Agent } from "@deepseek-ai/dsh-agent";
import type { UserMessage } from "@deepseek-ai/dsh-llm";
import type { ForSession, NetworkApi, Outcome, Refusal, Update } from "../bridge/protocol.ts";
import { updateSince } from "./history.ts";

/** One of Harness's agents while DataNet drives it: what the hooks on its loop share. */
export class Stretch {
  readonly agent: Agent;
  readonly network: ForSession<NetworkApi>;
  /** The user's messages as Harness got them, with their images, by the id of the mail that each became. */
  readonly originals: Map<string, UserMessage>;
  /** Once it is set, no step starts. */
  outcome: Outcome | undefined;
  tail = "";
  /** Why the last request to a model object failed, in more detail than Harness keeps. */
  refusal: Refusal | undefined;
  /** Looked up once, since Cordis makes a new proxy for each use of a service. */
  readonly #sessions: Agent["ctx"]["sessions"];
  #seq: number;
  #syncing: Promise<void> = Promise.resolve();
  readonly #disposers: (() => unknown)[] = [];

  constructor(agent: Agent, network: ForSession<NetworkApi>, seq: number, originals = new Map<string, UserMessage>()) {
    this.agent = agent;
    this.network = network;
    this.#sessions = agent.ctx.sessions;
    this.#seq = seq;
    this.originals = originals;
  }

  /** Stores Harness's log, and gives what is new in it. DataNet hears only of what a crash cannot take back. */
  async flush(): Promise<Update> {
    const update = updateSince(this.agent.session, this.#seq);
    await this.#sessions.flush(this.agent.session);
    this.#seq = update.seq;
    return update;
  }

  /** Brings DataNet's transcript past the event at `seq`, or up to date. Callers go on in the order of their calls. */
  sync(seq = this.agent.session.seq - 1): Promise<void> {
    this.#syncing = this.#syncing.then(async () => {
      if (this.#seq <= seq) await this.network.record(await this.flush());
    });
    return this.#syncing;
  }

  /** Lets the step that is under way end, and no other start. */
  fail(thrown: unknown): void {
    if (this.outcome?.status !== "failed") this.outcome = { status: "failed", error: runErrorOf(thrown) };
  }

  /** Aborts Harness's turn. */
  abort(outcome: Outcome): void {
    this.outcome ??= outcome;
    this.agent.cancel({ kind: "hook", reason: `DataNet: ${this.outcome.status}` }, { keepInbox: true });
  }

  /** Keeps a registration until {@link Stretch.unhook}. */
  keep(dispose: () => unknown): void {
    this.#disposers.push(dispose);
  }

  get isHooked(): boolean {
    return this.#disposers.length > 0;
  }

  unhook(): void {
    for (const dispose of this.#disposers.splice(0).reverse()) dispose();
  }
}
