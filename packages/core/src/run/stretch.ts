import { Aborter, DataNetError, onAbort } from "@datanet/effect";
import type { Budget } from "../budget/budget.ts";
import { Lane } from "../gate/lane.ts";
import type { Pace } from "../network/pace.ts";
import type { Run } from "./work.ts";

/** A run from when this process takes it up until it parks, ends or begins another turn. */
export class Stretch {
  readonly run: Run;
  readonly lane = new Lane();
  readonly outOfTime: AbortSignal;
  readonly stopTimer: () => void;
  /** Whether it has left a call to another process. */
  hasYielded = false;
  readonly #pace: Pace;
  readonly #aborter = new Aborter();

  /** `offered` is the signal of the action that it runs in. */
  constructor(run: Run, offered: AbortSignal, budget: Budget, pace: Pace) {
    this.run = run;
    this.#pace = pace;
    this.stopTimer = budget.startTimer();
    this.outOfTime = budget.outOfTime;
    if (run.cancelled) this.cancel();
    onAbort(offered, (reason) => this.#aborter.abort(reason));
  }

  /** Fires when the run is cancelled, or the network is closing. */
  get signal(): AbortSignal {
    return this.#aborter.signal;
  }

  /** The driver would fire the signal only a moment after the cancel, by when more mail may have been taken in. */
  cancel(): void {
    this.#aborter.abort(new DataNetError("aborted", "The run was cancelled"));
  }

  /** Whether this process is stopping, so that the next call is left to another. */
  mustYield(): boolean {
    const { isStopping } = this.#pace;
    this.hasYielded ||= isStopping;
    return isStopping;
  }
}
