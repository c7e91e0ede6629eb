import {
  callSettled,
  type ExecutionResult,
  messageAdded,
  modelReplied,
  type Session,
  type ToolCall,
  type ToolResult,
} from "@datanet/core";
import { ShownImages } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";
import type { Update } from "../bridge/protocol.ts";
import { historyMirrored, requestMade, turnBegun, turnEnded } from "./facts.ts";

/** A session's own log: its turns, and the transcript of what Harness has stored. */
export class Mirror {
  /** Harness's session, and how much of its log is here. */
  native: { session: string; seq: number } | undefined;
  turn: string | undefined;
  readonly results = new Map<string, ExecutionResult>();
  /** The last reply, with its calls by key. */
  reply: { text: string; calls: Map<string, { call: ToolCall; result?: ToolResult }> } | undefined;
  /** Absent until the session has had an image. */
  images: ShownImages | undefined;
  readonly attached: Promise<unknown>;
  readonly #session: Session;
  #tail = "";
  /** How far the transcript has come, while no fact says so yet. */
  #unmarked: Mirror["native"];

  constructor(session: Session) {
    this.#session = session;
    // Once the network has failed, every append throws, which is all the halting that this needs.
    this.attached = session.attach({ fold: (fact) => this.#fold(fact), halt() {} });
  }

  /** Adds what Harness has stored. Mail counts as read only now, so a crash can neither lose nor double it. */
  record(id: string, { entries, seq }: Update): Promise<void> {
    const session = this.#session;
    const [mail, guides]: [string[], string[]] = [[], []];
    if (!this.native && entries.length > 0)
      session.pin({ id: `harness:${session.id}`, what: `the Harness session of "${session.agent}"` });
    for (const entry of entries) {
      if (entry.role === "tool") this.settle(entry.call, entry);
      else if (entry.role === "assistant") {
        const { role, ...reply } = entry;
        this.closeCalls();
        session.log.append(modelReplied(reply));
      } else {
        const { role, ...message } = entry;
        session.log.append(messageAdded(message));
        if (message.id !== undefined) mail.push(message.id);
        if (message.guide !== undefined) guides.push(message.guide);
      }
    }
    if (entries.length > 0) this.#unmarked = { session: id, seq };
    // A result that comes twice changes nothing, so its mark can wait for the next request's commit.
    if (entries.some(({ role }) => role !== "tool")) this.#mark();
    return session.admit({ mail, guides });
  }

  /** Notes that a request is made of all that has been recorded. */
  request(tail: string): void {
    this.#mark();
    this.#session.log.append(requestMade(tail === this.#tail ? {} : { tail }));
  }

  /** Gives a call of the last reply its result, unless it has one. */
  settle(key: string, { text, error, images }: ToolResult): void {
    const open = this.reply?.calls.get(key);
    if (open && !open.result)
      this.#session.log.append(callSettled({ call: key, text, ...(error && { error }), ...(images && { images }) }));
  }

  /** Settles the calls that will never be run now. Harness's history takes these results when it next runs. */
  closeCalls(): void {
    for (const [key, { call, result }] of this.reply?.calls ?? []) {
      if (!result) this.settle(key, this.#session.close(call));
    }
  }

  /** Ends the open turn, if there is one. */
  end(result: Exclude<ExecutionResult, { status: "waiting" }>): void {
    this.closeCalls();
    if (this.turn !== undefined) this.#session.log.append(turnEnded(result));
  }

  #mark(): void {
    if (this.#unmarked) this.#session.log.append(historyMirrored(this.#unmarked));
    this.#unmarked = undefined;
  }

  #fold(fact: Fact): void {
    if ((messageAdded.is(fact) || callSettled.is(fact)) && fact.data.images) this.images ??= new ShownImages();
    this.images?.fold(fact);
    if (turnBegun.is(fact)) this.images?.beginTurn();
    if (historyMirrored.is(fact)) this.native = fact.data;
    else if (requestMade.is(fact)) this.#tail = fact.data.tail ?? this.#tail;
    else if (turnBegun.is(fact)) this.turn = fact.data.id;
    else if (turnEnded.is(fact)) {
      if (this.turn !== undefined) this.results.set(this.turn, fact.data);
      this.turn = undefined;
    } else if (modelReplied.is(fact)) {
      const { text, calls } = fact.data;
      this.reply = { text, calls: new Map(calls.map((call) => [call.key, { call }])) };
    } else if (callSettled.is(fact)) {
      const { call, ...result } = fact.data;
      const open = this.reply?.calls.get(call);
      if (open) open.result ??= result;
    }
  }
}
