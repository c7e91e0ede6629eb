import {
  type Model,
  ModelError,
  messageAdded,
  modelReplied,
  paragraphs,
  runErrorOf,
  type StepContext,
  type ToolDefinition,
} from "@datanet/core";
import { type Outcome, parked } from "@datanet/effect";
import { fallbackAfter, standIn } from "../limit/fallback.ts";
import { ask, retryTime } from "./ask.ts";
import { contextFilled, type Fill, modelFailed, turnFinished } from "./facts.ts";
import type { Prompt } from "./prompt.ts";
import { type LoopContext, MODEL } from "./view.ts";

/** Where a step stands in its loop. */
interface Step {
  prompt: Prompt;
  /** The position of the fact that it follows. */
  after: number;
  attempt: number;
  modelAttempts: number;
}

/** One step: take in the mail, make the request, and record what came of it. */
export async function takeStep(context: LoopContext, step: Step): Promise<Outcome> {
  const { prompt } = step;
  const { session } = context.services;
  const given = await session.prepare();
  const admitting = admit(context, step, given);
  if (admitting) await admitting;
  const last = prompt.history.messages.at(-1);
  if (!last || last.role === "assistant") return turnFinished({ status: "completed", text: last?.text ?? "" });

  const { system = [], tools = [], tail = [], stop, compacts } = context.view();
  if (stop) return turnFinished({ status: "failed", error: stop });
  const model = standIn(context.services[MODEL](), prompt.modelsDown);
  const changes = prompt.changes(model, {
    system: paragraphs(...system.map((part) => (typeof part === "function" ? part(given) : part))),
    tools: NO_TOOLS.concat(...tools.map((part) => (typeof part === "function" ? part(given) : part))),
    tail: paragraphs(given.tail, ...tail),
  });
  const fill = prompt.fill(prompt.request(changes), model);
  if (compacts?.(prompt.history, fill, false)) return contextFilled(fill);

  const reply = await ask(context, {
    model,
    prompt,
    changes,
    tokens: fill.tokens,
    onDelta: (delta) => session.show(delta),
  });
  if (reply === parked) return parked;
  if (reply instanceof ModelError) return afterFailure(context, step, reply, model, fill);
  const { text, reasoning, replay, usage } = reply;
  // The gate knows a call by its key alone, and loops side by side can follow the same fact but not share a request.
  const calls = reply.calls.map(({ id, name, input, replay }, index) => {
    const key = `${prompt.requestedAt}.${index}`;
    return replay === undefined ? { id, name, input, key } : { id, name, input, replay, key };
  });
  const replied = modelReplied({ model: model.id, text, calls, usage });
  if (reasoning) replied.data.reasoning = reasoning;
  if (replay !== undefined) replied.data.replay = replay;
  return calls.length > 0 ? replied : [replied, turnFinished({ status: "completed", text })];
}

const NO_TOOLS: readonly ToolDefinition[] = [];

/** Input enters only here, between a step's results and the next request, so it can never split a call from its result. */
function admit({ services, signal, append, view }: LoopContext, { prompt, after }: Step, given: StepContext) {
  const { session, inbox, namespace } = services;
  signal.throwIfAborted();
  const guides: string[] = [];
  for (const { id, text } of given.guides) {
    if (prompt.history.guides.has(id)) continue;
    append(messageAdded({ text, guide: id, from: "datanet" }));
    guides.push(id);
  }
  const mail = inbox.length > 0 && !view().leavesMail ? inbox.splice(0) : [];
  if (mail.length + guides.length === 0) return undefined;
  // Mail is for the agent, so it goes where each of its loops sees it.
  const cause = { namespace: "", key: `${namespace}step/${after}`, settles: false };
  for (const message of mail) session.log.append(messageAdded(message), cause);
  return session.admit({ mail: mail.map(({ id }) => id), guides });
}

async function afterFailure(
  context: LoopContext,
  step: Step,
  failure: ModelError,
  model: Model,
  fill: Fill,
): Promise<Outcome> {
  const { prompt, attempt, modelAttempts } = step;
  const { retryable = false, contextWindow } = failure.details;
  const error = runErrorOf(failure);
  if (failure.code === "context-overflow") {
    const window = contextWindow ?? Math.min(fill.tokens, fill.window);
    const overflow = {
      ...fill,
      window,
      tokens: Math.max(fill.tokens, window),
      ...(contextWindow && { model: model.id }),
    };
    if (context.view().compacts?.(prompt.history, overflow, true))
      return [modelFailed({ error }), contextFilled(overflow)];
    error.message = `The conversation does not fit the model's context, and could not be compacted to fit. ${error.message}`;
  }
  const { session } = context.services;
  const withheld = prompt.history.images?.withhold(session, runErrorOf(failure));
  if (withheld) return [withheld, modelFailed({ error, retryAt: session.log.clock.now() })];
  const fallback = fallbackAfter(model, failure, attempt, modelAttempts);
  if (await session.shouldRetry(error, attempt, !!fallback || (retryable && attempt < modelAttempts))) {
    if (!fallback) return modelFailed({ error, retryAt: retryTime(context, failure, attempt) });
    session.warn(`${fallback.id} takes the rest of this turn, as ${model.id} is down: ${error.message}`);
    return modelFailed({ error, fallback: fallback.id });
  }
  return [modelFailed({ error }), turnFinished({ status: "failed", error })];
}
