import { StoredFact as CoreFact, TokenUsage } from "@datanet/core";
import * as z from "zod";
import { named } from "./named.ts";
import { Problem, Usage } from "./networks.ts";

/** Something that happened. `log` is empty for the network's own log, and otherwise names an agent's session. */
export const StoredFact = named("StoredFact", CoreFact.clone());
export type StoredFact = z.infer<typeof StoredFact>;

const more = z.boolean().describe("Whether there are more in the direction that was asked for.");

/** Facts, oldest first. */
export const FactPage = named("FactPage", z.object({ facts: z.array(StoredFact), more }));
export type FactPage = z.infer<typeof FactPage>;

const Placed = z.object({ position: z.number(), time: z.number() });
const Call = z.object({ call: z.string(), tool: z.string(), input: z.unknown() });

/** One part of a transcript. A `result` has the `call` of one of the `calls` of an earlier `reply`. */
export const Entry = named(
  "Entry",
  z.discriminatedUnion("type", [
    Placed.extend({
      type: z.literal("message"),
      text: z.string(),
      from: z.string().optional().describe("The sender, unless that is the user."),
      guide: z.string().optional().describe("Present if it is a guide that DataNet brought in."),
    }),
    Placed.extend({
      type: z.literal("reply"),
      model: z.string(),
      text: z.string(),
      reasoning: z.string().optional(),
      calls: z.array(Call),
      usage: TokenUsage.optional(),
    }),
    Placed.extend({ type: z.literal("result"), call: z.string(), text: z.string(), error: z.string().optional() }),
    Placed.extend({ type: z.literal("failure"), error: Problem, retryAt: z.number().optional() }),
    Placed.extend({ type: z.literal("compaction"), summary: z.string() }),
  ]),
);
export type Entry = z.infer<typeof Entry>;

/** Entries, oldest first, and the messages that the agent has yet to read. */
export const TranscriptPage = named(
  "TranscriptPage",
  z.object({
    entries: z.array(Entry),
    more,
    unread: z.array(z.object({ text: z.string(), from: z.string().optional() })),
  }),
);
export type TranscriptPage = z.infer<typeof TranscriptPage>;

/** What a model was shown in one step. `body` is byte for byte what an HTTP model was sent. */
export const StepRequest = named(
  "StepRequest",
  z.object({
    position: z.number(),
    model: z.string(),
    system: z.string(),
    tools: z.array(z.object({ name: z.string(), description: z.string(), parameters: z.unknown() })),
    messages: z.array(z.looseObject({ role: z.enum(["user", "assistant", "tool"]), text: z.string() })),
    tail: z.string(),
    body: z.string(),
  }),
);
export type StepRequest = z.infer<typeof StepRequest>;

const Tokens = Usage.pick({ inputTokens: true, outputTokens: true, cachedTokens: true });

/** A model call, a tool call or a wait, or `count` neighbours of one kind as one. It has no `end` while it lasts. */
export const Span = named(
  "Span",
  Tokens.partial().extend({
    kind: z.enum(["model", "tool", "wait"]),
    start: z.number(),
    end: z.number().optional(),
    count: z.number(),
    position: z.number().describe("Of its first fact. For a model call, that of its request."),
    tool: z.string().optional(),
    on: z.enum(["approval", "answer", "network"]).optional().describe("What a wait is for."),
    for: z.array(z.string()).optional().describe("The agents that a wait is for."),
    error: z.string().optional(),
  }),
);
export type Span = z.infer<typeof Span>;

/** One agent's spans in the window, and its totals over the network's whole life. */
export const Lane = named(
  "Lane",
  Tokens.extend({
    agent: z.string(),
    steps: z.number(),
    toolCalls: z.number(),
    cost: z.number().optional(),
    spans: z.array(Span),
  }),
);
export type Lane = z.infer<typeof Lane>;

/** A page of lanes. `start` and `end` are the times of the first and the last fact, and the totals are of all lanes. */
export const Timeline = named(
  "Timeline",
  Tokens.extend({
    start: z.number(),
    end: z.number(),
    lanes: z.array(Lane),
    total: z.number().describe("How many lanes there are in all."),
    next: z.number().optional().describe("The `offset` of the next page."),
  }),
);
export type Timeline = z.infer<typeof Timeline>;

/** Part of a reply that is being written. It replaces the agent's draft of that `kind` from `offset` on. */
export const Delta = named(
  "Delta",
  z.object({ agent: z.string(), kind: z.enum(["text", "reasoning"]), offset: z.number(), text: z.string() }),
);
export type Delta = z.infer<typeof Delta>;
