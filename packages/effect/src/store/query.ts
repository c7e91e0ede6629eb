import type { Fact } from "../fact.ts";
import type { FactFilter } from "./store.ts";

/** The answer to a query, from any facts of the networks in its scope. */
export const answerFrom = (candidates: { network: string; fact: Fact }[], type: string, filter: FactFilter) =>
  candidates
    .filter(({ fact }) => fact.type === type && (!filter.namespace || fact.namespace === filter.namespace))
    .sort((a, b) => a.fact.time - b.fact.time)
    .slice(0, filter.limit);
