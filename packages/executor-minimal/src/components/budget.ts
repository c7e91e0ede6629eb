import { modelReplied } from "@datanet/core";
import { component } from "@datanet/effect";
import { turnStarted } from "../loop/facts.ts";
import type { LoopComponent } from "../loop/view.ts";

/** Ends a turn that has had `stepLimit` replies. The budgets of the network hold with or without it. */
export const optionalBudget = (stepLimit = Infinity): LoopComponent =>
  component(
    () => 0,
    (steps, fact) => (turnStarted.is(fact) ? 0 : steps + 1),
    (steps) => {
      if (steps < stepLimit) return {};
      const message = `The turn has reached its recipe's stepLimit of ${stepLimit}. Resume it for as many again.`;
      return { view: { stop: { code: "budget-exceeded", message, limit: "stepLimit" } } };
    },
    { name: "budget", reads: [turnStarted, modelReplied] },
  );
