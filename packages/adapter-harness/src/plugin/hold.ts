import type { Agent } from "@deepseek-ai/dsh-agent";

/**
 * Keeps an agent from looking idle between its turns, because Harness's headless runner exits when it does. It is a
 * maintenance task of Harness's, so a message that comes meanwhile waits for the release, and a cancel aborts it.
 */
export class Hold {
  readonly #agent: Agent;
  readonly #watch: (signal: AbortSignal) => void;
  #release: (() => void) | undefined;

  constructor(agent: Agent, watch: (signal: AbortSignal) => void) {
    this.#agent = agent;
    this.#watch = watch;
  }

  /** Call it in the very tick in which the agent goes idle. */
  take(): void {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#release = resolve;
    void this.#agent.runMaintenance((signal) => {
      this.#watch(signal);
      signal.addEventListener("abort", () => signal.reason?.kind === "disposed" && resolve());
      return promise;
    });
  }

  release(): void {
    this.#release?.();
  }
}
