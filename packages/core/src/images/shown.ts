import { type AnyFactType, defineFact, type Fact } from "@datanet/effect";
import * as z from "zod";
import type { Session } from "../executor/executor.ts";
import { callSettled, messageAdded, modelReplied } from "../executor/transcript.ts";
import { type Image, MOST_IMAGES, notedText } from "../model/image.ts";
import type { Message, ToolMessage, UserMessage } from "../model/message.ts";
import type { RunError } from "../run/facts.ts";

/** A model has refused a request, and these images may be why. It is shown notes in their place. */
export const imagesRefused = defineFact("images/refused", z.object({ model: z.string(), ids: z.array(z.string()) }));

const REFUSED = "You cannot see it, as the model's endpoint refused it. Say so, and do not guess what it shows.";
const CROWDED_OUT = "It is no longer shown, to make room for later images. Get it again if you need it.";

/** llama.cpp, for one, reports a model that has no eyes as a server error. */
const mayBeForImages = ({ code, message }: RunError) =>
  code === "bad-request" || code === "context-overflow" || (code === "server" && /image|vision|modal/i.test(message));

/** Which of a history's images a model is shown: not those that it has refused, nor more than a request can hold. */
export class ShownImages {
  static readonly reads: readonly AnyFactType[] = [imagesRefused, messageAdded, callSettled, modelReplied];
  /** By image, the models that refuse it. */
  readonly #refusers = new Map<string, Set<string>>();
  /** The refusals since the last reply, which may have had another cause. */
  #unproven: z.infer<typeof imagesRefused.schema>[] = [];
  #source: readonly Message[] | undefined;
  #model = "";
  #messages: Message[] = [];
  /** The images in `#messages`, oldest first. */
  #shown: { index: number; image: Image }[] = [];
  #lastReply = -1;
  #data: Record<string, string> = {};

  fold(fact: Fact): void {
    if (imagesRefused.is(fact)) {
      const { model, ids } = fact.data;
      for (const id of ids) this.#refusers.getOrInsertComputed(id, () => new Set()).add(model);
      this.#unproven.push(fact.data);
      this.#source = undefined;
    } else if (modelReplied.is(fact)) this.#unproven = [];
    else if (messageAdded.is(fact) || callSettled.is(fact)) {
      // To give an image again is to have it tried again.
      for (const { id } of fact.data.images ?? []) if (this.#refusers.delete(id)) this.#source = undefined;
    }
  }

  /** Call it when a turn starts. If the last one failed without its images too, they were not the cause. */
  beginTurn(): void {
    for (const { model, ids } of this.#unproven.splice(0)) {
      for (const id of ids) this.#refusers.get(id)?.delete(model);
      this.#source = undefined;
    }
  }

  /** The messages as a model gets them. The array only grows, and is replaced when an earlier message changes. */
  of(messages: readonly Message[], model: string): readonly Message[] {
    if (messages !== this.#source || model !== this.#model) {
      [this.#source, this.#model] = [messages, model];
      [this.#messages, this.#shown, this.#lastReply] = [[], [], -1];
    }
    for (const message of messages.slice(this.#messages.length)) this.#add(message);
    return this.#messages;
  }

  /** The `imageData` for what `of` last gave. Each image is read once, and kept only while it is shown. */
  async read(session: Pick<Session, "readImage">): Promise<Record<string, string> | undefined> {
    const data: Record<string, string> = {};
    for (const { image } of this.#shown) data[image.id] ??= this.#data[image.id] ?? (await session.readImage(image.id));
    this.#data = data;
    return this.#shown.length > 0 ? data : undefined;
  }

  /**
   * Whether a request that failed is worth making again with fewer images. If so the log and the user are told: first
   * go those that the model has not answered, and then the rest.
   */
  withhold(session: Pick<Session, "warn">, error: RunError) {
    if (this.#shown.length === 0 || !mayBeForImages(error)) return undefined;
    const unanswered = this.#shown.filter(({ index }) => index > this.#lastReply);
    const ids = [...new Set((unanswered.length > 0 ? unanswered : this.#shown).map(({ image }) => image.id))];
    const what = ids.length === 1 ? "an image" : `${ids.length} images`;
    session.warn(`${this.#model} is asked again without ${what}, which it will not see: ${error.message}`);
    return imagesRefused({ model: this.#model, ids });
  }

  #add(message: Message): void {
    const index = this.#messages.push(message) - 1;
    if (message.role === "assistant") this.#lastReply = index;
    if (!message.images) return;
    for (const image of message.images) {
      if (this.#refusers.get(image.id)?.has(this.#model)) this.#hide(index, image, REFUSED);
      else this.#shown.push({ index, image });
    }
    if (!this.#exceeds(1)) return;
    // Each change costs the provider's cache, so it makes room for many more, from what the model has seen.
    this.#messages = [...this.#messages];
    for (const oldest of [...this.#shown]) {
      if (!this.#exceeds(oldest.index < this.#lastReply ? 0.5 : 1)) break;
      this.#hide(oldest.index, oldest.image, CROWDED_OUT);
      this.#shown.shift();
    }
  }

  #exceeds(share: number): boolean {
    const bytes = this.#shown.reduce((sum, { image }) => sum + image.bytes, 0);
    return this.#shown.length > MOST_IMAGES.count * share || bytes > MOST_IMAGES.bytes * share;
  }

  #hide(index: number, image: Image, why: string): void {
    const { images = [], ...message } = this.#messages[index] as UserMessage | ToolMessage;
    const rest = images.toSpliced(images.indexOf(image), 1);
    const text = notedText({ text: message.text, images: [image] }, why);
    this.#messages[index] = { ...message, text, ...(rest.length > 0 && { images: rest }) };
  }
}
