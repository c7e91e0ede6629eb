import { DataNetError, Json } from "@datanet/effect";
import * as z from "zod";
import type { Message, ToolCall } from "./message.ts";

/** A tool as a model sees it. `parameters` is a JSON Schema. */
export const ToolDefinition = z.object({ name: z.string(), description: z.string(), parameters: Json });
export type ToolDefinition = z.infer<typeof ToolDefinition>;

/** Token counts as the provider reported them. */
export const TokenUsage = z.object({
  /** Includes `cachedTokens` and `cacheWriteTokens`. */
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number().optional(),
  cacheWriteTokens: z.number().optional(),
  /** Present when it exceeds input plus output, as when reasoning is counted apart. */
  totalTokens: z.number().optional(),
});
export type TokenUsage = z.infer<typeof TokenUsage>;

/** All the tokens of a call. Where its counts contradict each other the larger holds, so that no budget is given back. */
export const totalTokensOf = (usage: TokenUsage): number =>
  Math.max(usage.totalTokens ?? 0, usage.inputTokens + usage.outputTokens);

/** About how many tokens so many characters are: ordinary text has four to a token. */
export const tokensIn = (characters: number) => Math.ceil(characters / 4);

/** US dollars per million tokens. */
export const Price = z.strictObject({
  input: z.number().nonnegative(),
  output: z.number().nonnegative(),
  cachedInput: z.number().nonnegative().optional(),
  /** For input that is written to the cache, where that costs more. */
  cacheWrite: z.number().nonnegative().optional(),
});
export type Price = z.infer<typeof Price>;

/** All that a model is shown in one step. */
export interface ModelRequest {
  /** Empty when there is none. */
  system: string;
  tools: readonly ToolDefinition[];
  /**
   * The session's own array, so that a step costs the same however long the history is. It only ever grows, and a
   * compaction starts a new array: a model may cache work by its identity, and must copy it to keep a snapshot.
   */
  messages: readonly Message[];
  /** Short, changing state, shown after the messages and never added to them. Empty when there is none. */
  tail: string;
  /** The bytes of the messages' images as base64, by id. Absent when they have none. */
  imageData?: Readonly<Record<string, string>> | undefined;
}

/** A whole reply. A model that was cut off throws instead. */
export interface ModelReply {
  text: string;
  calls: Omit<ToolCall, "key">[];
  reasoning?: string;
  replay?: Json;
  /** Absent when the provider reported none. */
  usage?: TokenUsage;
  /** Something the user should hear about, such as an endpoint that seems to drop part of the prompt. */
  warning?: string;
}

/** A piece of a reply, shown live and never stored. */
export interface Delta {
  type: "text" | "reasoning";
  text: string;
}

/** The port to a language model. One `generate` is one attempt: the loop owns retries, so that each is logged. */
export interface Model {
  /** Names the model and where it runs. Equal ids accept each other's signatures. Never holds a key. */
  readonly id: string;
  /** In tokens. Compaction starts before a request fills it. */
  readonly contextWindow?: number | undefined;
  readonly price?: Price | undefined;
  /** Whatever else decides the bytes of a request. It is logged, so it never holds a key. */
  readonly settings?: Json | undefined;
  /** Takes the rest of a turn in which this one is down. The loop asks it, so it is logged and priced as itself. */
  readonly fallback?: Model | undefined;
  generate(request: ModelRequest, options: { signal: AbortSignal; onDelta(delta: Delta): void }): Promise<ModelReply>;
}

/** Why a request gave no reply. `unreachable` covers refused, dropped and stalled connections. */
export type ModelErrorCode =
  "auth" | "bad-request" | "context-overflow" | "incomplete" | "quota" | "rate-limit" | "server" | "unreachable";

/** What is known about a failed request. */
export interface ModelErrorDetails {
  /** Whether the same request may succeed later. */
  retryable?: boolean | undefined;
  retryAfterMs?: number | undefined;
  /** The real size of the context, if an overflow named it. */
  contextWindow?: number | undefined;
  /** What had arrived. Its usage is charged; the rest is for information and is never stored as a reply. */
  partial?: Pick<ModelReply, "text" | "reasoning" | "usage"> | undefined;
}

/** What a model throws when a request fails. */
export class ModelError extends DataNetError {
  override name = "ModelError";
  declare readonly code: ModelErrorCode;
  readonly details: ModelErrorDetails;

  constructor(code: ModelErrorCode, message: string, details: ModelErrorDetails = {}) {
    super(code, message);
    this.details = details;
  }
}
