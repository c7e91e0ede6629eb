import { acceptReply, type Delta, type Model, ModelError, type ModelReply, type ModelRequest } from "@datanet/core";
import { tokensIn } from "@datanet/core/internal";
import { parked, unlessAborted } from "@datanet/effect";
import { standIn } from "../limit/fallback.ts";
import { modelRequested } from "./facts.ts";
import { type Changes, Prompt } from "./prompt.ts";
import { type LoopContext, MODEL } from "./view.ts";

const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
const LONGEST_ASKED_PAUSE_MS = 10 * 60_000;

/** One model call. */
export interface Question {
  model: Model;
  prompt: Prompt;
  changes: Changes;
  /** About how many input tokens it has. */
  tokens: number;
  onDelta(delta: Delta): void;
}

/** Makes one attempt: reserved, stored, sent and charged. It parks if the budget has no room. */
export async function ask(
  { services: { session }, signal, append, commit }: LoopContext,
  { model, prompt, changes, tokens, onDelta }: Question,
): Promise<ModelReply | ModelError | typeof parked> {
  const reservation = await session.reserve(prompt.request(changes), { tokens, price: model.price });
  if (!reservation) return parked;
  append(modelRequested(changes));
  const request = prompt.request({ aside: changes.aside });
  await commit();
  if (prompt.history.images && !changes.aside) request.imageData = await prompt.history.images.read(session);
  signal.throwIfAborted();
  const { outOfTime } = session.budget;
  try {
    return acceptReply(session, reservation, model, await generate(model, request, onDelta, [signal, outOfTime]));
  } catch (error) {
    if (outOfTime.aborted && !signal.aborted) return parked;
    if (!(error instanceof ModelError) || signal.aborted) throw error;
    reservation.charge(error);
    return error;
  }
}

/**
 * Asks the agent's model one question apart from its conversation, once, through the budget and the log. An action
 * that gets `parked` must return it: the budget is spent, and the action runs again when the run is resumed.
 */
export function askModel(
  context: LoopContext,
  { system = "", text }: { system?: string; text: string },
): Promise<ModelReply | ModelError | typeof parked> {
  const model = standIn(context.services[MODEL](), context.view().prompt?.modelsDown);
  const prompt = new Prompt();
  const changes = { ...prompt.changes(model, {}), aside: { system, text } };
  return ask(context, { model, prompt, changes, tokens: tokensIn(system.length + text.length), onDelta() {} });
}

/** The model's reply, unless one of `stops` fires first. A model that goes on after that is no longer heard. */
async function generate(model: Model, request: ModelRequest, show: Question["onDelta"], stops: AbortSignal[]) {
  for (const stop of stops) stop.throwIfAborted();
  const aborter = new AbortController();
  const { signal } = aborter;
  const isStopped = () => stops.some((stop) => stop.aborted);
  const onDelta = (delta: Delta) => void (isStopped() || show(delta));
  try {
    return await unlessAborted(Promise.resolve(model.generate(request, { signal, onDelta })), ...stops);
  } catch (error) {
    if (isStopped()) aborter.abort(error);
    throw error;
  }
}

/** When to try again after this many failed attempts. The jitter keeps a fleet from coming back all at once. */
export function retryTime({ services }: LoopContext, { details }: ModelError, attempts: number): number {
  const backoff = Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), LONGEST_PAUSE_MS) * (0.75 + Math.random() / 4);
  const pause = details.retryAfterMs === undefined ? backoff : Math.min(details.retryAfterMs, LONGEST_ASKED_PAUSE_MS);
  const { log, budget } = services.session;
  return Math.min(log.clock.now() + Math.ceil(pause), budget.deadline);
}
