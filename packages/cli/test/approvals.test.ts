import { expect } from "vitest";
import { call, expectRefusal, shell, test, user } from "./user.ts";

test("parks with exit code 3, and runs the call once after an approval from another process and a resume", async () => {
  const me = await user([shell("echo >> ran")]);
  const parked = await me.json(["run", "Go", "--id", "a"]);
  const approval = { id: expect.any(String), agent: "main", tool: "shell", input: { command: "echo >> ran" } };
  expect(parked).toMatchObject({ code: 3, json: { status: "waiting", approvals: [approval] } });
  expect(parked.stderr).toContain(`datanet approve a ${parked.json.approvals[0].id}\n`);
  expect((await me.run(["resume", "a"])).code).toBe(3);

  expect(await me.run(["approve", "a"])).toMatchObject({ code: 0, stderr: expect.stringContaining("resume a") });
  expect(me.read("ran")).toBeUndefined();
  expectRefusal(await me.run(["deny", "a", parked.json.approvals[0].id]), 2, "already decided: approved");

  const env = { DATANET_MODEL: undefined, DATANET_BASE_URL: undefined };
  expect(await me.run(["resume", "a"], { env })).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(me.read("ran")).toBe("\n");
});

test("lists waiting calls in the model's order, decides only the one named, and passes on a denial's reason", async () => {
  const edit = call("edit_file", { path: "a.txt", old: "one", new: "two" });
  const me = await user([{ calls: [...edit.calls, ...shell("touch ran").calls] }]);
  me.write("a.txt", "one\n");
  const { json, stderr } = await me.json(["run", "Go", "--id", "a"]);
  expect(json.approvals.map(({ tool }) => tool)).toEqual(["edit_file", "shell"]);
  expect(stderr).toContain("│ -one\n│ +two\n");
  expectRefusal(await me.run(["approve", "a"]), 2, "2 calls wait");
  expectRefusal(await me.run(["approve", "a", json.approvals[1].id, "a0"]), 2, '"a0"');
  const denied = await me.json(["deny", "a", json.approvals[1].id, "--reason", "Not today"]);
  expect(denied.json.approvals).toEqual([json.approvals[0]]);

  expect((await me.run(["resume", "a", "--yes"])).code).toBe(0);
  expect([me.read("a.txt"), me.read("ran")]).toEqual(["two\n", undefined]);
  expect(me.results()[1]).toContain("Not today");
});

test('--allow "shell:npm test" lets that command through, and no chain that holds it', async () => {
  const chains = ["npm test && touch x", "npm test; touch x", "npm test\ntouch x", "npm test $(touch x)"];
  const me = await user([shell("npm test"), { calls: chains.flatMap((chain) => shell(chain).calls) }]);
  me.write("package.json", JSON.stringify({ scripts: { test: "echo >> tested" } }));
  const env = { npm_config_update_notifier: "false", npm_config_offline: "true" };
  const { code, json } = await me.json(["run", "Go", "--allow", "shell:npm test"], { env });
  expect([code, me.read("tested"), me.read("x")]).toEqual([3, "\n", undefined]);
  expect(json.approvals.map(({ input }) => input.command)).toEqual(chains);
});
