// S11. A denial is final.
import { expect, test } from "vitest";
import { calls, createRig, results, steps } from "./rig/rig.ts";

const asking = { permissions: { ask: ["wipe"] } };

test.each([
  ["the run", {}, asking],
  ["the agent", asking, {}],
])("a denial stands when the rule of %s that asked for it is gone", async (_, ofAgent, ofRun) => {
  const rig = createRig({ script: steps(calls("wipe")), tools: { wipe: {} } });
  const [{ id }] = (await (await rig.start(ofAgent)).run("Wipe.", ofRun)).approvals;

  const agent = await rig.kill().then(rig.open);
  expect(await agent.resume()).toMatchObject({ status: "waiting", approvals: [{ id }] });
  await agent.deny(id, { by: "Ann" });
  expect(await agent.resume()).toMatchObject({ status: "completed" });
  await expect(agent.approve(id)).rejects.toMatchObject({
    code: "already-decided",
    message: expect.stringContaining("denied by Ann"),
  });
  await agent.resume();

  expect(rig.runs()).toEqual([]);
  expect(rig.requests.map(({ messages }) => results(messages))).toMatchObject([[], [{ error: "denied" }]]);
});
