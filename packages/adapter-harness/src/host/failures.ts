import type { ModelErrorCode, RunError } from "@datanet/core";
import type { LlmFailure } from "@deepseek-ai/dsh-llm";
import type { Refusal } from "../bridge/protocol.ts";

/** Harness's code for a reply that reached the limit on its length. */
export const CUT_OFF = "MAX_TOKENS";

const CODES: Record<string, ModelErrorCode> = {
  AUTH: "auth",
  INVALID_CREDENTIAL: "auth",
  MISSING_CREDENTIAL: "auth",
  INVALID_REQUEST: "bad-request",
  CONTEXT_WINDOW_EXCEEDED: "context-overflow",
  EMPTY_RESPONSE: "incomplete",
  [CUT_OFF]: "incomplete",
  STREAM_CLOSED: "incomplete",
  MALFORMED_RESPONSE: "incomplete",
  CONTENT_FILTER: "incomplete",
  QUOTA: "quota",
  RATE_LIMIT: "rate-limit",
  SERVER: "server",
  INSUFFICIENT_SYSTEM_RESOURCE: "server",
  TRANSPORT: "unreachable",
  TIMEOUT: "unreachable",
};

/** Harness retries these, and no others. */
const RETRIED = ["EMPTY_RESPONSE", "RATE_LIMIT", "SERVER", "TRANSPORT", "TIMEOUT"];

/** One of Harness's failures as a run's error. One that came of a model object's `refusal` keeps that code. */
export const errorOf = ({ code, message }: LlmFailure, refusal?: Refusal): RunError => ({
  code: refusal?.code ?? CODES[code] ?? "failed",
  // In the built-in client's words, by which capabilities know it.
  message: code === "EMPTY_RESPONSE" && !refusal ? `The model gave an empty reply: ${message}` : message,
});

/** A model object's refusal, under the code that makes Harness retry, compact or give up. */
export function failureOf({ code, message, retryable, retryAfterMs }: Refusal): LlmFailure {
  const fitting = Object.keys(CODES).find((its) => CODES[its] === code && RETRIED.includes(its) === retryable);
  return {
    code: fitting ?? (retryable ? "SERVER" : "INVALID_REQUEST"),
    message: message || code,
    ...(retryAfterMs && { providerRetryAfterMs: retryAfterMs }),
  };
}
