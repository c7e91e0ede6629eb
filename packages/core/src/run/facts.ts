import { DataNetError, defineFact, Json, messageOf } from "@datanet/effect";
import * as z from "zod";
import { Limits } from "../budget/limits.ts";
import { Permissions } from "../gate/permissions.ts";
import { Images } from "../model/image.ts";

const agent = z.string();

/** Why a run failed. `limit` names the budget that it reached. */
export const RunError = z.object({ code: z.string(), message: z.string(), limit: z.string().optional() });
export type RunError = z.infer<typeof RunError>;

/** Whatever was thrown, as a run's error. */
export const runErrorOf = (thrown: unknown): RunError => ({
  code: thrown instanceof DataNetError ? thrown.code : "failed",
  message: messageOf(thrown),
});

/** What a task has spent. `tokens` includes the estimates of calls that never reported, and `cost` needs a price. */
export const Usage = z.object({
  steps: z.number(),
  toolCalls: z.number(),
  tokens: z.number(),
  inputTokens: z.number(),
  outputTokens: z.number(),
  cachedTokens: z.number(),
  seconds: z.number(),
  /** How many agents it has created. */
  agents: z.number(),
  cost: z.number().optional(),
});
export type Usage = z.infer<typeof Usage>;

/** What holds for one task only. */
export const Terms = z.object({ limits: Limits.optional(), permissions: Permissions.optional() });
export type Terms = z.infer<typeof Terms>;

/** A message on its way into an agent's history. `from` is absent for the user's own. */
export const Mail = z.object({ id: z.string(), text: z.string(), from: z.string().optional(), images: Images });
export type Mail = z.infer<typeof Mail>;

/** How a run ended. `verified` is present when it had completion checks. */
export const Ending = z.object({
  status: z.enum(["completed", "failed", "cancelled"]),
  text: z.string(),
  output: Json.optional(),
  verified: z.boolean().optional(),
  error: RunError.optional(),
  usage: Usage,
});
export type Ending = z.infer<typeof Ending>;

/** Joins the agent's queue. Runs with the same `task` share one budget; by default each is a task of its own. */
export const runRequested = defineFact(
  "run/requested",
  Terms.extend({
    agent,
    id: z.string(),
    task: z.string().optional(),
    /** The agent that asks, and the run that it is in. The user's own has neither. */
    from: z.string().optional(),
    parent: z.string().optional(),
    input: z.string().optional(),
    images: Images,
    context: Json.optional(),
  }),
);

/** A process has begun a stretch of work on the first run of the queue. `opening` names its copy of the network. */
export const runStarted = defineFact(
  "run/started",
  z.object({ agent, id: z.string(), task: z.string(), opening: z.string(), managers: z.array(z.string()) }),
);

/** The run can do nothing until its waits close or it is resumed. One that is done but `for` an agent below lingers. */
export const runParked = defineFact("run/parked", z.object({ agent, for: z.string().optional() }));

/** The agent that a run lingers for has ended some work. */
export const runWoken = defineFact("run/woken", z.object({ agent, by: z.string() }));

/** The agent's turn has ended and it gets another, for mail that it has not read or to `repair` its work. */
export const runContinued = defineFact("run/continued", z.object({ agent, repair: z.boolean() }));

/** The run has failed with nothing lost: a resume goes on from the very same place. A `final` halt ends the run. */
export const runHalted = defineFact("run/halted", z.object({ agent, error: RunError, final: z.boolean().optional() }));

/** Wakes a parked or halted run, or reopens the last one if it failed. */
export const runResumed = defineFact("run/resumed", Terms.extend({ agent }));

/**
 * The first run must stop. It ends once its session is closed, and the mail in `discards` goes only then, since the
 * executor may be storing it just now.
 */
export const runCancelled = defineFact("run/cancelled", z.object({ agent, discards: z.array(z.string()) }));

/** The run has left the queue. */
export const runEnded = defineFact("run/ended", Ending.extend({ agent, id: z.string() }));

/** Enters the agent's history at its next step, and wakes it if it is idle. */
export const messageSent = defineFact("message/sent", Mail.extend({ agent }));

/** Enters the agent's history at its next step, and wakes nobody. */
export const messageLeft = defineFact("message/left", Mail.extend({ agent }));

/** A cancel came before the agent had read this. */
export const messageDiscarded = defineFact("message/discarded", Mail.extend({ agent }));

/** These messages are in the agent's history. */
export const messageRead = defineFact("message/read", z.object({ agent, ids: z.array(z.string()) }));
