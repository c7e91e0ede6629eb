import type {
  LanguageModelV4FinishReason,
  LanguageModelV4StreamPart,
  LanguageModelV4Usage,
  SharedV4ProviderMetadata,
} from "@ai-sdk/provider";
import { type Delta, ModelError, type ModelReply, redact, type TokenUsage } from "@datanet/core";
import { LARGEST_REPLY } from "@datanet/core/internal";
import { CallAssembler } from "../http/reply/calls.ts";
import { incomplete, tooLarge } from "../http/wire.ts";
import type { Layout } from "./layout.ts";

type Metadata = SharedV4ProviderMetadata | undefined;
type Words = { type: Delta["type"]; text: string; attached?: Metadata };
type Part = Words | { type: "call"; attached: Metadata } | { type: "custom"; kind: string; attached: Metadata };

/** Builds one reply from the parts of a stream. */
export class StreamedReply {
  /** Grows exactly when the model makes progress. */
  size = 0;
  /** What the provider said about the request's settings. */
  readonly warnings: string[] = [];
  readonly #onDelta: (delta: Delta) => void;
  readonly #parts: Part[] = [];
  readonly #open = new Map<string, Words>();
  readonly #calls = new CallAssembler();
  #finish: LanguageModelV4FinishReason | undefined;
  #usage: TokenUsage | undefined;

  constructor(onDelta: (delta: Delta) => void) {
    this.#onDelta = onDelta;
  }

  /** What has arrived, if anything has. */
  get partial(): Pick<ModelReply, "text" | "reasoning" | "usage"> | undefined {
    return this.size > 0 || this.#usage ? this.#said(this.#parts) : undefined;
  }

  /** Throws the error that a part holds. */
  add(part: LanguageModelV4StreamPart): void {
    switch (part.type) {
      case "text-start":
      case "text-delta":
      case "text-end":
      case "reasoning-start":
      case "reasoning-delta":
      case "reasoning-end": {
        const type = part.type.startsWith("text") ? "text" : "reasoning";
        const words = this.#words(type, part.id, part.type.endsWith("start"));
        words.attached = part.providerMetadata ?? words.attached;
        if (!("delta" in part) || !part.delta) break;
        words.text += part.delta;
        this.size += part.delta.length;
        this.#onDelta({ type, text: part.delta });
        break;
      }
      case "tool-input-delta":
        this.size += part.delta.length;
        break;
      case "tool-call": {
        // The provider has run it, and to run a tool of the same name would repeat the effect.
        if (part.providerExecuted) break;
        const call = { id: part.toolCallId || "call", function: { name: part.toolName, arguments: part.input } };
        this.#calls.add(call, this.#add({ type: "call", attached: part.providerMetadata }));
        break;
      }
      case "custom":
        // This one only says that the request was received.
        if (part.kind === "anthropic.message_start") break;
        this.#add({ type: "custom", kind: part.kind, attached: part.providerMetadata });
        break;
      case "stream-start":
        for (const { type, ...about } of part.warnings)
          this.warnings.push(`${type}: ${Object.values(about).join(": ")}`);
        break;
      case "finish":
        this.#finish = part.finishReason;
        this.#usage = usageOf(part.usage);
        break;
      case "error":
        throw part.error;
    }
    if (Math.max(this.size, this.#calls.size) > LARGEST_REPLY) throw tooLarge();
  }

  /** The reply. Throws if the model was cut off or a call does not parse. */
  finish(): ModelReply {
    refuseIfCutOff(this.#finish);
    // The log hides keys. That would break a signature, so reasoning that shows a key is not kept.
    const parts = this.#parts
      .filter((part) => part.type !== "reasoning" || redact(part.text) === part.text)
      .map((part) => (part.type === "text" ? { ...part, text: redact(part.text) } : part));
    const layout = parts.map((part) => {
      if (!("text" in part)) return part;
      return { type: part.type, length: part.text.length, attached: part.attached };
    });
    const replay: Layout = JSON.parse(JSON.stringify(layout));
    return { ...this.#said(parts), calls: this.#calls.finish(), replay: replay as ModelReply["replay"] & Layout };
  }

  #said(parts: readonly Part[]) {
    const all = (type: Words["type"]) => parts.map((part) => (part.type === type ? part.text : "")).join("");
    const reasoning = all("reasoning");
    return { text: all("text"), ...(reasoning && { reasoning }), ...(this.#usage && { usage: this.#usage }) };
  }

  #add(part: Part): number {
    this.size++;
    return this.#parts.push(part);
  }

  #words(type: Words["type"], id: string, starts: boolean): Words {
    const known = this.#open.get(`${type}:${id}`);
    if (known && !starts) return known;
    const words = { type, text: "" };
    this.#open.set(`${type}:${id}`, words);
    this.#add(words);
    return words;
  }
}

function refuseIfCutOff({ unified = "other", raw }: Partial<LanguageModelV4FinishReason> = {}): void {
  if (raw === "model_context_window_exceeded") throw new ModelError("context-overflow", "ran out of context.");
  if (unified === "length") {
    throw incomplete("cut the reply off at its output limit. Raise maxOutputTokens, or ask for less at a time.");
  }
  if (unified === "content-filter") throw new ModelError("incomplete", "stopped the reply with its content filter.");
  // The provider does not know Bedrock's reasons for this.
  if (raw?.startsWith("malformed_")) throw incomplete("wrote a malformed reply.");
  if (unified === "error") throw new ModelError("server", "gave up on the reply.", { retryable: true });
  // Providers that do not report an interruption leave the reason at its default.
  if (unified === "interrupted" || (unified === "other" && !raw))
    throw incomplete("ended its stream before the reply.");
}

function usageOf({ inputTokens: input, outputTokens: output }: LanguageModelV4Usage): TokenUsage | undefined {
  if (!input.total && !output.total) return undefined;
  return {
    inputTokens: input.total ?? 0,
    outputTokens: output.total ?? 0,
    ...(input.cacheRead && { cachedTokens: input.cacheRead }),
    ...(input.cacheWrite && { cacheWriteTokens: input.cacheWrite }),
  };
}
