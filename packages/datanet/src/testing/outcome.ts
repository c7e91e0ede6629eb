import { inspect, isDeepStrictEqual } from "node:util";
import { callSettled, type RunResult } from "@datanet/core";
import { detachedSettled } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";

/** What is compared between a run that was killed and one that was not. */
export interface Outcome {
  ending: Pick<RunResult, "status" | "text" | "output" | "verified"> & { error: string | undefined };
  /** How often each effect happened, by its text. */
  effects: Map<string, number>;
  /** Whether the model was told that the outcome of a call is unknown. */
  isUnknown: boolean;
}

const WHOLE = { depth: null, maxArrayLength: null, maxStringLength: null, breakLength: Infinity, compact: true };
const shown = (value: unknown) => inspect(value, { ...WHOLE, sorted: true });
const times = (count: number) => (count === 1 ? "once" : `${count} times`);

/** The outcome of a run that has ended. */
export function outcomeOf(result: RunResult, happened: readonly unknown[], facts: readonly Fact[]): Outcome {
  const { status, text, output, verified, error } = result;
  const effects = new Map<string, number>();
  for (const effect of happened.map(shown)) effects.set(effect, (effects.get(effect) ?? 0) + 1);
  const isUnknown = facts.some(
    (fact) => (callSettled.is(fact) || detachedSettled.is(fact)) && fact.data.error === "interrupted",
  );
  return { ending: { status, text, output, verified, error: error?.message }, effects, isUnknown };
}

/** How an outcome differs. After an unknown outcome a model may rightly go another way, but it must not fail or repeat. */
export function faultsOf({ ending, effects, isUnknown }: Outcome, expected: Outcome): string[] {
  const faults: string[] = [];
  for (const effect of new Set([...effects.keys(), ...expected.effects.keys()])) {
    const [count, wanted] = [effects.get(effect) ?? 0, expected.effects.get(effect) ?? 0];
    if (isUnknown ? count <= Math.max(wanted, 1) : count === wanted) continue;
    const kind = count < wanted ? "lost" : wanted > 0 ? "repeated" : "new";
    faults.push(`${kind} effect ${effect}: it happened ${times(count)}, and should have ${times(wanted)}`);
  }
  if (ending.status === "failed") return [...faults, `it failed: ${ending.error}`];
  for (const field of isUnknown ? [] : (["status", "text", "output", "verified"] as const)) {
    const [found, wanted] = [ending[field], expected.ending[field]];
    if (!isDeepStrictEqual(found, wanted))
      faults.push(`another ${field}: ${shown(found)} in place of ${shown(wanted)}`);
  }
  return faults;
}
