import {
  acceptReply,
  type Message,
  type Model,
  ModelError,
  type ModelRequest,
  type Reservation,
  runErrorOf,
  type Session,
  unlessAborted,
} from "@datanet/core";
import { imageTokens, tokensIn } from "@datanet/core/internal";
import { type NetworkApi, plain } from "../bridge/protocol.ts";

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

function refusalFor(error: ModelError) {
  const { retryable = false, retryAfterMs } = error.details;
  return { refusal: { ...runErrorOf(error), retryable, retryAfterMs } };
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
    const reply = acceptReply(session, reservation, model, await unlessAborted(Promise.resolve(asked), signal));
    return reply instanceof ModelError ? refusalFor(reply) : { reply: plain(reply) };
  } catch (error) {
    if (!(error instanceof ModelError)) return { refusal: { ...runErrorOf(error), retryable: false } };
    reservation.charge(error);
    return refusalFor(error);
  }
}
