import { type Draft, type Json, messageOf } from "@datanet/effect";
import * as z from "zod";
import type { Scope } from "../capability/capability.ts";
import { withinTime } from "../capability/within-time.ts";
import type { ToolResult } from "../gate/result.ts";
import { describeIssues } from "../input/parse.ts";
import { Filled } from "../input/schemas.ts";
import type { ModelRequest } from "../model/model.ts";
import type { Live } from "../network/live.ts";
import type { Mail, RunError } from "../run/facts.ts";

/** Text that enters the history once, when it is needed, and again if a compaction has removed it. */
export interface Guide {
  id: string;
  text: string;
}

/** What each event says, besides the id of its `agent`. They are the same from every executor. */
export interface Events {
  "session/root": object;
  "context/prepare": object;
  "context/admitted": { mail: readonly string[]; guides: readonly string[] };
  "context/tail": object;
  "agent/pre-step": object;
  "agent/request": { request: ModelRequest };
  "agent/request-error": { error: RunError; attempt: number; willRetry: boolean };
  "tool/native-before": { tool: string; input: unknown; context: Json | undefined };
  "tool/result": { tool: string; input: Json; result: ToolResult };
  "agent/status": { status: "running" | "waiting" | "idle" };
  "agent/error": { error: RunError };
  "agent/turn-stopping": { text: string };
  "message/discarded": Mail;
}
export type EventName = keyof Events;

/** All that a handler can ask for. Returning nothing means "go on". */
interface Reaction {
  /** Refuses the step or the call, with the reason. */
  deny: string;
  retry: boolean;
  /** A note for the agent's next step. */
  context: string;
  guides: readonly Guide[];
  tail: string;
  /** What the run ends with, in place of the agent's final reply. */
  reply: string;
  /** For the capability's own state. */
  facts: readonly Draft[];
}

/** What a handler of each event may ask for. */
export const REACTIONS = {
  "session/root": ["facts"],
  "context/prepare": ["guides", "facts"],
  "context/admitted": ["facts"],
  "context/tail": ["tail"],
  "agent/pre-step": ["deny", "context", "facts"],
  "agent/request": ["deny"],
  "agent/request-error": ["deny", "retry", "context", "facts"],
  "tool/native-before": ["deny"],
  "tool/result": ["context", "facts"],
  "agent/status": [],
  "agent/error": [],
  "agent/turn-stopping": ["deny", "context", "reply", "facts"],
  "message/discarded": [],
} as const satisfies Record<EventName, readonly (keyof Reaction)[]>;

// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement must fit.
type Returned<Name extends EventName> = Partial<Pick<Reaction, (typeof REACTIONS)[Name][number]>> | undefined | void;

/** A capability's handler of one event. */
export type Handler<Name extends EventName, State = unknown, Config = unknown> = {
  handle(
    event: Events[Name] & { agent: string },
    scope: Scope<State, Config>,
  ): Returned<Name> | Promise<Returned<Name>>;
}["handle"];

/** What all the handlers of an event asked for, of what is left for the caller to do. */
export interface Reactions {
  deny?: string;
  reply?: string;
  retry: boolean;
  guides: readonly Guide[];
  tail: readonly string[];
}

const GO_ON: Reactions = { retry: false, guides: [], tail: [] };

/** Calls an event's handlers in order, up to the first that denies. One that fails is reported; a guard also denies. */
export function emit<Name extends EventName>(live: Live, name: Name, agent: string, event: Events[Name]) {
  live.witness?.heard(name, agent, event);
  const { length } = live.options.composition.handlers(name);
  return length === 0 ? GO_ON : callHandlers(live, name, Object.assign({}, event, { agent }));
}

async function callHandlers(live: Live, name: EventName, event: { agent: string }): Promise<Reactions> {
  const reactions: Reactions = { retry: false, guides: GO_ON.guides, tail: GO_ON.tail };
  for (const { capability, handle } of live.options.composition.handlers(name)) {
    const { id } = capability;
    // It may have been turned off while an earlier handler ran.
    if (!live.options.composition.isOn(id)) continue;
    try {
      const seen = reactions.reply === undefined ? event : { ...event, text: reactions.reply };
      const returned = withinTime(handle(seen, live.scopeOf(id)), capability.timeoutMs, live.clock);
      // Nothing may come between a decision that is made at once and its facts.
      const reaction = returned instanceof Promise ? await returned : returned;
      if (reaction === undefined) continue;
      const { deny, retry, context, guides, tail, reply, facts } = allowed(name, reaction);
      if (reply !== undefined) reactions.reply = reply;
      if (facts) live.appendAll(facts, id);
      if (context) live.sessions.of(event.agent).tell(id, context);
      if (guides) reactions.guides = [...reactions.guides, ...guides];
      if (tail) reactions.tail = [...reactions.tail, tail];
      if (retry) reactions.retry = true;
      if (deny !== undefined) return { ...reactions, deny: `The capability "${id}" denied it: ${deny}` };
    } catch (error) {
      const message = `The capability "${id}" failed on ${name}: ${messageOf(error)}`;
      if (!live.failure) live.warn(message);
      if (name === "tool/native-before") return { ...reactions, deny: message };
    }
  }
  return reactions;
}

const ReactionShape = z
  .object({
    retry: z.boolean(),
    context: z.string(),
    guides: z.array(z.object({ id: z.string(), text: Filled })),
    tail: z.string(),
    reply: z.string(),
    facts: z.array(z.object({ type: z.string() })),
  })
  .partial();

/** A guard that answers in any other way, such as `false`, must not be taken to mean yes. */
function allowed(name: EventName, returned: unknown): Partial<Reaction> {
  const fields: readonly string[] = REACTIONS[name];
  const isObject = typeof returned === "object" && returned !== null;
  if (fields.length === 0 || (!isObject && name !== "tool/native-before")) return {};
  const isPlain = isObject && [Object.prototype, null].includes(Object.getPrototypeOf(returned));
  if (!isPlain || Object.keys(returned).some((field) => !fields.includes(field)))
    throw new Error(`its handler may return nothing, or an object with ${fields.join(" or ")}.`);
  const { error } = ReactionShape.safeParse(returned);
  if (error) throw new Error(`its handler returned ${describeIssues(error)}`);
  return returned;
}
