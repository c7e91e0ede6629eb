import { choices, DataNetError, parse } from "@datanet/core";
import * as z from "zod";
import { optionalBudget } from "../components/budget.ts";
import { compact } from "../components/compact.ts";
import { codingScheduler } from "../components/infer.ts";
import { system } from "../components/system.ts";
import { tools } from "../components/tools.ts";
import type { LoopComponent } from "./view.ts";

const DEFAULT_COMPONENTS = ["system", "tools", "budget", "compact", "infer"];

/** Which components make an agent's loop, and their limits. */
export const Recipe = z.strictObject({
  components: z.array(z.string()).default(DEFAULT_COMPONENTS),
  /** The most replies in one turn. */
  stepLimit: z.int().positive().optional(),
  /** How often one request is tried. 5 by default. */
  modelAttempts: z.int().positive().optional(),
  /** The share of the context at which compaction starts. 0.8 by default. */
  compactAt: z.number().positive().max(1).optional(),
  compactAttempts: z.int().positive().optional(),
});
export type Recipe = z.input<typeof Recipe>;

/** The components of a loop, under the name that the log records. */
export interface LoopTree {
  name: string;
  components: readonly LoopComponent[];
}

const BUILT_IN = new Map<string, (recipe: Recipe) => LoopComponent>([
  ["system", () => system()],
  ["tools", () => tools()],
  ["budget", ({ stepLimit }) => optionalBudget(stepLimit)],
  ["compact", ({ compactAt, compactAttempts }) => compact({ at: compactAt, attempts: compactAttempts })],
  ["infer", codingScheduler],
]);

/** The tree that a recipe describes. It refuses an unknown or repeated component, and a list with no scheduler. */
export function treeOf(given: unknown): LoopTree {
  const recipe = parse(
    Recipe,
    Array.isArray(given) ? { components: given } : (given ?? {}),
    "invalid-recipe",
    "The recipe",
  );
  const refuse = (problem: string) => new DataNetError("invalid-recipe", `The recipe ${problem}`);
  const components = recipe.components.map((name, index) => {
    const build = BUILT_IN.get(name);
    if (!build) throw refuse(`has an unknown component "${name}". ${choices(name, BUILT_IN.keys())}`);
    if (recipe.components.indexOf(name) !== index) throw refuse(`lists "${name}" twice.`);
    return build(recipe);
  });
  if (!recipe.components.includes("infer")) throw refuse('has no scheduler. Add "infer".');
  return { name: "recipe", components };
}
