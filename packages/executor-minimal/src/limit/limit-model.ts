import {
  type Delta,
  type Message,
  type Model,
  ModelError,
  type ModelRequest,
  parse,
  type TokenUsage,
  unlessAborted,
} from "@datanet/core";
import { tokensIn, totalTokensOf } from "@datanet/core/internal";
import { type Clock, systemClock } from "@datanet/effect";
import * as z from "zod";
import { lengthOf } from "../loop/history.ts";
import { Line } from "./line.ts";
import { traitsOf } from "./traits.ts";

/** After this many refusals a request loses its place, in case it is itself the cause and holds up the others. */
const REFUSALS_AHEAD = 3;

/** What all who use one model object keep to, together. */
export interface ModelLimits {
  /** Requests at once. */
  concurrency?: number | undefined;
  /** Requests in any minute. */
  rpm?: number | undefined;
  /** Tokens in any minute, input and output. A request counts as an estimate until its usage is known. */
  tpm?: number | undefined;
  /** How long to wait out an endpoint that only refuses. Ten minutes by default. */
  maxWaitMs?: number | undefined;
  clock?: Clock | undefined;
}

const Limits = z.strictObject({
  concurrency: z.int().positive().default(Infinity),
  rpm: z.int().positive().optional(),
  tpm: z.int().positive().optional(),
  maxWaitMs: z.number().nonnegative().default(600_000),
  clock: z
    .custom<Clock>((clock) => typeof (clock as Clock | null)?.at === "function", "expected a clock")
    .default(() => systemClock),
});

/** The same model, whose requests wait their turn. They also wait out the endpoint's own rate limit, as one attempt. */
export function limitModel(model: Model, limits: ModelLimits = {}): Model {
  const traits = traitsOf(model, "limitModel");
  const options = parse(Limits, limits, "invalid-model", `The limits of ${model.id}`);
  const line = new Line(options);

  function gaveUp({ message }: ModelError): ModelError {
    const advice = "Check the account's quota, lower rpm or tpm, or raise maxWaitMs.";
    const problem = `The rate limit of ${model.id} does not lift within ${options.maxWaitMs / 1000} s.`;
    return new ModelError("rate-limit", `${problem} ${advice} Its last answer: ${message}`, { retryable: false });
  }

  const generate: Model["generate"] = async (request, { signal, onDelta }) => {
    const estimate = options.tpm ? estimateOf(request) : 0;
    let waited = 0;
    let next = line.enter(estimate, signal, false);
    for (let refusals = 1; ; refusals++) {
      const turn = await next;
      let used: number | undefined;
      const show = (delta: Delta) => {
        turn.accept();
        onDelta(delta);
      };
      try {
        signal.throwIfAborted();
        const reply = await unlessAborted(Promise.resolve(model.generate(request, { signal, onDelta: show })), signal);
        turn.accept();
        used = totalOf(reply?.usage);
        return reply;
      } catch (error) {
        if (!(error instanceof ModelError)) throw error;
        const { retryable, retryAfterMs, partial } = error.details;
        used = partial ? totalOf(partial.usage) : 0;
        if (error.code !== "rate-limit" || !retryable) throw error;
        waited += turn.refuse(retryAfterMs);
        // A reply that had begun was paid for, so the loop must log and charge it.
        if (partial) throw error;
        if (line.isHopeless) line.dismiss(gaveUp(error));
        if (line.isHopeless || waited > options.maxWaitMs) throw gaveUp(error);
        next = line.enter(estimate, signal, refusals < REFUSALS_AHEAD);
      } finally {
        turn.end(used);
      }
    }
  };
  return { ...traits, generate };
}

function totalOf(usage: TokenUsage | undefined): number | undefined {
  const total = usage && totalTokensOf(usage);
  return Number.isSafeInteger(total) ? total : undefined;
}

/** How much of each history has been measured, so that a request costs the same however long that is. */
const measured = new WeakMap<readonly Message[], { count: number; characters: number }>();

function estimateOf({ system, tools, messages, tail }: ModelRequest): number {
  let { count, characters } = measured.get(messages) ?? { count: 0, characters: 0 };
  for (const message of messages.slice(count)) characters += lengthOf(message);
  measured.set(messages, { count: messages.length, characters });
  return tokensIn(system.length + JSON.stringify(tools).length + characters + tail.length);
}
