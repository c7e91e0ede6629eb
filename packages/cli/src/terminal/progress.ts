import { callAdmitted, messageSent, modelReplied, type NetworkState, type RunResult, type Usage } from "@datanet/core";
import type { Fact } from "@datanet/effect";
import { historyCompacted, modelRequested } from "@datanet/executor-minimal";
import type { AgentEvent } from "datanet";
import { type Call, callLine, callTitle } from "../output/calls.ts";
import { oneLine } from "../output/columns.ts";
import { err } from "../output/print.ts";
import { spend } from "../output/spend.ts";
import type { Conversation } from "../task/open.ts";
import { Screen } from "./screen.ts";

const LOG_WIDTH = 200;

/** Shows a task's events on standard error. */
export class Progress {
  /** Whether anything has been stored since it was made. */
  begun = false;
  /** The last whole reply, if it is on the terminal. */
  streamed: string | undefined;
  readonly #state: NetworkState;
  readonly #checks: readonly string[];
  readonly #calls = new Map<string, Call>();
  readonly #screen = new Screen(() => ({ doing: this.#doing, spent: spend(this.usage) }));
  #doing = "working";
  #streaming = false;
  #lastRetry: string | undefined;

  /** Reads the calls that an earlier process left open, since their results will come with no other word of them. */
  static async of({ agent, settings }: Conversation): Promise<Progress> {
    const progress = new Progress(await agent.state(), settings.checks);
    const state = progress.#state;
    const messages = state.work(state.root ?? "")?.queue.length ? await agent.messages() : [];
    for (const { key, name, input } of messages.findLast((message) => message.role === "assistant")?.calls ?? []) {
      progress.#calls.set(key, { tool: name, input });
    }
    return progress;
  }

  private constructor(state: NetworkState, checks: readonly string[]) {
    this.#state = state;
    this.#checks = checks;
  }

  get usage(): Usage {
    return this.#state.usage(this.#state.root ?? "");
  }

  /** Shows each event, and gives the result. */
  async follow(events: AsyncIterable<AgentEvent>): Promise<RunResult> {
    this.#screen.start();
    try {
      for await (const event of events) {
        if (event.type === "result") return event.result;
        this.#show(event);
      }
      throw new Error("The run's events ended with no result.");
    } finally {
      this.#screen.stop();
    }
  }

  #show(event: AgentEvent): void {
    const screen = this.#screen;
    if (event.type === "fact") this.#showFact(event.fact);
    else if (event.type === "reasoning") this.#doing = "thinking";
    else if (event.type === "warning") screen.line(["yellow", "warning: "], event.message);
    else if (event.type === "retry") this.#showRetry(event.message);
    else if (event.type === "tool-call") this.#calls.set(event.call, event);
    else if (event.type === "tool-result") {
      const call = this.#calls.get(event.call) ?? { tool: "call", input: {} };
      this.#calls.delete(event.call);
      screen.line(...callLine(call, event, err.width(LOG_WIDTH)));
    } else if (event.type === "text" && err.stream.isTTY) {
      // Many models open a reply that has only calls with blank lines.
      const text = this.#streaming ? event.text : event.text.trimStart();
      this.#streaming ||= text !== "";
      screen.text(text);
    }
  }

  /** A cause is told once, unless text that it makes void has been shown since. */
  #showRetry(cause: string): void {
    if (cause !== this.#lastRetry || this.#streaming) this.#screen.line(["yellow", "↻ trying again: "], cause);
    this.#lastRetry = cause;
    this.#doing = "waiting to try again";
  }

  #showFact(fact: Fact): void {
    const screen = this.#screen;
    this.begun = true;
    if (modelRequested.is(fact)) {
      this.#streaming = false;
      this.#doing = fact.data.aside ? "summarising" : "waiting for the model";
    } else if (modelReplied.is(fact)) {
      const { text, calls } = fact.data;
      // With no terminal nothing streams, and neither does a reply that another process is getting.
      if (!this.#streaming && calls.length > 0 && text.trim()) screen.line(text.trim());
      screen.endLine();
      this.#lastRetry = undefined;
      this.streamed = this.#streaming ? text : undefined;
      if (calls.length === 0 && this.#checks.length > 0) this.#doing = `checking ${this.#checks.join(", ")}`;
    } else if (callAdmitted.is(fact)) {
      const call = this.#calls.get(fact.data.call);
      if (call) this.#doing = callTitle(call);
    } else if (historyCompacted.is(fact)) screen.line(["dim", "The earlier conversation was summarised to make room."]);
    else if (messageSent.is(fact)) {
      const { from, text } = fact.data;
      const summary = oneLine(from ? (text.split("\n")[0] ?? "") : text, err.width(LOG_WIDTH) - 2);
      screen.line(from ? ["yellow", "! "] : ["cyan", "› "], summary);
    }
  }
}
