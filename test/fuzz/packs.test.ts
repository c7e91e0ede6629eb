import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createRuntime, DataNetError, memoryStore } from "datanet";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "../faults/child.ts";
import { mutated, spliced } from "./mutations.ts";
import { PATIENCE, runs } from "./runs.ts";

const FILES = {
  "pack/capabilities/tally/component.json": {
    id: "tally",
    entry: "index.mjs",
    enabled: true,
    requires: [],
    resources: ["stock"],
  },
  "pack/toolboxes/counting/component.json": {
    id: "counting",
    description: "Counts",
    requires: ["tally"],
    tools: ["count"],
  },
  "pack/nodes/lead/component.json": {
    id: "lead",
    prompt: "prompt.md",
    role: { toolboxes: ["counting"], roles: ["lead"], limits: { steps: 5 } },
  },
  "pack/nodes/stock/component.json": { id: "stock", node: { kind: "value", value: { a: 1 } } },
  "pack/network_presets/shop/component.json": {
    id: "shop",
    parameters: { size: { type: "integer", default: 2, min: 1, max: 5 }, names: { type: "list", default: ["a"] } },
    topology: {
      root: "boss",
      nodes: [
        { id: "boss", kind: "agent", role: "lead" },
        { id: "s{{index}}", each: "size", template: "stock" },
      ],
      edges: [{ from: "boss", to: "s{{index}}", each: "size", access: "read" }],
    },
  },
  "pack/tool-bindings.json": { tools: { count: { capability: "tally", tool: "count" } } },
  "pack/profile.json": { components: { tally: true }, config: { tally: {} } },
  "profile.json": { components: { tally: true, counting: true }, config: { tally: {} } },
};
const CODE = `import { defineCapability, defineTool } from ${JSON.stringify(new URL("../../packages/datanet/src/index.ts", import.meta.url))};
import { z } from ${JSON.stringify(import.meta.resolve("zod"))};
const count = defineTool({ name: "count", description: "Count", input: z.object({}), run: () => 1 });
export default defineCapability({ id: "tally", config: z.object({}), tools: [count] });`;

test("an edited manifest, binding or profile mounts or gives a DataNetError", { timeout: PATIENCE }, async () => {
  const folder = scratch(onTestFinished);
  function write(name, text) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  async function mount() {
    await using runtime = await createRuntime({
      store: memoryStore(),
      packs: [join(folder, "pack")],
      profile: join(folder, "profile.json"),
    });
    await (await runtime.team({ network: "shop" })).graph.addNode({ id: "first" });
  }
  write("pack/capabilities/tally/index.mjs", CODE);
  write("pack/nodes/lead/prompt.md", "Lead.");
  for (const [name, json] of Object.entries(FILES)) write(name, JSON.stringify(json));
  await mount();

  const edits = Object.entries(FILES).map(([name, json]) =>
    fc.tuple(
      fc.constant(name),
      fc.oneof(
        mutated(json).map((value) => JSON.stringify(value)),
        spliced(JSON.stringify(json, null, 1)),
      ),
    ),
  );
  let refused = 0;
  const property = fc.asyncProperty(fc.oneof(...edits), async ([name, text]) => {
    write(name, text);
    await mount()
      .catch((error) => {
        if (!(error instanceof DataNetError)) throw error;
        refused++;
      })
      .finally(() => write(name, JSON.stringify(FILES[name])));
  });
  await fc.assert(property, runs(600));
  expect(refused).toBeGreaterThan(100);
});
