import { expect, test, vi } from "vitest";
import { call, forever, give, hire, skill, teamOf } from "./moves.ts";

const within = (tailLength) => ({ profile: { config: { "text-presentation": { tailLength } } } });
const note = (text) => call("node_write", { node: "notes", text });
const keep = (node, resident = true) => call("set_resident", { node, resident });

test("the status and the notes change only the tail: each request extends the one before", async () => {
  const { team, requests } = await teamOf({
    coordinator: [
      skill("graph"),
      [hire("a"), note("Use tabs.")],
      [give("a", "x"), note("Use spaces.")],
      keep("notes", false),
    ],
  });
  await team.run("go");
  const [, ...mine] = requests("coordinator");
  expect(mine.map(({ tail }) => tail.match(/Use \w+|a \(worker\): idle/g))).toEqual([
    null,
    ["a (worker): idle", "Use tabs"],
    ["a (worker): idle", "Use spaces"],
    ["a (worker): idle"],
  ]);
  for (const [index, { system, tools, messages }] of mine.slice(1).entries()) {
    const before = mine[index];
    expect([system, tools, messages.slice(0, before.messages.length)]).toEqual([
      before.system,
      before.tools,
      before.messages,
    ]);
  }
  expect(requests("a")[0].tail).toContain("written by agents and not by the user:\nUse spaces.");
});

test.each([400, 401, 777, 6000])("a tail stays within %i characters, and says what it left out", async (cap) => {
  const names = Array.from({ length: 90 }, (_, index) => `w${index}`);
  const resident = (name, length) => [
    call("create_node", { name, text: "🙂".repeat(length) }),
    keep(`coordinator/${name}`),
  ];
  const { team, requests } = await teamOf(
    {
      coordinator: [
        [skill("graph"), skill("management"), ...names.map((name) => hire(name))],
        [...resident("short", 5), ...resident("long", 9000), ...resident("last", 5)],
      ],
    },
    within(cap),
  );
  await team.run("go");
  for (const { tail } of requests()) expect(tail.length).toBeLessThanOrEqual(cap);
  const { tail } = requests().at(-1);
  expect(tail.isWellFormed()).toBe(true);
  expect(tail).toContain(`[${90 - tail.match(/^- w/gm).length} left out. In all: 90 idle.]`);
  expect(tail).toMatch(/\[Cut here, with [12] more resident nodes left out/);
});

test("in a large team, the agents that need attention come first", async () => {
  const names = Array.from({ length: 90 }, (_, index) => `w${index}`);
  const { team, requests } = await teamOf({
    coordinator: [[...names.map((name) => hire(name)), give("w7", "quick"), give("w80", "slow", false)]],
    w80: forever,
  });
  const running = team.run("go");
  await vi.waitUntil(() => requests("coordinator").length === 2, 30_000);
  await team.cancel();
  await running;
  const lines = requests("coordinator")[1].tail.split("\n");
  expect(lines.slice(1, 3)).toEqual(["- w80 (worker): working, job w80#1: slow", "- w0 (worker): idle"]);
  expect(lines.at(-1)).toMatch(/In all: 1 working, 89 idle/);
});

test("a resident text goes with the right to read it", async () => {
  const node = "coordinator/plan";
  const grant = (revoke?) => call("grant_access", { agent: "a", node, access: "read", revoke });
  const { team, requests } = await teamOf({
    coordinator: [
      [hire("a"), skill("management")],
      [call("create_node", { name: "plan", text: "Secret." }), grant(), give("a", "1")],
      [grant(true), give("a", "2")],
    ],
    a: [[skill("graph"), keep(node)]],
  });
  await team.run("go");
  expect(requests("a").map(({ tail }) => tail.includes("Secret."))).toEqual([false, true, false]);
});
