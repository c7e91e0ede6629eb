import type { LanguageModelV4Message, LanguageModelV4ToolResultOutput } from "@ai-sdk/provider";
import type { AssistantMessage, Image, ModelRequest, ToolCall, ToolMessage, UserMessage } from "@datanet/core";
import { freshId } from "../http/request/call-id.ts";
import { imageParts } from "../http/request/images.ts";
import { fieldsOf } from "../http/wire.ts";
import { Layout } from "./layout.ts";
import type { AiSdkLanguageModel } from "./options.ts";

type Content<Role> = Extract<LanguageModelV4Message, { role: Role }>["content"];
type ImageData = ModelRequest["imageData"];

const filePart = ({ mediaType }: Image, data: string) =>
  ({ type: "file", mediaType, data: { type: "data", data } }) as const;

/** How each version of the specification holds an image. The types here are those of the later one. */
const IMAGE_PARTS = {
  v4: { user: filePart, tool: filePart },
  v3: {
    user: ({ mediaType }: Image, data: string) => ({ type: "file", mediaType, data }) as never,
    tool: ({ mediaType }: Image, data: string) => ({ type: "image-data", mediaType, data }) as never,
  },
};

/** A text as a message's content. Providers refuse half of a surrogate pair, which clipping can leave. */
export const userContent = ({ text }: Pick<UserMessage, "text">): Content<"user"> => [
  { type: "text", text: text.toWellFormed() },
];

/** One conversation as the AI SDK's messages. Each is converted once. */
export class ConvertedHistory {
  readonly #modelId: string;
  readonly #messages: LanguageModelV4Message[] = [];
  readonly #usedIds = new Set<string>();
  /** The latest reply's calls, by key. */
  readonly #open = new Map<string, { toolCallId: string; toolName: string }>();
  readonly #imagePart: (typeof IMAGE_PARTS)["v4"];
  #count = 0;

  constructor(modelId: string, version: AiSdkLanguageModel["specificationVersion"]) {
    this.#imagePart = IMAGE_PARTS[version];
    this.#modelId = modelId;
  }

  /** Converts the messages that are new, and returns them all. */
  extend(messages: ModelRequest["messages"], imageData: ImageData): readonly LanguageModelV4Message[] {
    for (const message of messages.slice(this.#count)) {
      if (message.role === "user")
        this.#messages.push({ role: "user", content: this.#userContent(message, imageData) });
      else if (message.role === "tool") this.#addResult(message, imageData);
      else this.#messages.push({ role: "assistant", content: this.#reply(message) });
      this.#count++;
    }
    return this.#messages;
  }

  #userContent(message: UserMessage, imageData: ImageData): Content<"user"> {
    return userContent(message).concat(imageParts(message.images, imageData, this.#imagePart.user));
  }

  #toolOutput({ text, error, images }: ToolMessage, imageData: ImageData): LanguageModelV4ToolResultOutput {
    const value = text.toWellFormed();
    if (!images) return { type: error === undefined ? "text" : "error-text", value };
    return {
      type: "content",
      value: [{ type: "text", text: value }, ...imageParts(images, imageData, this.#imagePart.tool)],
    };
  }

  /** Gemini wants all the results of a reply in one message. */
  #addResult(message: ToolMessage, imageData: ImageData): void {
    const call = this.#open.get(message.call) ?? {
      toolCallId: freshId(message.call, this.#usedIds),
      toolName: "unknown",
    };
    const part = { type: "tool-result", ...call, output: this.#toolOutput(message, imageData) } as const;
    const last = this.#messages.at(-1);
    if (last?.role === "tool") last.content.push(part);
    else this.#messages.push({ role: "tool", content: [part] });
  }

  #reply(message: AssistantMessage): Content<"assistant"> {
    const own = message.model === this.#modelId;
    const content: Content<"assistant"> = [];
    const read = { text: 0, reasoning: 0, call: 0 };
    this.#open.clear();
    const layout = (own && ownLayout(message)) || plainLayout(message);
    // Bedrock's provider sends white space back beside signed reasoning.
    const keepsSpace = layout.some(({ attached }) => attached?.bedrock);
    for (const part of layout) {
      const options = part.attached && { providerOptions: part.attached };
      if (part.type === "custom") {
        content.push({ type: "custom", kind: part.kind as `${string}.${string}`, ...options });
      } else if (part.type === "call") {
        content.push({ type: "tool-call", ...this.#call(message.calls[read.call++] as ToolCall, own), ...options });
      } else {
        const text = (message[part.type] ?? "").slice(read[part.type], read[part.type] + part.length).toWellFormed();
        read[part.type] += part.length;
        // Anthropic refuses a blank block, but a blank one may carry a signature.
        if ((keepsSpace ? text : text.trim()) || options) content.push({ type: part.type, text, ...options });
      }
    }
    return content;
  }

  #call({ key, id, name, input }: ToolCall, own: boolean) {
    const toolCallId = own && id && !this.#usedIds.has(id) ? id : freshId(key, this.#usedIds);
    // A name or arguments that the model made up must not make every later request invalid.
    const toolName = name.replace(/[^\w-]/g, "_").slice(0, 64);
    this.#usedIds.add(toolCallId);
    this.#open.set(key, { toolCallId, toolName });
    return { toolCallId, toolName, input: fieldsOf(input) === input ? input : { input } };
  }
}

/** Nothing if the message is no longer what the model wrote, since a signature would then be refused for good. */
function ownLayout({ replay, text, reasoning = "", calls }: AssistantMessage): Layout | undefined {
  const layout = Layout.safeParse(replay).data;
  const sizes = { text: 0, reasoning: 0, call: 0, custom: 0 };
  for (const part of layout ?? []) sizes[part.type] += "length" in part ? part.length : 1;
  const fits = sizes.text === text.length && sizes.reasoning === reasoning.length && sizes.call === calls.length;
  return fits ? layout : undefined;
}

const plainLayout = ({ text, calls }: AssistantMessage): Layout => [
  { type: "text", length: text.length },
  ...calls.map(() => ({ type: "call" as const })),
];
