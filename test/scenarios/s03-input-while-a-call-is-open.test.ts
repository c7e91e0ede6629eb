// S3. Input between a call and its result.
import { defineCapability } from "datanet";
import { expect, test } from "vitest";
import { calls, createRig, steps, until } from "./rig/rig.ts";

// The note is added when the first call ends, while the second is still open.
const notes = defineCapability({
  id: "notes",
  on: { "tool/result": ({ tool }) => (tool === "look" ? { context: "A note." } : undefined) },
});

test.each(["running", "awaiting approval"])("input waits for the result of a call that is %s", async (state) => {
  const finish = Promise.withResolvers();
  const work = { approval: state !== "running", run: () => finish.promise };
  const rig = createRig({ script: steps(calls("look", "work")), tools: { look: {}, work } });
  const agent = await rig.open({ capabilities: [notes] });
  let running = agent.run("Work.");
  await until(async () => (await rig.facts("message/sent")).length === 1);
  await agent.send("A message.");

  if (work.approval) {
    await running;
    const { status, approvals } = await agent.resume();
    expect([status, rig.runs("work"), rig.requests.length]).toEqual(["waiting", [], 1]);
    await agent.approve(approvals[0].id);
    running = agent.resume();
  }
  finish.resolve("Worked.");
  expect(await running).toMatchObject({ status: "completed" });
  const seen = rig.requests[1].messages.slice(2).map(({ text }) => text.split("\n").at(-1));
  expect(seen).toEqual(["look ran", "Worked.", "A note.", "A message."]);
});
