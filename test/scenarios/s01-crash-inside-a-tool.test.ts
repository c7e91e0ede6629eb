// S1. Crash inside a tool.
import { expect, test } from "vitest";
import { calls, createRig, never, results, steps, until } from "./rig/rig.ts";

test.each(["resume", "run"])("a tool cut off by a crash is settled once as unknown, found by %s", async (how) => {
  const rig = createRig({ script: steps(calls("deploy")), tools: { deploy: { run: never } } });
  void (await rig.start()).run("Deploy.");
  await until(() => rig.runs().length === 1);

  const second = await rig.restart();
  await (how === "resume" ? second.resume() : second.messages());
  const third = await rig.restart();
  expect(await third.run("What happened?")).toMatchObject({ status: "completed" });

  expect(await rig.facts("call/settled")).toHaveLength(1);
  expect(results(rig.requests.at(-1).messages)).toMatchObject([
    { error: "interrupted", text: expect.stringContaining("unknown") },
  ]);
  expect(rig.runs()).toHaveLength(1);
  expect(await rig.info()).toMatchObject({ status: "completed", owned: false });
});
