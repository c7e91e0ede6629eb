// S8. The result cannot be saved.
import { sqliteStore } from "datanet";
import { expect, onTestFinished, test } from "vitest";
import { failingStore } from "./rig/failing-store.ts";
import { calls, createRig, results, steps } from "./rig/rig.ts";

test.each([
  ["before", { error: "interrupted" }],
  ["after", { text: "pay ran" }],
])("a result whose write fails %s its commit is stored once, and never earned twice", async (when, result) => {
  const rig = createRig({ script: steps(calls("pay")), tools: { pay: { approval: true } } });
  const real = sqliteStore(rig.path);
  onTestFinished(() => real.close());
  const store = failingStore(real, ({ facts }) => facts.some(({ type }) => type === "call/settled") && when);
  const agent = await rig.open({ store });
  await agent.approve((await agent.run("Pay.")).approvals[0].id);

  await expect(agent.resume()).rejects.toThrow("The disk failed.");
  expect(rig.requests).toHaveLength(1);
  expect(await agent.resume()).toMatchObject({ status: "completed" });

  expect(rig.runs()).toHaveLength(1);
  expect(await rig.facts("call/settled")).toHaveLength(1);
  expect(results(rig.requests[1].messages)).toMatchObject([result]);
  expect((await (await rig.open()).messages()).slice(0, -1)).toEqual(rig.requests[1].messages);
});
