import { onAbort } from "@datanet/core/internal";
import type { Clock } from "@datanet/effect";
import { LastMinute, MINUTE_MS } from "./minute.ts";

const FIRST_PAUSE_MS = 1000;

/** What a line keeps to. */
export interface LineOptions {
  concurrency: number;
  rpm?: number | undefined;
  tpm?: number | undefined;
  maxWaitMs: number;
  clock: Clock;
}

/** Leave to send one request. */
export interface Turn {
  /** The endpoint has begun to answer. */
  accept(): void;
  /** The endpoint is limiting the rate, so everyone waits. Returns for how long. */
  refuse(retryAfterMs: number | undefined): number;
  /** Call it exactly once, with the tokens that were used if those are known. */
  end(tokens: number | undefined): void;
}

interface Waiter {
  tokens: number;
  resolve(turn: Turn): void;
  reject(reason: unknown): void;
}

/** Lets requests go in the order that they came, as the limits allow. A large one is not overtaken by small ones. */
export class Line {
  readonly #options: LineOptions;
  readonly #minute: LastMinute;
  readonly #ahead = new Set<Waiter>();
  readonly #behind = new Set<Waiter>();
  #running = 0;
  /**
   * What the last refusal began. One request goes first after it, and each that is accepted lets two more go, so that
   * a crowd does not run into the limit again at once.
   */
  #pause = { until: -Infinity, mayStart: Infinity };
  /** The pauses since a request was last accepted. */
  #streak = { pauses: 0, ms: 0 };
  #stopTimer: (() => void) | undefined;

  constructor(options: LineOptions) {
    this.#options = options;
    this.#minute = new LastMinute(options.rpm, options.tpm);
  }

  /** Whether the endpoint has accepted nothing for longer than anyone is to wait. */
  get isHopeless(): boolean {
    return this.#streak.ms > this.#options.maxWaitMs;
  }

  /** Waits for a turn. `ahead` is for a request that has had one already. */
  async enter(tokens: number, signal: AbortSignal, ahead: boolean): Promise<Turn> {
    signal.throwIfAborted();
    const { promise, resolve, reject } = Promise.withResolvers<Turn>();
    const waiter = { tokens, resolve, reject };
    const waiters = (ahead ? this.#ahead : this.#behind).add(waiter);
    const forget = onAbort(signal, (reason) => {
      waiters.delete(waiter);
      reject(reason);
      // Others may be leaving for the same signal, and must not be started first.
      queueMicrotask(() => this.#advance());
    });
    this.#advance();
    return promise.finally(forget);
  }

  /** Sends away all who wait. */
  dismiss(reason: unknown): void {
    for (const waiters of [this.#ahead, this.#behind]) {
      for (const { reject } of waiters) reject(reason);
      waiters.clear();
    }
    this.#advance();
  }

  #advance(): void {
    const { clock, concurrency } = this.#options;
    this.#stopTimer?.();
    for (const waiters of [this.#ahead, this.#behind]) {
      for (const waiter of waiters) {
        if (this.#running >= concurrency || this.#pause.mayStart === 0) return;
        const now = clock.now();
        const until = now < this.#pause.until ? this.#pause.until : this.#minute.fullUntil(waiter.tokens, now);
        if (until !== undefined) {
          this.#stopTimer = clock.at(until, () => this.#advance());
          return;
        }
        waiters.delete(waiter);
        waiter.resolve(this.#start(waiter.tokens, now));
      }
    }
  }

  #start(tokens: number, now: number): Turn {
    // A refusal from before a quiet spell says nothing about the endpoint now.
    if (this.#running === 0 && now > this.#pause.until + MINUTE_MS) {
      this.#pause = { until: -Infinity, mayStart: Infinity };
      this.#streak = { pauses: 0, ms: 0 };
    }
    const pause = this.#pause;
    const correct = this.#minute.add(tokens, now);
    let accepted = false;
    this.#running++;
    pause.mayStart--;
    return {
      accept: () => {
        if (accepted || pause !== this.#pause) return;
        accepted = true;
        pause.mayStart += 2;
        this.#streak = { pauses: 0, ms: 0 };
        this.#advance();
      },
      refuse: (retryAfterMs) => this.#wait(retryAfterMs, pause === this.#pause),
      end: (used) => {
        if (used !== undefined) correct(used);
        if (!accepted) pause.mayStart++;
        this.#running--;
        this.#advance();
      },
    };
  }

  /** Requests that were sent together are refused together, so only the first of them `isNews`. */
  #wait(retryAfterMs: number | undefined, isNews: boolean): number {
    const { clock, maxWaitMs } = this.#options;
    const { pauses, ms } = this.#streak;
    const backoff = isNews ? Math.min(FIRST_PAUSE_MS * 2 ** pauses, MINUTE_MS) : FIRST_PAUSE_MS;
    const wait = retryAfterMs !== undefined && retryAfterMs > 0 ? retryAfterMs : backoff;
    const until = Math.max(this.#pause.until, clock.now() + Math.min(wait, maxWaitMs));
    if (isNews)
      [this.#pause, this.#streak] = [
        { until, mayStart: 1 },
        { pauses: pauses + 1, ms: ms + wait },
      ];
    else this.#pause.until = until;
    return wait;
  }
}
