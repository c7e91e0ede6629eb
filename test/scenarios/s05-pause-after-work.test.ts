// S5. Pause after work is done.
import { expect, test } from "vitest";
import { call, createCrew, deputy, give, heardBy } from "./rig/crew.ts";
import { results } from "./rig/rig.ts";

test.each([true, false])("a child's work before an approval is never done again (waited for: %s)", async (wait) => {
  const rig = createCrew(
    { coordinator: [[deputy("child"), give("child", "Work.", wait)]], child: [call("x"), call("y"), "Both ran."] },
    { tools: { x: {}, y: { approval: true } } },
  );
  const { status, approvals } = await (await rig.start()).run("Go.");
  expect({ status, approvals }).toMatchObject({ status: "waiting", approvals: [{ agent: "child", tool: "y" }] });

  const team = await rig.restart();
  await team.approve(approvals[0].id);
  expect(await team.resume()).toMatchObject({ status: "completed" });
  for (const task of ["One.", "Two."]) expect(await team.run(task)).toMatchObject({ status: "completed" });

  expect(rig.runs().map(({ name }) => name)).toEqual(["x", "y"]);
  expect(results(await team.messages("child")).map(({ text }) => text)).toEqual(["x ran", "y ran"]);
  expect((await rig.facts("wait/opened")).filter(({ data }) => data.kind === "approval")).toHaveLength(1);
  expect((await heardBy(team)).filter((text) => text.includes("Both ran."))).toHaveLength(1);
  expect(new Set(rig.requests.map((request) => JSON.stringify(request.messages))).size).toBe(rig.requests.length);
});
