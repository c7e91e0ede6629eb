import { type ModelRequest, modelReplied, type RunError, type TokenUsage } from "@datanet/core";
import { stepCharged, stepReserved } from "@datanet/core/internal";
import type { DataOf, Fact } from "@datanet/effect";
import { compactionFailed, modelFailed, modelRequested } from "@datanet/executor-minimal";
import type { Attributes } from "@opentelemetry/api";
import {
  cacheAttributes,
  finishReasonOf,
  modelAttributes,
  outputContent,
  requestContent,
  settingAttributes,
  usageAttributes,
} from "./attributes.ts";
import type { OpenSpan, StartSpan } from "./spans.ts";

/** A model as the log knows it. */
export interface AskedModel {
  id: string;
  settings?: unknown;
}

interface Chat {
  startTime: number;
  content: (() => Attributes) | undefined;
  charged?: { usage: TokenUsage; time: number };
}

/** The model calls of one run. Only a reply says for sure which model gave it, so a span is made once its call is over. */
export class Chats {
  readonly #start: StartSpan;
  readonly #run: OpenSpan;
  /** Oldest first. There are several only where loops run side by side. */
  readonly #open: Chat[] = [];
  readonly #totals: Record<string, number> = {};
  #model: AskedModel;
  #nextContent: Chat["content"];

  constructor(start: StartSpan, run: OpenSpan, model: AskedModel) {
    this.#start = start;
    this.#run = run;
    this.#model = model;
  }

  /** A request may be about to go out. */
  expect(request: ModelRequest): void {
    this.#nextContent = requestContent(request);
  }

  /** Core's facts are enough. The built-in loop's add the model and the error of a call that has no reply. */
  fold(fact: Fact): void {
    if (stepReserved.is(fact)) {
      this.#endCharged();
      this.#open.push({ startTime: Date.now(), content: this.#nextContent });
    } else if (stepCharged.is(fact)) {
      this.#endCharged();
      const [oldest] = this.#open;
      if (oldest) oldest.charged = { usage: fact.data.usage, time: Date.now() };
    } else if (modelReplied.is(fact) && this.#open.length > 0) {
      if (fact.data.model !== this.#model.id) this.#model = { id: fact.data.model };
      this.#endOldest(undefined, fact.data);
    } else if (modelRequested.is(fact)) this.#model = fact.data.model ?? this.#model;
    else if (modelFailed.is(fact) || compactionFailed.is(fact)) this.#endCharged(fact.data.error);
  }

  fail(error: RunError): void {
    this.#endOldest(error);
  }

  /** Ends them all. Those that are still under way fail with `error`. */
  end(error: RunError): void {
    this.#endCharged();
    while (this.#open.length > 0) this.#endOldest(error);
  }

  /** A summary is charged, and is no reply in the conversation. */
  #endCharged(error?: RunError): void {
    if (this.#open[0]?.charged) this.#endOldest(error);
  }

  #endOldest(error: RunError | undefined, reply?: DataOf<typeof modelReplied>): void {
    const chat = this.#open.shift();
    if (!chat) return;
    const model = modelAttributes(this.#model.id);
    const name = model["gen_ai.request.model"];
    const span = this.#start(
      "chat",
      name,
      this.#run.context,
      { ...model, ...settingAttributes(this.#model.settings), "gen_ai.request.stream": true },
      chat.startTime,
    );
    const usage = chat.charged ? usageAttributes(chat.charged.usage) : {};
    span.set({ ...usage, ...(chat.charged && cacheAttributes(chat.charged.usage)) }, chat.content);
    if (reply) span.set({ "gen_ai.response.finish_reasons": [finishReasonOf(reply)] }, () => outputContent(reply));
    span.end(error, chat.charged?.time ?? Date.now());
    for (const [name, count] of Object.entries(usage)) this.#totals[name] = (this.#totals[name] ?? 0) + count;
    this.#run.set({ ...this.#totals, "gen_ai.request.model": name });
  }
}
