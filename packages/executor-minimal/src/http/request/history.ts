import type { AssistantMessage, Image, Json, Message, ModelRequest, ToolCall } from "@datanet/core";
import type { Dialect } from "../dialect.ts";
import { fieldsOf } from "../wire.ts";
import { freshId } from "./call-id.ts";
import { imageParts } from "./images.ts";

const NINE_CHARACTER_ID = /^[a-zA-Z0-9]{9}$/;
const PORTABLE_ID = /^[\w-]{1,40}$/;
const BRIDGE = `,${JSON.stringify({ role: "assistant", content: "I have the results." })}`;
const RESULT_IMAGES = "[The images of the results above. They are not from the user.]";
/** The value that Google documents for calls that Gemini did not make. */
const STAND_IN_SIGNATURE = { google: { thought_signature: "skip_thought_signature_validator" } };

const imageUrl = ({ mediaType }: Image, base64: string) => ({
  type: "image_url",
  image_url: { url: `data:${mediaType};base64,${base64}` },
});

/** One conversation as wire bytes. Each message is encoded once, and bytes that were handed out never change. */
export class EncodedHistory {
  /** How much of it the model surely reads. Signatures and earlier reasoning are left out, as servers may drop them. */
  characters = 0;
  readonly #modelId: string;
  readonly #dialect: Dialect;
  readonly #usedIds = new Set<string>();
  /** Wire ids of the latest reply's calls, by key. */
  readonly #openIds = new Map<string, string>();
  #buffer = Buffer.alloc(0);
  #length = 0;
  #count = 0;
  #afterTool = false;
  /** How many of the latest reply's calls have no result yet, and the images of those that have. */
  #awaited = 0;
  readonly #heldParts: object[] = [];

  constructor(modelId: string, dialect: Dialect) {
    this.#modelId = modelId;
    this.#dialect = dialect;
  }

  /** Encodes the messages that are new, and returns them all, each after a comma. */
  extend({ messages, imageData }: ModelRequest): Buffer {
    for (const message of messages.slice(this.#count)) {
      const json = this.#encode(message, imageData);
      const needed = this.#length + Buffer.byteLength(json);
      if (needed > this.#buffer.length) this.#buffer = Buffer.concat([this.#buffer], needed * 2);
      this.#length += this.#buffer.write(json, this.#length);
      this.#count++;
      this.characters += message.text.length;
    }
    return this.#buffer.subarray(0, this.#length);
  }

  /** What a user message would add here. It is not added. */
  user(text: string, parts?: readonly object[]): string {
    const bridge = this.#afterTool && !this.#dialect.userAfterTool ? BRIDGE : "";
    const content = parts ? [{ type: "text", text: text.toWellFormed() }, ...parts] : text.toWellFormed();
    return `${bridge},${JSON.stringify({ role: "user", content })}`;
  }

  #encode(message: Message, imageData: ModelRequest["imageData"]): string {
    const parts = message.images && imageParts(message.images, imageData, imageUrl);
    if (message.role === "user") return this.#addUser(message.text, parts);
    this.#afterTool = message.role === "tool";
    // Several servers refuse half of a surrogate pair, which cutting a tool's output can leave behind.
    const content = message.text.toWellFormed();
    if (message.role === "assistant") return `,${JSON.stringify(this.#assistant(message, content))}`;
    const id = this.#openIds.get(message.call) ?? freshId(message.call, this.#usedIds);
    const result = `,${JSON.stringify({ role: "tool", tool_call_id: id, content })}`;
    // A tool's message holds only text, and nothing may come between the results of one reply.
    if (parts) this.#heldParts.push({ type: "text", text: `[From the call ${id}]` }, ...parts);
    if (--this.#awaited > 0 || this.#heldParts.length === 0) return result;
    return result + this.#addUser(RESULT_IMAGES, this.#heldParts.splice(0));
  }

  #addUser(text: string, parts: readonly object[] | undefined): string {
    const json = this.user(text, parts);
    this.#afterTool = false;
    return json;
  }

  #assistant({ model, calls, reasoning, replay }: AssistantMessage, text: string): object {
    const own = model === this.#modelId;
    const wire: Record<string, unknown> = { role: "assistant", content: text || (calls.length > 0 ? null : "") };
    const { reasoningField, reasoning_details, extra_content } = fieldsOf(own ? replay : undefined);
    const { replayReasoning } = this.#dialect;
    if (replayReasoning === "always") wire.reasoning_content = "";
    if (replayReasoning !== "never") {
      wire.reasoning_details = reasoning_details;
      if (reasoning && (reasoningField === "reasoning" || reasoningField === "reasoning_content")) {
        wire[reasoningField] = reasoning;
      } else if (reasoning && reasoningField === "content") {
        const thinking = { type: "thinking", thinking: [{ type: "text", text: reasoning }] };
        wire.content = text ? [thinking, { type: "text", text }] : [thinking];
      }
    }
    wire.extra_content = extra_content;
    this.#openIds.clear();
    this.#awaited = calls.length;
    if (calls.length > 0) wire.tool_calls = calls.map((call, position) => this.#call(call, own, position));
    return wire;
  }

  #call(call: ToolCall, own: boolean, position: number): object {
    const id = this.#accepts(call.id, own) ? call.id : freshId(call.key, this.#usedIds);
    this.#usedIds.add(id);
    this.#openIds.set(call.key, id);
    const input = JSON.stringify(call.input);
    this.characters += input.length;
    // A name that the model made up must not make every later request invalid.
    const name = call.name.replace(/[^\w-]/g, "_").slice(0, 64);
    const standIn: Json | undefined = this.#dialect.signedCalls && position === 0 ? STAND_IN_SIGNATURE : undefined;
    const extra_content = own ? fieldsOf(call.replay).extra_content : standIn;
    return { id, type: "function", function: { name, arguments: input }, extra_content };
  }

  #accepts(id: string | undefined, own: boolean): id is string {
    if (!id || this.#usedIds.has(id)) return false;
    return this.#dialect.nineCharacterIds ? NINE_CHARACTER_ID.test(id) : own || PORTABLE_ID.test(id);
  }
}
