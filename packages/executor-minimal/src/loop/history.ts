import { type Message, messageAdded, modelReplied } from "@datanet/core";
import { imageTokens, notedText, ShownImages, Transcript } from "@datanet/core/internal";
import { type Fact, jsonLength } from "@datanet/effect";
import { historyCompacted, turnStarted } from "./facts.ts";

const SUMMARY_HEADING = "[A summary of the conversation so far, which has replaced it. It is not from the user.]";

/** A message as plain text, in which an image is only named. */
export function plainText(message: Message): string {
  if (message.role !== "assistant") return notedText(message);
  return [message.text, ...message.calls.map(({ name, input }) => `${name}(${JSON.stringify(input)})`)].join("\n");
}

/** About how long {@link plainText} is, with each image as the text that would take as many tokens. */
export function lengthOf(message: Message): number {
  let length = message.text.length;
  if (message.role === "assistant")
    for (const call of message.calls) length += call.name.length + jsonLength(call.input) + 3;
  else if (message.images) length += imageTokens(message.images) * 4;
  return length;
}

/** The messages that a model is shown: the transcript, less what summaries have replaced. */
export class History extends Transcript {
  static override readonly reads = [
    ...new Set([...Transcript.reads, ...ShownImages.reads]),
    turnStarted,
    historyCompacted,
  ];
  characters = 0;
  /** Whether the first message is a summary. */
  summarised = false;
  /** The index of each guide that is there. */
  readonly guides = new Map<string, number>();
  /** The index from which the input of this turn has had no reply yet. */
  unanswered: number | undefined;
  /** Absent until it has had an image. */
  images: ShownImages | undefined;

  /** The messages as this model gets them. */
  shownTo(model: string): readonly Message[] {
    return this.images ? this.images.of(this.messages, model) : this.messages;
  }

  override fold(fact: Fact): void {
    if (this.images) {
      if (turnStarted.is(fact)) this.images.beginTurn();
      this.images.fold(fact);
    }
    if (historyCompacted.is(fact)) this.#compact(fact.data.summary, fact.data.cut);
    else if (turnStarted.is(fact) || modelReplied.is(fact)) this.unanswered = undefined;
    else if (messageAdded.is(fact)) {
      this.unanswered ??= this.messages.length;
      if (fact.data.guide !== undefined) this.guides.set(fact.data.guide, this.messages.length);
    }
    super.fold(fact);
  }

  protected override add(message: Message): void {
    super.add(message);
    if (message.images) this.images ??= new ShownImages();
    this.characters += lengthOf(message);
  }

  #compact(summary: string, wanted: number): void {
    const { messages } = this;
    let cut = Math.min(Math.floor(wanted), this.open.length > 0 ? messages.length - 1 : messages.length);
    while (messages[cut]?.role === "tool") cut--;
    if (!(cut > 0) || !summary.trim()) return;

    // A new array, because models cache their work by its identity.
    this.messages = [{ role: "user", text: `${SUMMARY_HEADING}\n${summary}` }, ...messages.slice(cut)];
    this.characters = this.messages.reduce((sum, message) => sum + lengthOf(message), 0);
    this.summarised = true;
    if (this.unanswered !== undefined) this.unanswered = Math.max(1, this.unanswered - cut + 1);
    for (const [id, index] of this.guides) {
      if (index < cut) this.guides.delete(id);
      else this.guides.set(id, index - cut + 1);
    }
  }
}
