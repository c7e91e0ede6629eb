import { component } from "@datanet/effect";
import { admitComponentTree, createHostRegistry, MinimalExecutor, turnStarted } from "@datanet/executor-minimal";

export * from "../../packages/datanet/test/fixture.ts";

/** A component that always offers this. */
export const offering = (output) =>
  component(
    () => undefined,
    (state) => state,
    () => output,
  );

/** A component that offers one action in each turn. */
export const eachTurn = (run, fields = {}) =>
  component(
    () => 0,
    (_, { position }) => position,
    (turn) => ({ actions: turn ? [{ key: `own/${turn}`, run, ...fields }] : [] }),
    { reads: [turnStarted] },
  );

/** The options for an agent that runs the components that `build` gives. */
export const onTree = (build, name = "custom") => ({
  executors: [new MinimalExecutor({ assembler: { assemble: (config) => admitComponentTree(name, build(config)) } })],
});

/** The default recipe with these entries after `tools`. */
export const recipeWith = (...names) => ["system", "tools", ...names, "budget", "compact", "infer"];

/** The options for an agent whose recipe lists each of these host components. */
export const hosting = (components) => ({
  recipe: recipeWith(...Object.keys(components).map((id) => `host:${id}`)),
  executors: [new MinimalExecutor({ registry: createHostRegistry({ components }) })],
});
