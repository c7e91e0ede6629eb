import { randomUUID } from "node:crypto";
import type { AssistantMessage, Json, ToolResult } from "@datanet/core";
import { shownText } from "@datanet/core/internal";
import type * as Llm from "@deepseek-ai/dsh-llm";
import { type Origin, OUR_PROVIDER, plain } from "../bridge/protocol.ts";

// A session with an event type of ours could not be resumed, so what we must find again rides on Harness's messages.
type Source = Llm.MessageSource & { datanet?: Origin & { wake?: true } };
type MarkedBlock = Llm.TextBlock & { datanet?: Omit<ToolResult, "text"> };

/** A call of a model object, with the id that the model gave it. Harness's own has to be unique. */
export type CallBlock = Llm.ToolCallBlock & { datanet?: string };

/**
 * What a model object needs back of its reply, and Harness's blocks have no place for. It is kept as text, since Harness
 * walks every object of the history for each request.
 */
export interface Replay {
  replay?: Json | undefined;
  calls: { replay?: Json | undefined }[];
}

function messageOf(text: string, source: Source): Llm.UserMessage {
  return plain({ id: randomUUID() as Llm.MessageId, role: "user", content: [{ type: "text", text }], source });
}

/** Mail or a guide, as a message of Harness's. */
export function userMessage({ text, ...datanet }: Origin & { text: string }): Llm.UserMessage {
  const source =
    datanet.from === undefined ? { kind: "user" as const } : { kind: "plugin" as const, plugin: "datanet" };
  return messageOf(shownText({ text, from: datanet.from }), { ...source, datanet });
}

/** Harness starts a turn only for a message. This one is for a turn that goes on where it stopped; no model sees it. */
export const wakeMessage = () =>
  messageOf("DataNet goes on with the turn.", { kind: "plugin", plugin: "datanet", datanet: { wake: true } });

/** Which mail or guide a message is, if it is ours. */
export const originOf = ({ source }: Llm.Message) => (source as Source).datanet;

/** Whether {@link wakeMessage} made it. */
export const isWake = (message: Llm.Message) => originOf(message)?.wake === true;

/** Who sent a message that is not ours. Nobody is named for the user. */
export const senderOf = ({ source }: Llm.Message) =>
  source.kind === "user" ? undefined : source.kind === "plugin" ? source.plugin : source.kind;

/** The text of some blocks. An image that Harness itself holds is only named. */
export const textOf = (blocks: readonly Llm.ContentBlock[]) =>
  blocks.flatMap((block) => (block.type === "text" ? block.text : block.type === "image" ? "[image]" : [])).join("\n");

/** Content that is a call's final result. Harness cannot change `isError` afterwards, so this says if it is an error. */
export const finalContent = ({ text, error, images }: ToolResult): Llm.ContentBlock[] => [
  plain<MarkedBlock>({ type: "text", text, datanet: { error, images } }),
];

/** Present on what {@link finalContent} made. */
export const markOf = (content: readonly Llm.ContentBlock[]) => (content[0] as MarkedBlock | undefined)?.datanet;

/** One of Harness's results, as DataNet has it. */
export function resultOf({ content, isError }: Pick<Llm.ToolResultBlock, "content" | "isError">): ToolResult {
  const { error, images } = markOf(content) ?? { error: isError ? "failed" : undefined };
  return { text: textOf(content), ...(error && { error }), ...(images && { images }) };
}

/** The images in DataNet's store that a message refers to. */
export function imagesOf(message: Llm.Message) {
  const [first] = message.content;
  return (first?.type === "tool-result" ? markOf(first.content) : originOf(message))?.images;
}

/** A reply's calls, each with DataNet's key: the reply's own id, and the call's place in it. */
export const callsOf = (reply: Llm.Message) =>
  reply.content
    .filter((block): block is CallBlock => block.type === "tool-call")
    .map((block, index) => ({ ...block, key: `${reply.id.replaceAll("-", "").slice(-12)}.${index}` }));

/** Arguments as Harness reads them: what is not JSON stays text, which no tool accepts. */
export function inputOf(text: string): Json {
  try {
    return text ? JSON.parse(text) : {};
  } catch {
    return text;
  }
}

/** One of Harness's replies, as DataNet has it. */
export function replyOf(message: Llm.AssistantMessage): AssistantMessage {
  const { provider, model, replayState } = message.source;
  const isOurs = provider === OUR_PROVIDER;
  const kept: Replay | undefined =
    isOurs && replayState ? JSON.parse((replayState as { response: string }).response) : undefined;
  const reasoning = message.content.flatMap((block) => (block.type === "reasoning" ? block.text : [])).join("");
  return plain({
    role: "assistant",
    model: isOurs ? model : `${provider}/${model}`,
    text: textOf(message.content),
    calls: callsOf(message).map(({ key, id, datanet, name, arguments: text }, index) => ({
      id: isOurs ? datanet : id,
      ...kept?.calls[index],
      key,
      name,
      input: inputOf(text),
    })),
    reasoning: reasoning || undefined,
    replay: kept?.replay,
  });
}

/** Harness counts cached input apart from the rest, and DataNet within it. */
export function usageOf({ inputTokens, outputTokens, cacheReadTokens = 0, cacheWriteTokens = 0 }: Llm.TokenUsage) {
  const cached = cacheReadTokens > 0 ? { cachedTokens: cacheReadTokens } : {};
  return { inputTokens: inputTokens + cacheReadTokens + cacheWriteTokens, outputTokens, ...cached };
}
