import { type Delta, type Json, ModelError, type ModelReply, type TokenUsage } from "@datanet/core";
import { LARGEST_REPLY } from "@datanet/core/internal";
import { isStorable } from "@datanet/effect";
import { type Fields, fieldsOf, incomplete, textOf, tooLarge } from "../wire.ts";
import { CallAssembler } from "./calls.ts";
import { ReasoningDetails } from "./reasoning-details.ts";

const OUTPUT_CAP = /^(length|model_length|max_tokens|max_output_tokens)$/i;
/** Gemini adds its own reason after a colon, and some gateways pass on only that. */
const FILTERED = /^(content_filter|safety|recitation|blocklist|prohibited_content|spii)\b/i;
const GAVE_UP =
  /^(error|abort|network_error|insufficient_system_resource|function_call_filter|malformed_function_call)\b/i;

/** Builds one reply from the chunks of a stream, or from a whole completion. */
export class ReplyBuilder {
  /** Whether a finish reason has arrived. */
  finished = false;
  readonly #onDelta: (delta: Delta) => void;
  readonly #calls = new CallAssembler();
  readonly #details = new ReasoningDetails();
  #text = "";
  #reasoning = "";
  /** Where the reasoning came, and so where it goes back. */
  #reasoningField: string | undefined;
  #extra: Json | undefined;
  #usage: TokenUsage | undefined;
  #cutOff: ModelError | undefined;

  constructor(onDelta: (delta: Delta) => void) {
    this.#onDelta = onDelta;
  }

  /** Grows exactly when the model makes progress. */
  get size(): number {
    return this.#text.length + this.#reasoning.length + this.#calls.size + this.#details.size;
  }

  /** What has arrived. */
  get partial(): Pick<ModelReply, "text" | "reasoning" | "usage"> {
    const reasoning = this.#reasoning;
    return { text: this.#text, ...(reasoning && { reasoning }), ...(this.#usage && { usage: this.#usage }) };
  }

  /** Takes in a chunk, or a completion that is `whole`. Some chunks repeat all of `message`, so only one is read. */
  add(payload: Fields, whole: boolean): void {
    const choice = fieldsOf(Array.isArray(payload.choices) ? payload.choices[0] : undefined);
    const usage = payload.usage ?? choice.usage ?? fieldsOf(payload.x_groq).usage;
    if (usage) this.#usage = usageOf(fieldsOf(usage)) ?? this.#usage;
    // A gateway that cannot stream sends its completion as the only chunk.
    const complete = whole || (!choice.delta && this.size === 0);
    this.#addOutput(fieldsOf(complete ? choice.message : choice.delta), complete);
    if (this.size > LARGEST_REPLY) throw tooLarge();
    if (!choice.finish_reason) return;
    this.finished = true;
    this.#cutOff ??= cutOff(textOf(choice.finish_reason), textOf(choice.native_finish_reason));
  }

  /** The reply. Throws if the model was cut off or a call does not parse. */
  finish(): ModelReply {
    if (this.#cutOff) throw this.#cutOff;
    const reply: ModelReply = { ...this.partial, calls: this.#calls.finish() };
    const replay = {
      ...(this.#reasoningField && { reasoningField: this.#reasoningField }),
      ...(this.#details.blocks.length > 0 && { reasoning_details: this.#details.blocks }),
      ...(this.#extra && { extra_content: this.#extra }),
    };
    if (Object.keys(replay).length > 0) reply.replay = replay;
    return reply;
  }

  #addOutput(output: Fields, complete: boolean): void {
    const { content, reasoning_content, reasoning, reasoning_details, tool_calls, extra_content } = output;
    const detailed = Array.isArray(reasoning_details) ? this.#details.add(reasoning_details) : "";
    if (textOf(reasoning_content)) this.#think(textOf(reasoning_content), "reasoning_content");
    else if (textOf(reasoning)) this.#think(textOf(reasoning), "reasoning");
    else this.#think(detailed, undefined);

    if (Array.isArray(content)) for (const part of content) this.#addPart(part);
    else this.#say(textOf(content) || textOf(output.refusal));

    if (Array.isArray(tool_calls)) {
      for (const [position, call] of tool_calls.map(fieldsOf).entries()) {
        this.#calls.add(call, complete ? position : typeof call.index === "number" ? call.index : undefined);
      }
    }
    if (extra_content && isStorable(extra_content)) this.#extra = extra_content;
  }

  #addPart(part: Json): void {
    const { type, thinking } = fieldsOf(part);
    if (type !== "thinking") this.#say(partText(part));
    else this.#think(Array.isArray(thinking) ? thinking.map(partText).join("") : textOf(thinking), "content");
  }

  #say(text: string): void {
    if (!text) return;
    this.#text += text;
    this.#onDelta({ type: "text", text });
  }

  #think(text: string, field: string | undefined): void {
    if (!text) return;
    this.#reasoning += text;
    this.#reasoningField ??= field;
    this.#onDelta({ type: "reasoning", text });
  }
}

const partText = (part: Json): string => textOf(part) || textOf(fieldsOf(part).text);

const countOf = (value: Json | undefined): number =>
  typeof value === "number" && Number.isSafeInteger(value) && value > 0 ? value : 0;

function usageOf(usage: Fields): TokenUsage | undefined {
  const inputTokens = countOf(usage.prompt_tokens);
  const outputTokens = countOf(usage.completion_tokens);
  const totalTokens = countOf(usage.total_tokens);
  // No request is free: zeros are a placeholder for "unknown".
  if (inputTokens + outputTokens + totalTokens === 0) return undefined;
  const cachedTokens =
    countOf(fieldsOf(usage.prompt_tokens_details).cached_tokens) ||
    countOf(usage.prompt_cache_hit_tokens) ||
    countOf(usage.cached_tokens) ||
    countOf(usage.num_cached_tokens);
  return {
    inputTokens,
    outputTokens,
    ...(cachedTokens > 0 && { cachedTokens }),
    ...(totalTokens > inputTokens + outputTokens && { totalTokens }),
  };
}

function cutOff(reason: string, nativeReason: string): ModelError | undefined {
  if (OUTPUT_CAP.test(reason) || OUTPUT_CAP.test(nativeReason)) {
    return incomplete("cut the reply off at its output limit. Raise maxOutputTokens, or ask for less at a time.");
  }
  if (FILTERED.test(reason)) {
    return new ModelError("incomplete", "stopped the reply with its content filter.", { retryable: false });
  }
  const [known] = GAVE_UP.exec(reason) ?? [];
  return known ? new ModelError("server", `gave up on the reply (${known}).`, { retryable: true }) : undefined;
}
