// S6. Slow is not dead.
import { sqliteStore } from "datanet";
import { expect, onTestFinished, test } from "vitest";
import { calls, createRig, steps, until } from "./rig/rig.ts";

// On SQLite an ownership has no time-out, so ten hours stand for ten of them.
test("S6: a worker that looks for abandoned work never takes a session whose tool is only slow", async () => {
  const finish = Promise.withResolvers();
  const rig = createRig({ script: steps(calls("work")), tools: { work: { run: () => finish.promise } } });
  const owner = await rig.start();
  const running = owner.run("Work.");
  await until(() => rig.runs().length === 1);
  const store = sqliteStore(rig.path);
  onTestFinished(() => store.close());
  const following = (await rig.open()).resume();

  for (let hour = 0; hour < 10; hour++) {
    rig.clock.advance(3_600_000);
    await owner.advance(3_600_000);
    expect(await store.list()).toMatchObject([{ id: "scenario", owned: true }]);
    expect(await store.own("scenario", () => {})).toBeUndefined();
  }
  finish.resolve("Worked.");
  expect(await Promise.all([running, following])).toMatchObject([{ status: "completed" }, { status: "completed" }]);
  expect(await rig.facts("call/settled")).toMatchObject([{ data: { text: "Worked." } }]);
  expect(rig.runs()).toHaveLength(1);
});
