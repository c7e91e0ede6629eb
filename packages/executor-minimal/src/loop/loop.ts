import { callSettled, DataNetError, type ExecutionRequest, type ExecutionResult, modelReplied } from "@datanet/core";
import { actionFailed, component, type DataOf, Driver, type Fact } from "@datanet/effect";
import { foldCalls, type OpenCalls } from "../components/tools.ts";
import { turnFinished, turnStarted } from "./facts.ts";
import type { LoopTree } from "./recipe.ts";
import type { LoopServices, LoopView } from "./view.ts";

interface Progress {
  turn?: DataOf<typeof turnStarted> | undefined;
  results: Map<string, ExecutionResult>;
  open: OpenCalls;
  lastFailure?: string | undefined;
}

function step(state: Progress, fact: Fact): Progress {
  if (turnStarted.is(fact)) return { ...state, turn: fact.data, lastFailure: undefined };
  if (actionFailed.is(fact)) return { ...state, lastFailure: `${fact.key} failed: ${fact.data.message}` };
  if (!turnFinished.is(fact)) return { ...state, open: foldCalls(state.open, fact) };
  if (state.turn) state.results.set(state.turn.id, fact.data);
  return { ...state, turn: undefined };
}

/** What the executor knows of a session, whatever components run it. */
const progress = component<Progress, LoopView, LoopServices>(
  () => ({ results: new Map(), open: new Map() }),
  step,
  undefined,
  {
    name: "progress",
    reads: [turnStarted, turnFinished, modelReplied, callSettled, actionFailed],
  },
);

/** One session's driver, with the turns on it. */
export class Loop {
  readonly #services: LoopServices;
  readonly #tree: string;
  readonly #driver: Driver<LoopView, LoopServices>;
  readonly #attached: Promise<unknown>;
  readonly #watchers = new Set<() => void>();
  #running: { id: string; result: Promise<ExecutionResult> } | undefined;
  #cancelling: Promise<void> | undefined;

  constructor(services: LoopServices, { name, components }: LoopTree) {
    const { session } = services;
    const onChange = () => {
      for (const watcher of this.#watchers) watcher();
    };
    this.#services = services;
    this.#tree = name;
    this.#driver = new Driver(session.log, [progress, ...components], { services, onChange });
    this.#attached = session.attach(this.#driver);
  }

  get running(): boolean {
    return this.#running !== undefined;
  }

  get inbox() {
    return this.#services.inbox;
  }

  run({ id, input, signal }: ExecutionRequest): Promise<ExecutionResult> {
    if (this.#running?.id === id) return this.#running.result;
    if (this.#running) throw new DataNetError("session-busy", `"${this.#services.session.id}" is in another turn.`);
    this.inbox.splice(0, Infinity);
    for (const mail of input) this.inbox.push(mail);
    // The network's own cancel waits for a commit, and no step may start in the meantime.
    const stop = () => void this.cancel().catch(() => {});
    signal.addEventListener("abort", stop);
    const result = this.#drive(id, signal).finally(() => {
      signal.removeEventListener("abort", stop);
      this.#driver.drive(false);
      this.#running = undefined;
    });
    this.#running = { id, result };
    return result;
  }

  cancel(): Promise<void> {
    this.#cancelling ??= this.#stop().finally(() => {
      this.#cancelling = undefined;
    });
    return this.#cancelling;
  }

  get #progress(): Progress {
    return this.#driver.tree.state(progress);
  }

  async #drive(id: string, signal: AbortSignal): Promise<ExecutionResult> {
    const driver = this.#driver;
    const { log } = this.#services.session;
    await this.#attached;
    const { turn, results } = this.#progress;
    if (signal.aborted || results.has(id)) return results.get(id) ?? { status: "cancelled" };
    if (turn?.id !== id) {
      this.#closeTurn();
      log.append(turnStarted({ id, tree: this.#tree }));
    } else if (turn.tree !== this.#tree) {
      const advice = `Open it with "${turn.tree}" to finish that, or cancel the run.`;
      throw new DataNetError(
        "tree-changed",
        `This session has unfinished work that "${this.#tree}" did not start. ${advice}`,
      );
    }
    driver.drive(true);
    await this.#until(() => results.has(id) || (!this.#cancelling && driver.quiet && driver.nextTimer === undefined));
    if (!results.has(id)) {
      if (driver.parked) return { status: "waiting" };
      const message = `The loop has nothing left to do, and no reply. ${this.#progress.lastFailure ?? ""}`.trim();
      log.append(turnFinished({ status: "failed", error: { code: "loop-stalled", message } }));
    }
    await this.#stop();
    return results.get(id) as ExecutionResult;
  }

  /** Leaves nothing running and no call without its result, whatever the components offer. */
  async #stop(): Promise<void> {
    this.#driver.drive(false);
    if (this.#driver.running) this.#driver.abort(new DataNetError("aborted", "The run was cancelled"));
    await this.#attached;
    await this.#until(() => !this.#driver.running);
    this.#closeTurn();
  }

  #closeTurn(): void {
    const { session } = this.#services;
    for (const { call, namespace } of this.#progress.open.values()) {
      session.log.append(callSettled({ call: call.key, ...session.close(call) }), {
        namespace,
        key: "",
        settles: false,
      });
    }
    if (this.#progress.turn) session.log.append(turnFinished({ status: "cancelled" }));
  }

  #until(holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const watcher = () => {
        const { failure } = this.#driver;
        if (!failure && !holds()) return;
        this.#watchers.delete(watcher);
        if (failure) reject(failure);
        else resolve();
      };
      this.#watchers.add(watcher);
      watcher();
    });
  }
}
