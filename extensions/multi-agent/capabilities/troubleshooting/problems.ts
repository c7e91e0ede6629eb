import { defineFact, runEnded } from "@datanet/core";
import { component, type Fact } from "@datanet/effect";
import * as z from "zod";

const agent = z.string();

/** An agent has begun to work on a problem. It has one at a time. */
export const problemOpened = defineFact("problem/opened", z.object({ agent, problem: z.string() }));

/** It is about to try this on its open problem. */
export const fixTried = defineFact("fix/tried", z.object({ agent, fix: z.string() }));

/** Its open problem is over. */
export const problemClosed = defineFact(
  "problem/closed",
  z.object({ agent, outcome: z.enum(["resolved", "deferred"]), note: z.string() }),
);

/** A call, known by its digest, has failed with this digest, or with none has stopped failing. */
export const failureNoted = defineFact(
  "failure/noted",
  z.object({ agent, call: z.string(), failure: z.string().optional() }),
);

/** One agent's troubles. */
export interface Troubles {
  open?: { problem: string; fixes: string[] } | undefined;
  /** The problems that it has deferred in its present run. */
  deferred: Set<string>;
  /** How often in a row each call of its present run has failed in the same way. */
  failing: Map<string, { failure: string; times: number }>;
}

/** Two texts that differ only in case or spacing name the same problem. */
export const sameness = (problem: string) => problem.toLowerCase().replace(/\s+/g, " ").trim();

function step(troubles: Troubles, fact: Fact): void {
  const { open, deferred, failing } = troubles;
  if (problemOpened.is(fact)) troubles.open = { problem: fact.data.problem, fixes: [] };
  else if (fixTried.is(fact)) open?.fixes.push(fact.data.fix);
  else if (problemClosed.is(fact)) {
    if (open && fact.data.outcome === "deferred") deferred.add(sameness(open.problem));
    troubles.open = undefined;
  } else if (failureNoted.is(fact)) {
    const { call, failure } = fact.data;
    const before = failing.get(call);
    if (failure === undefined) failing.delete(call);
    else failing.set(call, { failure, times: before?.failure === failure ? before.times + 1 : 1 });
  }
}

/** Each agent's {@link Troubles}. A new run starts afresh, apart from a problem that is still open. */
export const problems = component(
  () => new Map<string, Troubles>(),
  (all, fact) => {
    const { agent } = fact.data as { agent: string };
    const known = all.get(agent);
    if (runEnded.is(fact) && !known) return all;
    const troubles =
      known && !runEnded.is(fact) ? known : { open: known?.open, deferred: new Set<string>(), failing: new Map() };
    step(troubles, fact);
    return all.set(agent, troubles);
  },
  undefined,
  { name: "problems", reads: [problemOpened, fixTried, problemClosed, failureNoted, runEnded] },
);
