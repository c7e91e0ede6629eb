// S32. Compaction that does not work.
import { ModelError } from "datanet";
import { expect, test } from "vitest";
import { crowded, isSummary } from "./rig/compaction.ts";
import { createRig, until } from "./rig/rig.ts";

const recipe = { compactAttempts: 2 };

/** Moves the clock through the pauses between attempts. */
async function hurried(rig, running) {
  const timer = setInterval(() => rig.clock.advance(1000), 2);
  return running.finally(() => clearInterval(timer));
}

test.each([
  ["fails", new ModelError("server", "Down.", { retryable: true })],
  ["is blank", " \n"],
  ["stops midway", new ModelError("incomplete", "Cut off.", { retryable: true, partial: { text: "Half of" } })],
])("a summary that %s replaces nothing, is tried up to the limit and is paid for", async (_, summary) => {
  const rig = createRig({ ...crowded(() => summary), recipe });
  const result = await hurried(rig, (await rig.open()).run("Go."));
  expect(result).toMatchObject({ status: "completed", usage: { steps: 7 } });
  expect(rig.requests.filter(isSummary)).toHaveLength(2);
  expect(await rig.facts("history/compacted")).toEqual([]);
  expect(rig.requests.at(-1).messages).toEqual((await (await rig.open()).messages()).slice(0, -1));
});

test("a restart does not renew the attempts", async () => {
  const rig = createRig({ ...crowded(() => " "), recipe });
  void (await rig.start()).run("Go.");
  await until(async () => (await rig.facts("compaction/failed")).length === 1);
  const agent = await rig.kill().then(rig.open);
  expect(await hurried(rig, agent.resume())).toMatchObject({ status: "completed" });
  expect(rig.requests.filter(isSummary)).toHaveLength(2);
  expect(rig.requests.at(-1).messages).toHaveLength(9);
});

test.each([
  ["too long", "s".repeat(5000)],
  ["never given", new ModelError("bad-request", "No.")],
])("a context that cannot fit, with a summary that is %s, ends the turn and says so", async (_, summary) => {
  const { script, ...options } = crowded(() => summary, Infinity);
  const overflows = (request) => !isSummary(request) && JSON.stringify(request.messages).length > 4500;
  const rig = createRig({
    ...options,
    recipe,
    script: (request) => (overflows(request) ? new ModelError("context-overflow", "Too long.") : script(request)),
  });
  expect(await (await rig.open()).run("Go.")).toMatchObject({
    status: "failed",
    error: { code: "context-overflow", message: expect.stringContaining("could not be compacted") },
    usage: { steps: rig.requests.length },
  });
  expect(rig.requests.filter(isSummary).length).toBeLessThanOrEqual(4);
});
