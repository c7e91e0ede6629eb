import {
  DataNetError,
  type Delta,
  type Mail,
  type Model,
  type ModelRequest,
  type RunError,
  redact,
  type Session,
  type TokenUsage,
} from "@datanet/core";
import type { ForSession, NetworkApi, Update } from "../bridge/protocol.ts";
import { estimate, generate, type Reserved } from "./generate.ts";
import type { Mirror } from "./mirror.ts";

/** All that one stretch of a turn works with. */
export interface Stretch {
  /** The id of Harness's session. */
  id: string;
  session: Session;
  mirror: Mirror;
  inbox: Map<string, Mail>;
  /** Absent when the model is one of Harness's own. */
  model: Model | undefined;
  signal: AbortSignal;
}

/** Answers Harness for one stretch of a turn. */
export class Responder implements ForSession<NetworkApi> {
  readonly #stretch: Stretch;
  readonly #calls = new Set<Promise<unknown>>();
  readonly #over = new AbortController();
  #reserved: Reserved | undefined;
  /** Whether the request that has just failed would go out with fewer images now. */
  #hasWithheld = false;

  constructor(stretch: Stretch) {
    this.#stretch = stretch;
  }

  async record(update: Update) {
    const { id, mirror, inbox } = this.#stretch;
    for (const entry of update.entries) if (entry.role === "user" && entry.id !== undefined) inbox.delete(entry.id);
    await mirror.record(id, update);
  }

  async prepare() {
    const { system, tools, guides, tail } = await this.#stretch.session.prepare();
    return {
      system: redact(system),
      tools: JSON.parse(redact(JSON.stringify(tools))),
      guides: guides.map(({ id, text }) => ({ id, text: redact(text) })),
      tail: redact(tail),
    };
  }

  async mail() {
    // What Harness stores must never be ahead of the network, or a crash would leave it a message that nobody sent.
    const mail = [...this.#stretch.inbox.values()];
    await this.#stretch.session.log.commit();
    // A cancel is about to discard it.
    this.#stretch.signal.throwIfAborted();
    return mail;
  }

  async settled(key: string) {
    return this.#stretch.mirror.reply?.calls.get(key)?.result ?? null;
  }

  async call(key: string) {
    const { session, mirror, signal } = this.#stretch;
    const open = mirror.reply?.calls.get(key);
    if (!open) throw new DataNetError("unknown-call", `The last reply of "${session.agent}" has no call ${key}.`);
    const passing = (async () => {
      const result = open.result ?? (await session.call(open.call, signal));
      if (result) mirror.settle(key, result);
      await session.log.commit();
      return open.result ?? null;
    })();
    this.#calls.add(passing);
    return passing.finally(() => this.#calls.delete(passing));
  }

  async reserve(request: ModelRequest) {
    const { session, mirror, model, signal } = this.#stretch;
    signal.throwIfAborted();

    const reservation = await session.reserve(request, { tokens: estimate(request), price: model?.price });
    if (!reservation) return false;
    this.#reserved = { request, reservation };
    mirror.request(request.tail);
    await session.log.commit();
    return true;
  }

  async generate() {
    const { session, model, signal } = this.#stretch;
    const reserved = this.#reserved;
    this.#reserved = undefined;
    if (!model || !reserved) throw new DataNetError("denied", "This request did not pass DataNet's budget.");
    const stop = AbortSignal.any([signal, session.budget.outOfTime, this.#over.signal]);
    const { request } = reserved;
    const { images } = this.#stretch.mirror;
    if (!images) return generate(session, model, reserved, stop);

    const shown = {
      ...request,
      messages: images.of(request.messages, model.id),
      imageData: await images.read(session),
    };
    const answer = await generate(session, model, { ...reserved, request: shown }, stop);
    // Harness answers an overflow with a compaction.
    const withheld =
      "refusal" in answer && answer.refusal.code !== "context-overflow" && images.withhold(session, answer.refusal);
    if (withheld) session.log.append(withheld);
    this.#hasWithheld = !!withheld;
    return answer;
  }

  async charge(usage: TokenUsage) {
    this.#reserved?.reservation.charge({ usage });
    this.#reserved = undefined;
  }

  async shouldRetry({ error, attempt, proposed }: { error: RunError; attempt: number; proposed: boolean }) {
    const differs = this.#hasWithheld;
    this.#hasWithheld = false;
    return this.#stretch.session.shouldRetry(error, attempt, proposed || differs);
  }

  async show(delta: Delta) {
    this.#stretch.session.show(delta);
  }

  async discard(mail: Mail) {
    this.#stretch.session.discard(mail);
  }

  async readImage(id: string) {
    return this.#stretch.session.readImage(id);
  }

  async warn(message: string) {
    this.#stretch.session.warn(message);
  }

  /** If Harness has died, gives up its model call, and lets the tools that have started store their results. */
  async finish(): Promise<void> {
    this.#over.abort(new DataNetError("aborted", "Harness has stopped"));
    await Promise.allSettled(this.#calls);
  }
}
