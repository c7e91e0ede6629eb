import assert from "node:assert/strict";
import { createReadStream } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createAgent, exportNetwork, forkNetwork, importNetwork } from "datanet";
import { echoAgent } from "../rig/echo.mjs";
import { ofFacts, storeIn } from "./inputs.mjs";
import { complete, echoing } from "./script.mjs";

const copying = (work) => ({
  ...ofFacts,
  async run({ size, given, dir, timed }) {
    assert.ok((await timed(() => work(given, dir))) >= size, "all the facts are copied");
  },
});

export const workloads = {
  compaction: {
    unit: "steps in a context of 16,000 tokens",
    usual: 500,
    async run({ size, dir, timed }) {
      const stepper = echoing(size, "word ".repeat(200));
      const generate = (request) =>
        request.tools.length > 0 ? stepper.generate(request) : { text: "So far, echoes." };
      const [store, model] = [storeIn(dir), { id: "scripted", contextWindow: 16_000, generate }];
      await using agent = await createAgent({ store, ...echoAgent({ model }) });
      await timed(() => complete(agent, "Go"));
      assert.ok((await store.query("history/compacted")).length > size / 50, "it compacts again and again");
    },
  },
  fork: copying(async (given, dir) => {
    return (await forkNetwork(storeIn(given), "long", { as: "copy", into: storeIn(dir) })).origin.position;
  }),
  export: copying(async (given) => {
    let lines = 0;
    for await (const _ of exportNetwork(storeIn(given), "long")) lines++;
    return lines;
  }),
  import: copying(async (given, dir) => {
    const lines = createInterface({ input: createReadStream(join(given, "export.jsonl")) });
    return (await importNetwork(storeIn(dir), lines)).origin.position;
  }),
};
