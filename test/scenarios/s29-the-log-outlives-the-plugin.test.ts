// S29. The log outlives the plugin.
import { expect, test } from "vitest";
import { calls, createRig, results, steps } from "./rig/rig.ts";

const setup = new URL("../packs/with-tally.ts", import.meta.url).href;

test("S29: a session goes on without a plugin, which finds its state when it is back", async () => {
  const rig = createRig({
    script: steps(calls("count", "count"), "Two.", calls("count"), "Gone.", calls("count"), "Three."),
  });
  await (await rig.start({ setup })).run("Count twice.");
  const written = await rig.facts("tally/counted");
  expect(written).toHaveLength(2);

  const without = await rig.restart();
  expect(await without.run("Count again.")).toMatchObject({ status: "completed", text: "Gone." });
  expect(results(await without.messages()).at(-1).text).toContain('"count" is unavailable');
  expect(await rig.facts("tally/counted")).toEqual(written);

  const back = await rig.restart({ setup });
  expect(await back.run("And again.")).toMatchObject({ status: "completed", text: "Three." });
  expect(rig.requests.slice(-2).map(({ tail }) => tail)).toEqual(["Tally: 2", "Tally: 3"]);
});
