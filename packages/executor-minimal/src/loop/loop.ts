import {
  callSettled,
  DataNetError,
  type ExecutionRequest,
  type ExecutionResult,
  joinTurn,
  type Mail,
  messageAdded,
  type RunningTurn,
} from "@datanet/core";
import { Driver, onAbort } from "@datanet/effect";
import type { HarnessGraph } from "../harness/graph.ts";
import { turnFinished, turnStarted } from "./facts.ts";
import { type Progress, progress } from "./progress.ts";
import type { LoopServices, LoopView } from "./view.ts";

/** How long an action has to stop once its signal has fired. The gate gives up on a tool sooner. */
const GRACE_MS = 10_000;

/** One session's driver, with the turns on it. */
export class Loop {
  readonly #services: LoopServices;
  readonly #tree: string;
  readonly #driver: Driver<LoopView, LoopServices>;
  readonly #attached: Promise<unknown>;
  readonly #watchers = new Set<() => void>();
  #running: RunningTurn | undefined;
  #cancelling: Promise<void> | undefined;
  /** Why its log takes nothing more. */
  #closed: Error | undefined;

  constructor(services: LoopServices, { name, driven }: HarnessGraph) {
    const { session } = services;
    this.#services = services;
    this.#tree = name;
    this.#driver = new Driver(session.log, driven, {
      services,
      servicesFor: (namespace) => ({ ...services, namespace }),
      onChange: this.#notify,
    });
    this.#attached = session.attach({
      fold: (fact) => this.#driver.fold(fact),
      halt: (reason) => {
        this.#closed = reason;
        this.#driver.halt(reason);
        this.#notify();
      },
    });
  }

  /** Whether it can run nothing more. Another takes its place, from the log. */
  get failed(): boolean {
    return this.#driver.failure !== undefined;
  }

  /** Whether it is neither running nor stopping. */
  get idle(): boolean {
    return !this.#running && !this.#cancelling;
  }

  get running(): boolean {
    return this.#running !== undefined;
  }

  get inbox() {
    return this.#services.inbox;
  }

  run(request: ExecutionRequest): Promise<ExecutionResult> {
    if (this.#running) return joinTurn(this.#running, request);
    const { id, input, signal } = request;
    this.inbox.splice(0, Infinity);
    for (const mail of input) this.inbox.push(mail);
    // The network's own cancel waits for a commit, and no step may start in the meantime.
    const stop = () => void this.cancel().catch(() => {});
    const forget = signal.aborted ? undefined : onAbort(signal, stop);
    const result = this.#drive(id, signal).finally(() => {
      forget?.();
      this.#driver.drive(false);
      this.#running = undefined;
    });
    this.#running = { id, result };
    return result;
  }

  cancel(): Promise<void> {
    this.#cancelling ??= this.#stop().finally(() => {
      this.#cancelling = undefined;
      this.#notify();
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
    const input = new Set(turn?.id === id ? [] : this.inbox);
    if (turn?.id !== id) {
      if (driver.failure) throw driver.failure;
      this.#closeTurn();
      log.append(turnStarted({ id, tree: this.#tree }));
    } else if (turn.tree !== this.#tree) {
      const advice = `Open it with the tree "${turn.tree}" to finish that, or cancel the run.`;
      throw new DataNetError(
        "tree-changed",
        `This session has unfinished work that "${this.#tree}" did not start. ${advice}`,
      );
    }
    driver.drive(true);
    const stuck = () => this.failed || (driver.quiet && driver.nextTimer === undefined);
    await this.#until(() => results.has(id) || (!this.#cancelling && stuck()));
    if (!results.has(id)) {
      if (driver.failure) {
        // The turn stays open, so that it can go on once the component is mended.
        await this.#windDown();
        throw driver.failure;
      }
      if (driver.parked) return { status: "waiting" };
      const cause = this.#progress.lastFailure ?? "It needs a scheduler, and `tools` if the model calls any.";
      const message = `The tree "${this.#tree}" offers nothing more to do, and has given no reply. ${cause}`;
      log.append(turnFinished({ status: "failed", error: { code: "loop-stalled", message } }));
    }
    await this.#stop();
    const result = results.get(id) as ExecutionResult;
    if (result.status === "completed") await this.#admit(this.inbox.filter((mail) => input.has(mail)));
    return result;
  }

  /** A tree may reply without putting its input into a history. Left unread, it would start turn after turn. */
  async #admit(mail: readonly Mail[]): Promise<void> {
    if (mail.length === 0) return;
    const { session } = this.#services;
    for (const message of mail) session.log.append(messageAdded(message));
    await session.admit({ mail: mail.map(({ id }) => id), guides: [] });
  }

  /** Leaves nothing running and no call without its result, whatever the components offer. */
  async #stop(): Promise<void> {
    await this.#windDown();
    this.#closeTurn();
  }

  async #windDown(): Promise<void> {
    const driver = this.#driver;
    const { session } = this.#services;
    const { clock } = session.log;
    driver.drive(false);
    if (driver.running) driver.abort(new DataNetError("aborted", "The run was cancelled"));
    await this.#attached;
    let gaveUp = false;
    const stopped = () => gaveUp || !driver.running;
    const giveUp = () => {
      const message = `An action of the tree "${this.#tree}" ignored its abort signal, and was left behind.`;
      gaveUp = true;
      session.warn(message);
      driver.halt(new DataNetError("component-failed", message));
      this.#notify();
    };
    const stopTimer = stopped() ? undefined : clock.at(clock.now() + GRACE_MS, giveUp);
    await this.#until(stopped).finally(stopTimer);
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

  readonly #notify = (): void => {
    for (const watcher of this.#watchers) watcher();
  };

  #until(holds: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const watcher = () => {
        if (!this.#closed && !holds()) return;
        this.#watchers.delete(watcher);
        if (this.#closed) reject(this.#closed);
        else resolve();
      };
      this.#watchers.add(watcher);
      watcher();
    });
  }
}
