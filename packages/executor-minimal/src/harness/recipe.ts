import { choices, DataNetError, messageOf } from "@datanet/core";
import { optionalBudget } from "../components/budget.ts";
import { compact } from "../components/compact.ts";
import { codingScheduler } from "../components/infer.ts";
import { system } from "../components/system.ts";
import { tools } from "../components/tools.ts";
import { supervise } from "../loop/supervise.ts";
import type { LoopComponent } from "../loop/view.ts";
import { DEFAULT_COMPONENTS, type HarnessConfig, OWN } from "./config.ts";
import { HarnessGraph, isComponent } from "./graph.ts";
import { HOST, type HostHarnessRegistry, hostComponentId } from "./registry.ts";

const BUILT_IN = new Map<string, (config: HarnessConfig) => LoopComponent>([
  ["system", (config) => system(config.system)],
  ["tools", (config) => tools(config.tools)],
  ["budget", (config) => optionalBudget(config.stepLimit)],
  ["compact", (config) => compact(config.compact)],
  ["infer", codingScheduler],
]);

const refuse = (problem: string, cause?: unknown) =>
  new DataNetError("invalid-recipe", `The recipe ${problem}`, { cause });

/** The entries that may offer actions, and so decide what the keys in a log mean. Their order does not. */
const actorsOf = (names: readonly string[]) =>
  names
    .filter((name) => name !== "system" && name !== "budget")
    .sort()
    .join(", ");

/** Trees of built-in components follow from the recipe alone, so sessions share them. A host has few recipes. */
const shared = new Map<string, HarnessGraph>();
const MOST_SHARED = 100;

/** The tree of a recipe's list. It refuses an unknown or repeated component, and a list with no scheduler. */
export function recipeTree(config: HarnessConfig, registry?: HostHarnessRegistry): HarnessGraph {
  const { components, stepLimit, modelAttempts, compact, system, tools } = config;
  const isPlain = system === OWN.system && tools === OWN.tools && !components.some((name) => name.startsWith(HOST));
  if (!isPlain) return build(config, registry);
  const key = JSON.stringify([components, stepLimit, modelAttempts, compact]);
  const graph = shared.get(key) ?? build(config, registry);
  if (shared.size < MOST_SHARED) shared.set(key, graph);
  return graph;
}

function build(config: HarnessConfig, registry?: HostHarnessRegistry): HarnessGraph {
  const names = config.components.map((name) =>
    name.startsWith(HOST) ? hostComponentId(name.slice(HOST.length)) : name,
  );
  const repeated = names.find((name, index) => names.indexOf(name) !== index);
  if (repeated !== undefined) throw refuse(`lists "${repeated}" twice.`);
  const components = names.map((name) => {
    const component = name.startsWith(HOST) ? hosted(name, config, registry) : BUILT_IN.get(name)?.(config);
    if (component) return component;
    const known = [...BUILT_IN.keys(), ...Array.from(registry?.ids?.(config) ?? [], hostComponentId)];
    throw refuse(`has an unknown component "${name}". ${choices(name, known)}`);
  });
  if (!names.includes("infer")) throw refuse('has no scheduler. Add "infer".');
  const actors = actorsOf(names);
  return new HarnessGraph(actors === actorsOf(DEFAULT_COMPONENTS) ? "recipe" : `recipe(${actors})`, components);
}

function hosted(name: string, config: HarnessConfig, registry?: HostHarnessRegistry): LoopComponent | undefined {
  if (!registry) throw refuse(`lists "${name}", and the host has installed no registry of components.`);
  let component: unknown;
  try {
    component = registry.mount(name.slice(HOST.length), config);
  } catch (error) {
    throw refuse(`lists "${name}", which the host's registry refused: ${messageOf(error)}`, error);
  }
  if (component === undefined) return undefined;
  if (!isComponent(component)) throw refuse(`lists "${name}", for which the host's registry gave no component.`);
  return supervise(component, name);
}
