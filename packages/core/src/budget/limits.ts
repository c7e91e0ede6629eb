import * as z from "zod";

/** Stands for a limit of `Infinity`, which JSON cannot hold. */
export const NO_LIMIT = Number.MAX_SAFE_INTEGER;

const limit = (schema: z.ZodNumber) =>
  z.preprocess((value) => (value === Infinity ? NO_LIMIT : value), schema).optional();

/** The budget of one task, for an agent and all that it manages. */
export const Limits = z.strictObject({
  /** Model calls, retries and summaries included. */
  steps: limit(z.int().nonnegative()),
  toolCalls: limit(z.int().nonnegative()),
  tokens: limit(z.int().nonnegative()),
  /** In US dollars. The model must have a price. */
  cost: limit(z.number().nonnegative()),
  /** Time spent working. Time spent parked or dead is free. */
  seconds: limit(z.number().nonnegative()),
  /** Agents below this one, at any depth. */
  agents: limit(z.int().nonnegative()),
  /** Levels of agents below this one. */
  depth: limit(z.int().nonnegative()),
});
export type Limits = z.output<typeof Limits>;

/** Fills in the limits of an agent that has no manager. Calls and tokens follow `steps`, so raising that is enough. */
export function withDefaults(limits: Limits): Limits {
  const { steps = 500 } = limits;
  const { toolCalls = Math.max(steps, 500) * 10, tokens = Math.max(steps, 500) * 200_000 } = limits;
  const { seconds = 12 * 3600, agents = 100, depth = 5, cost } = limits;
  return { steps, toolCalls, tokens, seconds, agents, depth, cost };
}

/** `later` over `earlier`, field by field. */
export function override(earlier: Limits = {}, later: Limits = {}): Limits {
  return { ...earlier, ...Object.fromEntries(Object.entries(later).filter(([, value]) => value !== undefined)) };
}
