import { Network, type ResumeOptions, type RunOptions } from "@datanet/core";
import { type AgentEvent, streamOf } from "./stream.ts";

/** An agent: a network of one node, with the defaults wired. */
export class Agent<Output = unknown> extends Network<Output> {
  /** Called once the agent has closed. */
  onClosed: (() => Promise<void> | void) | undefined;

  /** The same as `run`, as events. With no input it is the same as `resume`. */
  stream(input: string, options?: RunOptions): AsyncGenerator<AgentEvent<Output>, void>;
  stream(input?: undefined, options?: ResumeOptions): AsyncGenerator<AgentEvent<Output>, void>;
  stream(input?: string, options?: RunOptions) {
    return streamOf(this, () => (input === undefined ? this.resume(options) : this.run(input, options)));
  }

  /** Stops as a crash would, and lets go of what was opened for this agent alone. */
  override async close(): Promise<void> {
    const { onClosed } = this;
    this.onClosed = undefined;
    await super.close();
    await onClosed?.();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }
}
