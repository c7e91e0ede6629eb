import { ModelError } from "@datanet/core";

/** How long an exchange waits for the model. */
export interface Timeouts {
  firstTokenTimeoutMs: number;
  stallTimeoutMs: number;
}

/** The wait after a finish reason. Gateways may take seconds to add the usage. */
const ENDING_MS = 15_000;

/** The one timer of an exchange. It waits for the first output, then for more, then briefly for the end. */
export class Deadline {
  readonly #timeouts: Timeouts;
  readonly #expire: () => void;
  #phase: keyof Timeouts | "ending" = "firstTokenTimeoutMs";
  #timer: NodeJS.Timeout;

  constructor(timeouts: Timeouts, onStall: (error: ModelError) => void) {
    this.#timeouts = timeouts;
    this.#expire = () => {
      const option = this.#phase === "ending" ? "stallTimeoutMs" : this.#phase;
      const problem = `sent no output for ${timeouts[option] / 1000} s. If the model is only slow, raise ${option}.`;
      onStall(new ModelError("unreachable", problem, { retryable: true }));
    };
    this.#timer = setTimeout(this.#expire, timeouts.firstTokenTimeoutMs);
  }

  /** The model gave output. */
  progress(): void {
    if (this.#phase === "firstTokenTimeoutMs") this.#enter("stallTimeoutMs", this.#timeouts.stallTimeoutMs);
    else this.#timer.refresh();
  }

  /** The model has finished, and only its usage or a late error may follow. */
  ending(): void {
    if (this.#phase !== "ending") this.#enter("ending", Math.min(ENDING_MS, this.#timeouts.stallTimeoutMs));
  }

  clear(): void {
    clearTimeout(this.#timer);
  }

  #enter(phase: keyof Timeouts | "ending", ms: number): void {
    this.clear();
    this.#phase = phase;
    this.#timer = setTimeout(this.#expire, ms);
  }
}
