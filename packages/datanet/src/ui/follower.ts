import { type LiveEvent, modelReplied, type Network, redactedPieces, runEnded } from "@datanet/core";
import { stepReserved } from "@datanet/core/internal";
import { modelFailed } from "@datanet/executor-minimal";
import { Conversation, type StoredAgent, textParts } from "./conversation.ts";
import type { TextPart } from "./protocol.ts";

/** A draft is void once its reply is stored, has failed or is cancelled, or another attempt begins. */
const DRAFT_BOUNDS = [stepReserved, modelReplied, modelFailed, runEnded];

/** An agent that a chat can be held with. */
export type ChatAgent = StoredAgent &
  Pick<Network, "submit" | "wake" | "resume" | "approve" | "deny" | "answer" | "subscribe" | "close">;

/** The reply that a model is writing. A key that it holds is left out, as it will be when the reply is stored. */
class Draft {
  readonly written = { reasoning: "", text: "" };
  readonly reasoning = this.#writing("reasoning");
  readonly text = this.#writing("text");

  #writing(type: TextPart["type"]) {
    return redactedPieces((piece) => {
      this.written[type] += piece;
    });
  }
}

/** Keeps a conversation up to date while its agent works, whether or not anybody reads it. */
export class Follower {
  readonly conversation: Conversation;
  /** Set when nothing more will happen here. `interrupted` says that the work was cut off, and may go on elsewhere. */
  end: "quiet" | "interrupted" | undefined;
  /** Only a reply that was heard from its start has one. Any other is shown whole, once it is stored. */
  #draft: Draft | undefined;
  #changed = Promise.withResolvers<void>();
  #unsubscribe = () => {};

  /** Reads the conversation, and listens from there on until `stop`. */
  static async start(agent: ChatAgent): Promise<Follower> {
    const follower = new Follower(new Conversation(agent, await agent.state()));
    const early: LiveEvent[] = [];
    const stopHolding = agent.subscribe((event) => early.push(event));
    try {
      await follower.conversation.catchUp();
    } finally {
      stopHolding();
    }
    for (const event of early) follower.#hear(event);
    follower.#unsubscribe = agent.subscribe((event) => follower.#hear(event));
    return follower;
  }

  private constructor(conversation: Conversation) {
    this.conversation = conversation;
  }

  get draft(): TextPart[] {
    return this.#draft ? textParts(this.#draft.written, "streaming") : [];
  }

  /** Resolves at the next change. */
  get changed(): Promise<void> {
    return this.#changed.promise;
  }

  stop(end: Follower["end"]): void {
    this.#unsubscribe();
    this.end ??= end;
    this.#draft = undefined;
    this.#announce();
  }

  #hear(event: LiveEvent): void {
    const { conversation } = this;
    if (event.type === "fact") {
      const { fact } = event;
      if (fact.position <= conversation.position) return;
      conversation.fold(fact);
      if (DRAFT_BOUNDS.some((type) => type.is(fact)) && conversation.isRoots(fact))
        this.#draft = stepReserved.is(fact) ? new Draft() : undefined;
    } else if ((event.type === "text" || event.type === "reasoning") && event.agent === conversation.state.root) {
      this.#draft?.[event.type].add(event.text);
    }
    this.#announce();
  }

  #announce(): void {
    this.#changed.resolve();
    this.#changed = Promise.withResolvers();
  }
}
