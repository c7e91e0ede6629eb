import {
  callSettled,
  messageSent,
  modelReplied,
  type NetworkState,
  type RunResult,
  runRequested,
  type Usage,
} from "@datanet/core";
import { callAdmitted } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";
import { historyCompacted, modelRequested } from "@datanet/executor-minimal";
import type { AgentEvent } from "datanet";
import stringWidth from "string-width";
import { callLine, callTitle } from "../output/calls.ts";
import { oneLine } from "../output/columns.ts";
import { err, type Span } from "../output/print.ts";
import { spend } from "../output/spend.ts";
import type { Conversation } from "../task/open.ts";
import { Activity } from "../team/activity.ts";
import { membersOf } from "../team/members.ts";
import { treeLines } from "../team/tree.ts";
import { Screen } from "./screen.ts";

const LOG_WIDTH = 200;
const JOB_WIDTH = 60;

/** Shows a task's events on standard error. */
export class Progress {
  /** Whether anything has been stored since it was made. */
  begun = false;
  /** The last whole reply, if it is on the terminal. */
  streamed: string | undefined;
  readonly #state: NetworkState;
  readonly #activity: Activity;
  readonly #settings: Conversation["settings"];
  readonly #screen = new Screen((width, height) => ({
    above: this.tree(width, height),
    doing: this.#doing,
    spent: spend(this.usage),
  }));
  /** Those whose job a capability gave them, so that no call's result will show their reply. */
  readonly #uncalled = new Set<string | undefined>();
  #doing = "working";
  #streaming = false;
  #lastRetry: string | undefined;

  /** Reads the calls that an earlier process left open, since their results will come with no other word of them. */
  static async of({ agent, store, settings }: Conversation): Promise<Progress> {
    const state = await agent.state();
    return new Progress(state, await Activity.of(state, store), settings);
  }

  private constructor(state: NetworkState, activity: Activity, settings: Conversation["settings"]) {
    this.#state = state;
    this.#activity = activity;
    this.#settings = settings;
  }

  get usage(): Usage {
    return this.#state.usage(this.#state.root ?? "");
  }

  get #isTeam(): boolean {
    return Boolean(this.#settings.team || this.#state.graph.reports.get(this.#state.root ?? "")?.size);
  }

  /** The team as it stands. Unless it is `owned`, its work was interrupted. One agent alone has no tree. */
  tree(width: number, height: number, owned?: boolean): Span[][] {
    return this.#isTeam && height > 0 ? treeLines(membersOf(this.#state, this.#activity, owned), width, height) : [];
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

  /** A line of the log, which in a team starts with whose it is. `rest` is given the columns that are left. */
  #line(agent: string | undefined, rest: (room: number) => Span[]): void {
    const name = this.#isTeam && agent ? `[${oneLine(agent, 40)}] ` : "";
    this.#screen.line(name !== "" && ["dim", name], ...rest(Math.max(20, err.width(LOG_WIDTH) - stringWidth(name))));
  }

  #show(event: AgentEvent): void {
    if (event.type === "fact") this.#showFact(event.fact);
    else if (event.type === "warning") this.#screen.line(["yellow", "warning: "], event.message);
    else if (event.type === "retry") this.#showRetry(event.agent, event.message);
    // A team's replies come side by side, and would run into each other.
    else if (this.#isTeam) return;
    else if (event.type === "reasoning") this.#doing = "thinking";
    else if (event.type === "text" && err.stream.isTTY) {
      // Many models open a reply that has only calls with blank lines.
      const text = this.#streaming ? event.text : event.text.trimStart();
      this.#streaming ||= text !== "";
      this.#screen.text(text);
    }
  }

  /** A cause is told once, unless text that it makes void has been shown since. */
  #showRetry(agent: string, cause: string): void {
    if (cause !== this.#lastRetry || this.#streaming) this.#line(agent, () => [["yellow", "↻ trying again: "], cause]);
    this.#lastRetry = cause;
    this.#doing = "waiting to try again";
  }

  #showFact(fact: Fact): void {
    const agent = this.#state.agentOfSession(fact.log);
    this.begun = true;
    if (modelRequested.is(fact)) {
      this.#streaming = false;
      this.#doing = this.#isTeam ? "working" : fact.data.aside ? "summarising" : "waiting for the model";
    } else if (modelReplied.is(fact)) this.#showReply(agent, fact.data.text, fact.data.calls.length === 0);
    else if (callAdmitted.is(fact) && !this.#isTeam) {
      const call = this.#activity.call(this.#state.binding(fact.data.agent)?.session ?? "", fact.data.call);
      if (call) this.#doing = callTitle(call);
    } else if (callSettled.is(fact)) {
      const call = this.#activity.call(fact.log, fact.data.call) ?? { tool: "call", input: {} };
      this.#line(agent, (room) => callLine(call, fact.data, room));
    } else if (historyCompacted.is(fact))
      this.#line(agent, () => [["dim", "The earlier conversation was summarised to make room."]]);
    else if (messageSent.is(fact)) this.#showMail(fact.data.from, fact.data.agent, fact.data.text);
    else if (runRequested.is(fact) && fact.data.from) this.#showJob(fact.data.from, fact.data.agent, fact.data.input);
    this.#activity.fold(fact);
  }

  #showReply(agent: string | undefined, text: string, isFinal: boolean): void {
    const { checks } = this.#settings;
    // With no terminal nothing streams, and neither does a reply that another process is getting.
    if (!this.#streaming && (!isFinal || this.#uncalled.has(agent)) && text.trim())
      this.#line(agent, (room) => [this.#isTeam ? oneLine(text, room) : text.trim()]);
    this.#screen.endLine();
    this.#lastRetry = undefined;
    if (agent !== this.#state.root) return;
    this.streamed = this.#streaming ? text : undefined;
    if (isFinal && checks.length > 0) this.#doing = `checking ${checks.join(", ")}`;
  }

  #showJob(from: string, to: string, text = ""): void {
    if (this.#state.agent(from)) {
      this.#uncalled.delete(to);
      this.#showMail(from, to, text);
    } else {
      this.#uncalled.add(to);
      this.#line(to, (room) => [["dim", `› ${oneLine(text.replace(/^#+ /gm, ""), Math.min(room - 2, JOB_WIDTH))}`]]);
    }
  }

  #showMail(from: string | undefined, to: string, text = ""): void {
    const [first = ""] = text.split("\n");
    if (from === undefined) this.#line(to, (room) => [["cyan", "› "], oneLine(text, room - 2)]);
    else if (this.#state.agent(from)) this.#line(from, (room) => [["cyan", "→ "], oneLine(`${to}: ${text}`, room - 2)]);
    else this.#line(to, (room) => [["yellow", "! "], oneLine(first, room - 2)]);
  }
}
