import { copyJson, isObject, isStorable, type Json, messageOf } from "@datanet/effect";
import type { Reservation } from "../budget/budget.ts";
import type { Session } from "../executor/executor.ts";
import { type Model, ModelError, type ModelReply, type TokenUsage } from "./model.ts";

/** The most that one reply may hold, in characters. Far above any model's output cap. */
export const LARGEST_REPLY = 16 * 2 ** 20;
/** The most tool calls that one reply may make. */
export const MOST_CALLS = 10_000;

// By hand, since this runs at every step, where a schema costs a tenth of the time.

type Unknown<Shape> = { [Field in keyof Shape]?: unknown };

function refuse(field: string, problem: string): never {
  throw new Error(field ? `${field}: ${problem}` : problem);
}

const objectAt = (field: string, value: unknown): object =>
  isObject(value) ? value : refuse(field, "expected object");

function textAt(field: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value !== "string") return refuse(field, "expected string");
  return value.length <= LARGEST_REPLY ? value : refuse(field, `is longer than ${LARGEST_REPLY} characters`);
}

/** As a log would give it back, so without `undefined`. */
function jsonAt(field: string, value: unknown): Json {
  if (isStorable(value)) return copyJson(value);
  let json: unknown;
  try {
    json = JSON.parse(JSON.stringify(value));
  } catch (error) {
    refuse(field, `is not JSON: ${messageOf(error)}`);
  }
  return isStorable(json) ? json : refuse(field, "nests too deep");
}

function callAt(value: unknown, index: number): ModelReply["calls"][number] {
  const field = `calls.${index}`;
  const { id, name, input = {}, replay } = objectAt(field, value) as Unknown<ModelReply["calls"][number]>;
  const call: ModelReply["calls"][number] = {
    id: textAt(`${field}.id`, id),
    name: textAt(`${field}.name`, name) || refuse(`${field}.name`, "expected string that is not empty"),
    input: jsonAt(`${field}.input`, input),
  };
  if (replay !== undefined) call.replay = jsonAt(`${field}.replay`, replay);
  return call;
}

const OPTIONAL_COUNTS = ["cachedTokens", "cacheWriteTokens", "totalTokens"] as const;
const isCount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0;

/** A count that makes no sense would stay in the budget for good, and an estimate is better. */
function usageOf(value: unknown): TokenUsage | undefined {
  const { inputTokens, outputTokens, ...optional } = (value ?? {}) as Unknown<TokenUsage>;
  if (!isCount(inputTokens) || !isCount(outputTokens)) return undefined;
  const usage: TokenUsage = { inputTokens, outputTokens };
  for (const field of OPTIONAL_COUNTS) {
    const count = optional[field];
    if (isCount(count)) usage[field] = count;
    else if (count !== undefined) return undefined;
  }
  return usage;
}

/** What any model returned, as a reply that is safe to store. Absent fields are filled in. */
export function storableReply(model: Model, returned: unknown): ModelReply {
  try {
    const { text, calls: given, reasoning, replay, usage, warning } = objectAt("", returned) as Unknown<ModelReply>;
    const calls = given ?? [];
    if (!Array.isArray(calls)) refuse("calls", "expected array");
    if (calls.length > MOST_CALLS) refuse("calls", `there are more than ${MOST_CALLS}`);
    return {
      text: textAt("text", text) ?? "",
      calls: Array.from(calls, callAt),
      reasoning: textAt("reasoning", reasoning),
      replay: replay === undefined ? undefined : jsonAt("replay", replay),
      usage: usageOf(usage),
      warning: textAt("warning", warning),
    };
  } catch (error) {
    const message = `${model.id} gave a malformed reply: ${messageOf(error)}`;
    throw new ModelError("incomplete", message, { partial: { text: "" } });
  }
}

/** Checks and charges what a model returned. It throws for a malformed reply, and gives an error for an empty one. */
export function acceptReply(
  session: Session,
  reservation: Reservation,
  model: Model,
  returned: unknown,
): ModelReply | ModelError {
  const reply = storableReply(model, returned);
  reservation.charge(reply);
  if (reply.warning) session.warn(reply.warning);
  if (reply.text.trim() || reply.calls.length > 0) return reply;
  return new ModelError("incomplete", `${model.id} gave an empty reply.`, { retryable: true });
}
