import {
  imageTokens,
  type Message,
  type Model,
  ModelError,
  type ModelReply,
  type ModelRequest,
  type Reservation,
  runErrorOf,
  type Session,
  TokenUsage,
  tokensIn,
  unlessAborted,
} from "@datanet/core";
import type { NetworkApi } from "../bridge/protocol.ts";

const measured = new WeakMap<Message, number>();

/** About how many tokens a request has. A message that was in an earlier request is not measured again. */
export function estimate({ messages, ...rest }: ModelRequest): number {
  let tokens = tokensIn(JSON.stringify(rest).length);
  for (const message of messages) {
    let size = measured.get(message);
    if (size === undefined) {
      size = tokensIn(JSON.stringify(message).length) + (message.images ? imageTokens(message.images) : 0);
      measured.set(message, size);
    }
    tokens += size;
  }
  return tokens;
}

/** A request that the budget has room for. */
export interface Reserved {
  request: ModelRequest;
  reservation: Reservation;
}

/** One attempt on a model object, charged. */
export async function generate(
  session: Session,
  model: Model,
  { request, reservation }: Reserved,
  signal: AbortSignal,
): ReturnType<NetworkApi["generate"]> {
  try {
    signal.throwIfAborted();
    const asked = model.generate(request, { signal, onDelta: (delta) => void (signal.aborted || session.show(delta)) });
    // Harness logs only what survives JSON unchanged.
    const given: Partial<ModelReply> = JSON.parse(JSON.stringify(await unlessAborted(Promise.resolve(asked), signal)));
    const counted = TokenUsage.safeParse(given.usage).data;
    const usage = counted && Object.values(counted).every((count) => count >= 0) ? counted : undefined;
    const reply = { ...given, text: given.text ?? "", calls: given.calls ?? [], usage };
    reservation.charge(reply);
    if (reply.warning) session.warn(reply.warning);
    if (reply.text.trim() || reply.calls.length > 0) return { reply };
    return { refusal: { code: "incomplete", message: `${model.id} gave an empty reply.`, retryable: true } };
  } catch (error) {
    if (!(error instanceof ModelError)) return { refusal: { ...runErrorOf(error), retryable: false } };
    reservation.charge(error);
    const { retryable = false, retryAfterMs } = error.details;
    return { refusal: { ...runErrorOf(error), retryable, retryAfterMs } };
  }
}
