// S15. Cancel reaches everything.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ModelError } from "datanet";
import { expect, test } from "vitest";
import { call, createCrew, deputy, give, heardBy, hire, reaches } from "./rig/crew.ts";
import { until, untilAborted } from "./rig/rig.ts";

test("a cancel stops a background child, the child of one that failed, and a subprocess, for good", async () => {
  const rig = createCrew(
    {
      coordinator: [[deputy("child"), deputy("parent"), give("child", "Work.", false), give("parent", "Work.", false)]],
      child: [call("quick"), call("slow")],
      parent: [[hire("orphan"), give("orphan", "Work.", false)], new ModelError("auth", "Wrong key.")],
      orphan: [call("shell", { command: "echo $$ > pid.new && mv pid.new pid && exec sleep 600" })],
    },
    { setup: new URL("rig/shell-team.ts", import.meta.url).href, tools: { quick: {}, slow: { run: untilAborted } } },
  );
  const first = await rig.start({ cwd: rig.folder });
  const running = first.run("Go.");
  const file = join(rig.folder, "pid");
  await until(() => existsSync(file) && rig.runs("slow").length === 1);
  const pid = Number(readFileSync(file, "utf8"));
  const watcher = await rig.open();
  await reaches(watcher, "parent", "failed");
  expect(process.kill(pid, 0)).toBe(true);

  await first.cancel();
  const started = [rig.requests.length, rig.runs().length];
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
  expect(await running).toMatchObject({ status: "cancelled" });

  const second = await rig.restart({ cwd: rig.folder });
  expect(await second.resume()).toMatchObject({ status: "cancelled" });
  expect([rig.requests.length, rig.runs().length]).toEqual(started);
  const state = await watcher.state();
  const standings = ["coordinator", "child", "orphan", "parent"].map((agent) => state.standingOf(agent));
  expect(standings).toEqual(["stopped", "stopped", "stopped", "failed"]);
  expect(await heardBy(second, "child")).toContain("quick ran");
});
