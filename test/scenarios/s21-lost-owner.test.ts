// S21. Taking over from a lost owner.
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { calls, createRig, steps, until } from "./rig/rig.ts";

async function ownerInsideTool() {
  const finish = Promise.withResolvers();
  const rig = createRig({ script: steps(calls("work")), tools: { work: { run: () => finish.promise } } });
  const owner = await rig.start();
  void owner.run("Work.");
  await until(() => rig.runs().length === 1);
  return { rig, owner, finish: finish.resolve };
}

// Ownership is a lock on a file, so a process id that is used again has no part in it.
test("a process that follows the owner takes over when that is killed, with its clock standing still", async () => {
  const { rig, owner } = await ownerInsideTool();
  const following = (await rig.open()).resume();
  await until(async () => (await rig.facts("run/resumed")).length === 1);
  await owner.kill();
  expect(await following).toMatchObject({ status: "completed" });
  expect(await rig.facts("call/settled")).toMatchObject([{ data: { error: "interrupted" } }]);
  expect(rig.runs()).toHaveLength(1);
});

test("a frozen owner keeps the session, and finishes its call when it wakes", async () => {
  const { rig, owner, finish } = await ownerInsideTool();
  owner.signal("SIGSTOP");
  const before = await rig.facts();
  const following = (await rig.open()).resume();
  rig.clock.advance(3_600_000);
  await sleep(300);
  expect(await rig.facts()).toEqual(before);

  owner.signal("SIGCONT");
  finish("Worked.");
  expect(await following).toMatchObject({ status: "completed" });
  expect(await rig.facts("call/settled")).toMatchObject([{ data: { text: "Worked." } }]);
  expect(rig.runs()).toHaveLength(1);
});
