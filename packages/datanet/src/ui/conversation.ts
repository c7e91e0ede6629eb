import {
  callSettled,
  type Image,
  type Json,
  messageAdded,
  modelReplied,
  type Network,
  type NetworkState,
  runEnded,
  runRequested,
  runStarted,
  type Store,
  type ToolResult,
  waitClosed,
  waitOpened,
} from "@datanet/core";
import { notedText } from "@datanet/core/internal";
import type { DataOf, Fact } from "@datanet/effect";
import type { SteeringPart, TextPart } from "./protocol.ts";

const PAGE = 1000;
const SENT = "send:";

/** An agent whose log can be read. */
export type StoredAgent = Pick<Network, "id" | "state"> & { readonly store: Store };

/** A wait for a person, and how it ended. */
export type Asked = { id: string; closed?: DataOf<typeof waitClosed> };

/** A tool call, as far as it has come. One that is `below` was made by an agent other than the root. */
export interface Call {
  type: "call";
  id: string;
  tool: string;
  input: Json;
  below: boolean;
  approval?: Asked;
  answer?: Asked;
  result?: ToolResult;
}

/** One run of the root agent: what the user said, if the user began it, and the steps of the reply. */
export interface Turn {
  index: number;
  key: string;
  user?: { id: string; text: string; images?: Image[] | undefined };
  steps: (TextPart | SteeringPart | Call)[][];
  /** It was asked for before those ahead of it were over. */
  queued: boolean;
  /** No step will be added. */
  over: boolean;
  ended?: "completed" | "cancelled";
}

/** The id of the assistant's message in the turn with this key. */
export const replyId = (key: string) => `reply:${key}`;

/** The wait for a person that a call cannot go on without. A detached call has its result already. */
export const blockerOf = ({ approval, answer, result }: Call): Asked | undefined =>
  result ? undefined : [approval, answer].find((asked) => asked && !asked.closed);

/** What the user and the root agent have said to each other, folded from the stored facts. */
export class Conversation {
  readonly turns: Turn[] = [];
  /** The turn that new steps go to. */
  current: Turn | undefined;
  position = 0;
  readonly state: NetworkState;
  readonly #agent: StoredAgent;
  readonly #turns = new Map<string, Turn>();
  readonly #calls = new Map<string, Call>();
  readonly #asked = new Map<string, { call: Call; asked: Asked }>();

  /** `state` is the agent's own, which goes on changing. */
  constructor(agent: StoredAgent, state: NetworkState) {
    this.#agent = agent;
    this.state = state;
  }

  turn(key: string): Turn | undefined {
    return this.#turns.get(key);
  }

  call(id: string): Call | undefined {
    return this.#calls.get(id);
  }

  /** Folds what has been stored since. */
  async catchUp(): Promise<void> {
    const { store, id } = this.#agent;
    // The facts of a network that has been created since the state was read would be taken for nobody's.
    if (this.state.root === undefined) return;
    for (let full = true; full;) {
      const facts = await store.read(id, { after: this.position, limit: PAGE });
      for (const fact of facts) this.fold(fact);
      full = facts.length === PAGE;
    }
  }

  /** Ignores any fact but the next, so facts may come from the store and from observers at once. */
  fold(fact: Fact): void {
    if (fact.position !== this.position + 1) return;
    this.position++;
    if (waitOpened.is(fact)) this.#ask(fact.data);
    else if (waitClosed.is(fact)) this.#close(fact.data);
    else if (callSettled.is(fact)) {
      const call = this.#calls.get(this.#callId(this.#agentOf(fact), fact.data.call));
      if (call) call.result ??= fact.data;
    } else if (!this.isRoots(fact)) return;
    else if (runRequested.is(fact)) this.#begin(fact.data);
    else if (runStarted.is(fact)) this.#moveTo(this.turn(fact.data.id));
    else if (modelReplied.is(fact)) this.#reply(fact.data);
    else if (messageAdded.is(fact)) this.#hear(fact.data);
    else if (runEnded.is(fact)) {
      const turn = this.turn(fact.data.id);
      // A run that has failed can be resumed.
      if (turn && fact.data.status !== "failed") Object.assign(turn, { over: true, ended: fact.data.status });
    }
  }

  /** Whether a fact is about the root agent, or is in its session. */
  isRoots(fact: Fact): boolean {
    return ((fact.data as { agent?: unknown } | null)?.agent ?? this.#agentOf(fact)) === this.state.root;
  }

  /** A session that this state has not heard of yet has its agent's id, unless the host bound it. */
  #agentOf({ log }: Fact): string {
    return this.state.agentOfSession(log) ?? log;
  }

  #callId(agent: string, call: string): string {
    return agent === this.state.root ? call : `${agent}/${call}`;
  }

  #begin({ id: key, input, from, images }: DataOf<typeof runRequested>): void {
    const queued = this.turns.slice(this.current?.index).some(({ over }) => !over);
    const turn: Turn = { index: this.turns.length, key, queued, steps: [], over: false };
    this.turns.push(turn);
    this.#turns.set(key, turn);
    if (input === undefined || from !== undefined) return;
    turn.user = { id: key, text: input, images };
    // The user has written past a run that waits. What that run goes on to say belongs after this message.
    if (this.#asked.values().some(({ call }) => blockerOf(call))) this.#moveTo(turn);
  }

  #moveTo(turn: Turn | undefined): void {
    if (!turn || turn.index <= (this.current?.index ?? -1)) return;
    if (this.current) this.current.over = true;
    this.current = turn;
  }

  #reply({ reasoning = "", text, calls }: DataOf<typeof modelReplied>): void {
    const made = calls.map(({ key, name, input }) => this.#add({ id: key, tool: name, input, below: false }));
    this.current?.steps.push([...textParts({ reasoning, text }, "done"), ...made]);
  }

  #add(made: Omit<Call, "type">): Call {
    const call = { type: "call" as const, ...made };
    this.#calls.set(call.id, call);
    return call;
  }

  /** Only what the user sent is shown. Guides, notes and other agents' mail are the model's alone. */
  #hear({ id = "", text, from, images }: DataOf<typeof messageAdded>): void {
    const turn = this.current;
    if (!turn || from !== undefined || !id.startsWith(SENT)) return;
    const key = id.slice(SENT.length);
    if (!turn.user && turn.steps.length === 0) turn.user = { id: key, text, images };
    else
      turn.steps.push([
        { type: "steering-message", id: key, parts: [{ type: "text", text: notedText({ text, images }) }] },
      ]);
  }

  #ask({ id, agent, call: key, kind, tool, input }: DataOf<typeof waitOpened>): void {
    if (kind === "network") return;
    const callId = this.#callId(agent, key);
    let call = this.#calls.get(callId);
    if (!call) {
      call = this.#add({ id: callId, tool, input, below: true });
      this.current?.steps.push([call]);
    }
    call[kind] = { id };
    this.#asked.set(id, { call, asked: call[kind] });
  }

  #close(closed: DataOf<typeof waitClosed>): void {
    const { asked } = this.#asked.get(closed.id) ?? {};
    if (asked) asked.closed = closed;
    this.#asked.delete(closed.id);
  }
}

/** A reply's reasoning and its text, where it has any. */
export const textParts = (reply: Record<TextPart["type"], string>, state: TextPart["state"]): TextPart[] =>
  (["reasoning", "text"] as const).filter((type) => reply[type]).map((type) => ({ type, text: reply[type], state }));
