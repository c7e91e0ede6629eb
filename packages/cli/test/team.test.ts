import { mkdirSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { call, expectRefusal, HELD, isRunning, shell, test, until, user } from "./user.ts";

const NO_VARIABLES = { DATANET_MODEL: undefined, DATANET_BASE_URL: undefined };
const all = (...replies) => ({ calls: replies.flatMap(({ calls }) => calls) });
const hire = (name, role = "worker") => call("create_agent", { name, role });
const job = (agent) => call("call_agent", { agent, task: `Job of ${agent}` });

/** Each agent's replies by its name, which its job holds. After them it says that it is done. */
const team = (replies) =>
  user(({ messages }) => {
    const agent = /Job of (\S+)/.exec(messages[1].content)?.[1] ?? "root";
    const step = messages.filter(({ role }) => role === "assistant").length;
    return replies[agent]?.[step] ?? { text: `${agent} is done.` };
  });
const START = ["run", "Go", "--id", "a", "--team", "project"];

test("a team in which everyone waits on one approval exits with 3, and goes on from another process", async () => {
  const me = await team({
    root: [hire("lead", "coordinator"), job("lead")],
    lead: [hire("hand"), job("hand")],
    hand: [shell("echo >> ran")],
  });
  const parked = await me.json(START);
  expect(parked).toMatchObject({ code: 3, json: { approvals: [{ agent: "hand", tool: "shell" }] } });
  expect(parked.stderr).toContain("╭ hand asks: shell");

  // Reading needs no pack, so one that is broken cannot stop it.
  const env = { DATANET_COMPONENT_ROOT: "nowhere" };
  expect((await me.run(["show", "a"], { env })).stdout).toMatch(
    /\ncoordinator +waiting +2 steps .* call_agent lead\n└ lead +waiting .*\n {2}└ hand +blocked +1 step .* asks: shell echo >> ran\n/,
  );
  expect((await me.run(["approve", "a"], { env })).stderr).toMatch(/Approved: .*\(hand\).*resume a/s);
  const resumed = await me.run(["resume", "a"], { env: NO_VARIABLES });
  expect([resumed.code, resumed.stdout, me.read("ran")]).toEqual([0, "root is done.\n", "\n"]);
  expect(resumed.stderr).toContain("[hand] ✓ shell echo >> ran");

  const { json } = await me.json(["show", "a", "--agent", "hand"]);
  expect(json.messages.at(-1).text).toBe("hand is done.");
  expect(json.agents.map(({ id, manager, state, usage }) => [id, manager, state, usage.steps])).toEqual([
    ["coordinator", undefined, "done", 3],
    ["lead", "coordinator", "done", 3],
    ["hand", "lead", "done", 2],
  ]);
  expect((await me.run(["show", "a", "--report"], { env })).stdout).toMatch(/^# a\n.*\n#### hand.*hand is done/s);
  expectRefusal(await me.run(["send", "a", "More", "--agent", "hand"]), 2, "works only during a task");
  expectRefusal(await me.run(["show", "a", "--agent", "hnd"]), 2, 'Did you mean "hand"?');
});

test("--max-steps counts the whole team, which goes on with a higher one", async () => {
  const looks = Array(3).fill(call("list_files", {}));
  const me = await team({ root: [all(hire("x"), hire("y")), all(job("x"), job("y"))], x: looks, y: looks });
  expectRefusal(await me.run([...START, "--max-steps", "6"]), 1, "higher --max-steps");
  expect(me.endpoint.requests).toHaveLength(6);
  expect(await me.run(["resume", "a", "--max-steps", "11"])).toMatchObject({ code: 0, stdout: "root is done.\n" });
  expect(me.endpoint.requests).toHaveLength(11);
});

test("send and cancel reach one agent of a running team, and the others go on", async () => {
  const me = await team({
    root: [all(hire("x"), hire("y")), all(job("x"), job("y"))],
    x: [shell(HELD)],
    y: [shell(`cd y; ${HELD}`)],
  });
  mkdirSync(me.path("y"));
  const running = me.start([...START, "--yes"]);
  const pid = await me.began();
  await until(() => me.read("y/began"));
  expect((await me.run(["show", "a"])).stdout).toMatch(/├ x +working .* shell echo.*\n└ y +working .* shell cd y/);
  expect((await me.run(["send", "a", "Use tabs", "--agent", "y"])).code).toBe(0);
  expect((await me.run(["cancel", "a", "--agent", "x"])).code).toBe(0);
  await until(() => !isRunning(pid));
  me.write("y/go");
  expect(await running.ended).toMatchObject({ code: 0, stderr: expect.stringMatching(/x +stopped.*\n└ y +done/) });
  expect(me.endpoint.requests.filter(({ raw }) => raw.includes("Use tabs")).map(({ raw }) => raw)).toEqual([
    expect.stringContaining("cd y"),
  ]);
});

test("a killed team shows as interrupted, and one of its agents can be cancelled before it resumes", async () => {
  const me = await team({ root: [hire("x"), job("x")], x: [shell(HELD)] });
  const running = me.start([...START, "--yes"]);
  await me.began();
  running.child.kill("SIGKILL");
  await running.ended;
  expect((await me.run(["show", "a"])).stdout).toMatch(/└ x +interrupted/);
  expect((await me.run(["cancel", "a", "--agent", "x"])).stderr).toContain("datanet resume a");
  expect(await me.run(["resume", "a"])).toMatchObject({ code: 0, stdout: "root is done.\n" });
  expect(me.results().at(-1)).toContain("cancelled");
});

test("a team keeps its preset and parameters, also when the preset's file has gone", async () => {
  const me = await user();
  const aides = { each: "size", id: "aide-{{index}}", kind: "agent", role: "reader", manager: "boss" };
  const topology = { root: "boss", nodes: [{ id: "boss", kind: "agent", role: "coordinator" }, aides] };
  me.write("crew.json", { id: "crew", parameters: { size: { type: "integer" } }, topology });
  expect((await me.run(["run", "Go", "--id", "a", "--team", "crew.json", "--param", "size=2"])).code).toBe(0);
  rmSync(me.path("crew.json"));
  expect((await me.run(["run", "More", "--id", "a"])).stderr).toContain("└ aide-2");
  expectRefusal(await me.run(["run", "More", "--id", "a", "--param", "size=3"]), 2, "use a new --id");
});

test("a team's fork resumes as it is, and its import says that it needs its team", async () => {
  const me = await team({ root: [hire("x"), job("x")], x: [shell("touch ran")] });
  await me.run(START);
  await me.run(["fork", "a", "--id", "b"]);
  await me.run(["import", "-", "--id", "c"], { input: (await me.run(["export", "a"])).stdout });
  expectRefusal(await me.run(["resume", "c"]), 2, /roles coordinator, worker.*--team/);
  for (const args of [["b"], ["c", "--team", "project"]])
    expect(await me.run(["resume", ...args])).toMatchObject({ code: 0, stdout: "root is done.\n" });
  expect(me.read("ran")).toBeUndefined();
});

test("a terminal shows the live tree, names who asks, and takes yes to all for the whole team", async () => {
  const me = await team({ root: [hire("x"), job("x")], x: [shell(HELD), shell("touch second")] });
  const terminal = me.terminal(START);
  expect(await terminal.sees("Allow? ")).toContain("╭ x asks: shell");
  terminal.type("a\r");
  await me.began();
  await terminal.sees("└ x          working  1 step");
  me.write("go");
  const { code, stdout } = await terminal.ended;
  expect([code, me.read("second"), stdout.match(/\w+ is done/g)]).toEqual([0, "", ["root is done"]]);
});

test("an incident is printed at the end of its task, also after a resume, and by show for good", async () => {
  const fixes = ["a", "b", "c", "d"].map((fix) => call("try_fix", { fix }));
  const me = await team({
    root: [hire("x"), job("x")],
    x: [
      call("load_skill", { name: "troubleshooting" }),
      all(call("open_problem", { problem: "It hangs\x1b[2J" }), ...fixes),
      shell("true"),
    ],
  });
  const incident = /^! incident in x: It hangs\\u001b\[2J\n {4}Tried 1: a\n.*Not tried: d$/ms;
  expect((await me.run(START)).stderr).toMatch(incident);
  const resumed = await me.json(["resume", "a", "--yes"]);
  expect(resumed).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(incident),
    json: { incidents: [{ agent: "x" }] },
  });
  expect((await me.run(["run", "More", "--id", "a"])).stderr).not.toContain("incident");
  expect((await me.run(["show", "a"])).stdout).toMatch(incident);
});

test("a discussion shows each member's answer as it comes, and show has the minutes", async () => {
  const me = await user(({ messages: [{ content }] }) => ({
    text:
      /You are (member-\d)/.exec(content)?.[1].concat(" says yes.") ??
      (/^You lead/.test(content) ? "Decide." : "Agreed."),
  }));
  const { stdout, stderr } = await me.run([
    "run",
    "Shard?",
    "--id",
    "a",
    "--team",
    "discussion",
    "--param",
    "rounds=1",
  ]);
  expect(stdout).toMatch(/^Agreed\./);
  expect(stderr).toContain("[member-2] member-2 says yes.\n");
  expect((await me.run(["show", "a"])).stdout).toContain(`Decide.\n\nResult\n${stdout}`);
});

test.for([
  [["analysis", "--param", "csv=nope.csv"], /nope\.csv/],
  [["collaboration"], /git repository/],
])("what --team %j cannot work on is wrong usage, and no model is called", async ([options, cause]) => {
  const me = await user([]);
  const { code, stderr } = await me.run(["run", "Go", "--team", ...options]);
  expect([code, me.endpoint.requests]).toEqual([2, []]);
  expect(stderr).toMatch(cause);
});
