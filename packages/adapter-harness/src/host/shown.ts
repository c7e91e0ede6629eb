import type { Message } from "@datanet/core";
import type * as Llm from "@deepseek-ai/dsh-llm";
import type { Session } from "@deepseek-ai/dsh-session";
import { isHidden } from "./history.ts";
import { callsOf, imagesOf, replyOf, resultOf, textOf } from "./messages.ts";

/** What a model is shown of a history. A request that extends the last one costs only what it adds. */
export class Shown {
  /** Whether any message so far has referred to an image of DataNet's. */
  hasImages = false;
  readonly #session: Session;
  /** The ids of the hidden messages among the session's events before `#seq`. */
  readonly #hidden = new Set<string>();
  #seq = 0;
  /** DataNet's key for each of Harness's call ids. */
  readonly #keys = new Map<string, string>();
  #given: readonly Llm.Message[] = [];
  #native: Llm.Message[] = [];
  #messages: Message[] = [];
  /** Whether `#native` differs from `#given`. */
  #isAltered = false;

  constructor(session: Session) {
    this.#session = session;
  }

  /** The messages of a request, as Harness has them and as DataNet does. `native` is `given` if that needs no change. */
  of(given: Llm.Message[]): { native: Llm.Message[]; messages: Message[] } {
    const session = this.#session;
    for (const event of session.events.slice(this.#seq)) {
      const hidden = isHidden(event) && session.deriveEventMessage(event);
      if (hidden) this.#hidden.add(hidden.id);
    }
    this.#seq = session.seq;
    // Harness freezes its messages, so the same object has the same content.
    if (this.#given.some((message, index) => message !== given[index])) {
      [this.#given, this.#native, this.#messages] = [[], [], []];
      this.#isAltered = false;
      this.#keys.clear();
    }
    for (const message of given.slice(this.#given.length)) {
      const native = this.#hidden.has(message.id) ? undefined : withTrueError(message);
      this.#isAltered ||= native !== message;
      if (!native) continue;
      this.hasImages ||= imagesOf(message) !== undefined;
      this.#native.push(native);
      this.#messages.push(this.#convert(message));
    }
    this.#given = [...given];
    return { native: this.#isAltered ? [...this.#native] : given, messages: [...this.#messages] };
  }

  #convert(message: Llm.Message): Message {
    const [block] = message.content;
    if (block?.type === "tool-result")
      return { role: "tool", call: this.#keys.get(block.toolCallId) ?? block.toolCallId, ...resultOf(block) };
    const images = imagesOf(message);
    if (message.role !== "assistant") return { role: "user", text: textOf(message.content), ...(images && { images }) };
    for (const { id, key } of callsOf(message)) this.#keys.set(id, key);
    return replyOf(message as Llm.AssistantMessage);
  }
}

/** A result that took the place of a placeholder is still flagged as an error in Harness's log. */
function withTrueError(message: Llm.Message): Llm.Message {
  const [block] = message.content;
  if (block?.type !== "tool-result" || !block.isError || resultOf(block).error) return message;
  return { ...message, content: [{ ...block, isError: false }] };
}
