import { boundedOutput, messageOf, outlasts, type ToolContext } from "@datanet/core";
import type { Config } from "./config.ts";

type Start = (changes: Pick<ToolContext, "signal" | "progress">) => Promise<unknown>;

/** A call of a shell tool, which can outlive the step that made it. */
export class Command {
  /** What the tool returns or throws. */
  readonly outcome: Promise<unknown>;
  /** The outcome as text, once there is one. */
  result: string | undefined;
  /** Why it was killed, if it was. */
  killed: string | undefined;
  readonly #controller = new AbortController();
  readonly #ended: Promise<void>;
  readonly #maxOutput: number;
  #unread: ReturnType<typeof boundedOutput>;

  constructor(start: Start, { limitSeconds, maxOutput }: Config, { closed, progress }: ToolContext) {
    this.#maxOutput = maxOutput;
    this.#unread = boundedOutput(maxOutput);
    const limit = setTimeout(() => this.kill(`it reached the time limit of ${limitSeconds} s`), limitSeconds * 1000);
    // Any number of commands may listen to a signal of their own.
    const closing = AbortSignal.any([closed]);
    const close = () => this.kill("the program stopped");
    closing.addEventListener("abort", close);
    this.outcome = start({
      signal: this.#controller.signal,
      progress: (text) => {
        this.#unread.add(text);
        progress?.(text);
      },
    });
    this.#ended = this.outcome
      .then((value) => (typeof value === "string" ? value : (JSON.stringify(value) ?? "")))
      .catch((error) => (this.killed ? this.obituary() : `Error: ${messageOf(error)}`))
      .then((result) => {
        this.result = result;
        clearTimeout(limit);
        closing.removeEventListener("abort", close);
      });
  }

  /** The output since it was last taken. */
  take(): string {
    const text = this.#unread.text();
    this.#unread = boundedOutput(this.#maxOutput);
    return text === "" || text.endsWith("\n") ? text : `${text}\n`;
  }

  /** The last output of a command that was killed, and why it was. */
  obituary(): string {
    return `${this.take()}[Killed, because ${this.killed}. It may have done part of its work.]`;
  }

  kill(why: string): void {
    this.killed ??= why;
    this.#controller.abort(new Error(`Killed, because ${why}`));
  }

  /** Resolves when it has ended, the time is up or the signal fires. */
  async wait(seconds: number, signal?: AbortSignal): Promise<void> {
    if (this.result === undefined) await outlasts(this.#ended, seconds * 1000, signal);
  }
}
