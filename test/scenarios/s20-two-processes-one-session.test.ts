// S20. Two processes, one session.
import { expect, test } from "vitest";
import { calls, createRig, steps, until } from "./rig/rig.ts";

test("a second process reads without writing, and its task waits for the owner's", async () => {
  const finish = Promise.withResolvers();
  const rig = createRig({
    script: steps(calls("work"), "One.", "Two."),
    tools: { work: { run: () => finish.promise } },
  });
  const first = (await rig.start()).run("First.");
  await until(() => rig.runs().length === 1);

  const before = await rig.facts();
  const other = await rig.open();
  expect(await other.messages()).toMatchObject([{ text: "First." }, { calls: [{ name: "work" }] }]);
  expect(await rig.facts()).toEqual(before);

  const second = other.run("Second.");
  await until(async () => (await rig.facts("run/requested")).length === 2);
  finish.resolve("Worked.");
  expect(await Promise.all([first, second])).toMatchObject([{ text: "One." }, { text: "Two." }]);

  const positions = (await rig.facts()).map(({ position }) => position);
  expect(positions).toEqual(positions.map((_, index) => index + 1));
  const reopened = await (await rig.restart()).messages();
  expect(reopened.map(({ text }) => text)).toEqual(["First.", "", "Worked.", "One.", "Second.", "Two."]);
});
