import {
  type AssistantMessage,
  clip,
  type Message,
  type ModelRequest,
  redact,
  type TokenUsage,
  type ToolCall,
} from "@datanet/core";
import { notedText } from "@datanet/core/internal";
import type { Attributes } from "@opentelemetry/api";

/** In characters. Collectors drop a whole batch of spans that is too large. */
const LONGEST_TEXT = 16_000;

/** The conventions' names for providers, by what a model's id says about where it runs. The first that fits counts. */
const PROVIDERS = Object.entries({
  "aws.bedrock": /bedrock/,
  "gcp.vertex_ai": /vertex|aiplatform/i,
  "gcp.gemini": /^(gemini|google|generativelanguage)/,
  "azure.ai.inference": /\.ai\.azure\.com$/,
  "azure.ai.openai": /^azure($|\.)|\.(openai|cognitiveservices)\.azure\.com$/,
  anthropic: /^(api\.)?anthropic/,
  openai: /^(api\.)?openai($|\.)/,
  deepseek: /^(api\.)?deepseek/,
  groq: /^(api\.)?groq/,
  mistral_ai: /^(api\.)?mistral/,
  x_ai: /^(xai|api\.x\.ai)/,
  cohere: /^(api\.)?cohere/,
  perplexity: /^(api\.)?perplexity/,
});

/** What an id says: `name@host/path`, `name@provider`, `provider/name` or a bare name. */
export function modelAttributes(id: string) {
  const { name = id, where = "" } =
    (/^(?<name>.+)@(?<where>[^@]+)$/.exec(id) ?? /^(?<where>[^/]+)\/(?<name>.+)$/.exec(id))?.groups ?? {};
  const server = /[:/]/.test(where) ? URL.parse(`https://${where}`) : null;
  const known = PROVIDERS.find(([, pattern]) => pattern.test(server?.hostname ?? where))?.[0];
  return {
    "gen_ai.request.model": name,
    "gen_ai.provider.name": known ?? (server?.hostname || where || "unknown"),
    ...(server && { "server.address": server.hostname, "server.port": Number(server.port || 443) }),
  };
}

/** The conventions' names for settings, and what the AI SDK and a request's body call them. */
const SETTINGS = Object.entries({
  max_tokens: ["maxOutputTokens", "max_tokens", "max_completion_tokens"],
  temperature: ["temperature"],
  top_p: ["topP", "top_p"],
  top_k: ["topK", "top_k"],
  presence_penalty: ["presencePenalty", "presence_penalty"],
  frequency_penalty: ["frequencyPenalty", "frequency_penalty"],
  seed: ["seed"],
});

/** How a model samples, from its logged settings. Only numbers, so that none is content. */
export function settingAttributes(settings: unknown): Attributes {
  const all = { ...Object(settings), ...Object(settings).body };
  return Object.fromEntries(
    SETTINGS.flatMap(([name, spellings]) =>
      spellings.filter((each) => typeof all[each] === "number").map((each) => [`gen_ai.request.${name}`, all[each]]),
    ),
  );
}

/** Reasoning that a provider counts apart is output too. */
export const usageAttributes = (usage: TokenUsage): Record<string, number> => ({
  "gen_ai.usage.input_tokens": usage.inputTokens,
  "gen_ai.usage.output_tokens": Math.max(usage.outputTokens, (usage.totalTokens ?? 0) - usage.inputTokens),
});

/** Only a model call has these: a sum over models would mislead. */
export const cacheAttributes = (usage: TokenUsage): Attributes => ({
  ...(usage.cachedTokens && { "gen_ai.usage.cache_read.input_tokens": usage.cachedTokens }),
  ...(usage.cacheWriteTokens && { "gen_ai.usage.cache_write.input_tokens": usage.cacheWriteTokens }),
});

/** A value as JSON, with each text in it kept short. Redacting comes first, since a cut could leave half a key. */
export const jsonOf = (value: unknown): string =>
  JSON.stringify(value, (_, field) => (typeof field === "string" ? clip(redact(field), LONGEST_TEXT) : field));

/** The id by which the provider knows a call. */
export const callIdOf = ({ id, key }: Pick<ToolCall, "id" | "key">) => id ?? key;

type Reply = Pick<AssistantMessage, "text" | "calls" | "reasoning">;

/** A reply that was cut off is an error, so there are only these two. */
export const finishReasonOf = ({ calls }: Reply) => (calls.length > 0 ? "tool_call" : "stop");

const textParts = (content: string | undefined, type = "text") => (content ? [{ type, content }] : []);

const replyParts = ({ reasoning, text, calls }: Reply) => [
  ...textParts(reasoning, "reasoning"),
  ...textParts(text),
  ...calls.map((call) => ({ type: "tool_call", id: callIdOf(call), name: call.name, arguments: call.input })),
];

/** A reply in the conventions' form. */
export const outputContent = (reply: Reply): Attributes => ({
  "gen_ai.output.messages": jsonOf([
    { role: "assistant", parts: replyParts(reply), finish_reason: finishReasonOf(reply) },
  ]),
});

/** Messages in the conventions' form. Results follow the reply that made their calls. */
export function inputContent(messages: readonly Message[]): Attributes {
  const ids = new Map<string, string>();
  const partsOf = (message: Message) => {
    if (message.role === "user") return textParts(notedText(message));
    if (message.role === "tool")
      return [{ type: "tool_call_response", id: ids.get(message.call), response: notedText(message) }];
    for (const call of message.calls) ids.set(call.key, callIdOf(call));
    return replyParts(message);
  };
  return {
    "gen_ai.input.messages": jsonOf(messages.map((message) => ({ role: message.role, parts: partsOf(message) }))),
  };
}

/** A request from the last reply on, so that a trace does not grow with the square of its length. */
export function requestContent({ system, messages, tail }: ModelRequest): () => Attributes {
  const lastReply = messages.findLastIndex(({ role }) => role === "assistant");
  const latest = messages.slice(Math.max(lastReply, 0));
  if (tail) latest.push({ role: "user", text: tail });
  return () => ({
    ...(system && { "gen_ai.system_instructions": jsonOf(textParts(system)) }),
    ...inputContent(latest),
  });
}
