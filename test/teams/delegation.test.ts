import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reportOf } from "@datanet/multi-agent";
import workspace from "@datanet/workspace";
import { createAgent, createTeam, defineAgent, defineTool, ModelError, memoryStore, scriptedModel } from "datanet";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { call, forever, give, hire, teamOf } from "./moves.ts";

describe("jobs", () => {
  test("run in parallel on several agents, and each result answers its own call", async () => {
    const both = Promise.withResolvers();
    let started = 0;
    const { team, heard } = await teamOf({
      coordinator: [[hire("a"), hire("b", "reader"), give("a", "one"), give("b", "two")]],
      "*": async ({ last }) => {
        if (++started === 2) both.resolve();
        await both.promise;
        return `did ${last.split("\n")[1]}`;
      },
    });
    expect(await team.run("go")).toMatchObject({ status: "completed", usage: { steps: 4, agents: 2 } });
    expect((await heard()).slice(3)).toEqual(["Job a#1 is completed.\ndid one", "Job b#1 is completed.\ndid two"]);
    expect(await heard("a")).toEqual(["[From coordinator, not from the user]\none"]);
  });

  test("are first in, first out on one agent, and wait_agent returns once all have ended", async () => {
    const { team, heard, requests } = await teamOf({
      coordinator: [[hire("a"), ...["1", "2", "3"].map((task) => give("a", task, false)), call("wait_agent")]],
      a: ({ last }) => last.at(-1),
    });
    await team.run("go");
    expect((await heard()).slice(5).map((text) => text.at(-1))).toEqual([".", "1", "2", "3"]);
    expect(requests("coordinator")).toHaveLength(2);
  });

  test("that nobody waits for keep the run open, and wake the manager", async () => {
    const { team, requests } = await teamOf({
      coordinator: [
        [hire("a"), give("a", "slow", false)],
        "Started.",
        ({ last }) => `Heard: ${last.split("\n").at(-1)}`,
      ],
      a: () =>
        vi.waitUntil(async () => (await team.state()).standingOf("coordinator") === "waiting").then(() => "forty-two"),
    });
    expect((await team.run("go")).text).toBe("Heard: forty-two");
    expect(requests("coordinator")).toHaveLength(3);
  });

  test("go on when a message ends the wait for them, and their results come as mail, once", async () => {
    const { team, heard, requests } = await teamOf({
      coordinator: [[hire("a"), give("a", "work")], "Noted."],
      a: [
        call("message_agent", { to: "coordinator", text: "half way" }),
        () => vi.waitUntil(() => requests("coordinator").length > 1).then(() => "all"),
      ],
    });
    await team.run("go");
    expect((await heard()).slice(2)).toEqual([
      expect.stringMatching(/stopped waiting. Still running: a#1/),
      "[From a, not from the user]\nhalf way",
      "[From a, not from the user]\nJob a#1 is completed.\nall",
    ]);
  });

  test("can be cancelled, running or queued, and leave the rest of the queue", async () => {
    const { team, heard } = await teamOf({
      coordinator: [
        [hire("a"), give("a", "hang", false), give("a", "drop", false), give("a", "keep", false)],
        [call("cancel_job", { job: "a#2" }), call("cancel_job", { job: "a#1" })],
      ],
      a: (turn) => (turn.last.endsWith("hang") ? forever(turn) : "kept"),
    });
    await team.run("go");
    expect((await heard()).join().match(/a#\d (was cancelled|is completed)/g)).toEqual([
      "a#2 was cancelled",
      "a#1 was cancelled",
      "a#3 is completed",
    ]);
    expect((await heard("a")).join()).not.toMatch(/drop/);
  });

  test.each([
    ["its model fails", {}, () => new ModelError("auth", "Wrong key."), /a#1 has failed \(auth\).\nWrong key/],
    [
      "it reaches its own limit",
      { steps: 2 },
      () => call("nothing"),
      /a#1 has failed \(budget-exceeded\).\n"a" has reached its limit of 2 steps/,
    ],
  ])("fail, and the manager goes on, when %s", async (_, limits, a, result) => {
    const limit = [call("load_skill", { name: "management" }), call("configure_agent", { agent: "a", limits })];
    const { team, heard } = await teamOf({ coordinator: [[hire("a"), ...limit, give("a", "work")]], a });
    expect((await team.run("go")).status).toBe("completed");
    expect((await heard()).join()).toMatch(result);
  });

  test("may carry one of the host's checks, which sends the work back until it passes", async () => {
    const checks = { polite: ({ text }) => text.includes("please") || "Say please." };
    const { team, heard } = await teamOf(
      {
        coordinator: [
          [
            hire("a"),
            call("call_agent", { agent: "a", task: "ask", check: "rm -rf ." }),
            call("call_agent", { agent: "a", task: "ask", check: "polite" }),
          ],
        ],
        a: ["now", "please"],
      },
      { profile: { config: { queue: { checks } } } },
    );
    await team.run("go");
    expect((await heard()).slice(2)).toEqual([
      expect.stringMatching(/not valid.*check/),
      "Job a#1 is completed, and passed its checks.\nplease",
    ]);
  });

  test.each([
    ["resume", /a#1 is completed/],
    ["interrupt", /a#1 was interrupted by a restart/],
  ])("that a crash cut off %s, by config", async (onRestart, result) => {
    const coordinator = [[hire("a"), give("a", "work")]];
    const first = await teamOf({ coordinator, a: forever });
    first.team.run("go").catch(() => {});
    await vi.waitUntil(() => first.requests("a").length > 0);
    await first.team.close();
    const { team, heard, requests } = await teamOf(
      { coordinator },
      { store: first.store, profile: { config: { queue: { onRestart } } } },
    );
    await team.resume();
    expect((await heard()).at(-1)).toMatch(result);
    expect(requests("a")).toHaveLength(onRestart === "resume" ? 1 : 0);
  });

  test("with a long result come as an opening and a handle, and the pages make up the whole", async () => {
    const long = "0123456789".repeat(3000);
    const read = (offset) => call("read_report", { job: "a#1", offset });
    const { team, heard } = await teamOf({
      coordinator: [
        [hire("a"), give("a", "write")],
        [read(2000), read(22_000), call("read_report")],
      ],
      a: [long],
    });
    await team.run("go");
    const [opening, second, third, outline] = (await heard()).slice(2);
    expect(opening).toContain('read_report {"job":"a#1","offset":2000}');
    expect(opening.split("\n")[1] + second.split("\n")[0] + third).toBe(long);
    expect(outline).toMatch(/^- coordinator: running .*\n {2}- a#1: completed \(1 steps, \d+ tokens\) write → 0123/);
    expect(reportOf(await team.state())).toContain(`\`\`\`text\n${long}\n\`\`\``);
  });
});

describe("what a model gets wrong is a result that says what to do", () => {
  test.each([
    [give("leef", "x"), /No agent below you is named "leef". Choose from: leaf. Did you mean "leaf"/],
    [give("mid", "x"), /That is you/],
    [give("coordinator", "x"), /is above you. Tell your manager/],
    [give("other", "x"), /No agent below you is named "other"/],
    [call("wait_agent", { agent: "coordinator" }), /would never end: mid waits for coordinator waits for mid/],
    [call("cancel_job", { job: "mid#1" }), /You have no job "mid#1"/],
    [call("read_report", { job: "mid#1" }), /no job "mid#1" below you/],
    [
      call("message_agent", { to: "nobody", text: "x" }),
      /not one of your contacts. Choose from: coordinator, other, leaf/,
    ],
    [hire("x", "boss"), /cannot create an agent with the role "boss". Choose from: .*worker/],
    [hire("leaf"), /already have "leaf"/],
    [hire("../x"), /not valid.*name/],
    [call("grant_access", { agent: "leaf", node: "notes", access: "write" }), /cannot write a node named "notes"/],
    [call("stop_agent", { agent: "other" }), /No agent below you/],
  ])("%j", async (wrong, advice) => {
    const { team, heard } = await teamOf({
      coordinator: [[hire("other"), hire("mid", "coordinator"), give("mid", "work")]],
      mid: [[hire("leaf"), call("load_skill", { name: "management" })], wrong],
    });
    expect((await team.run("go")).status).toBe("completed");
    expect((await heard("mid")).at(-1)).toMatch(advice);
  });
});

describe("a team written in TypeScript", () => {
  test("gives each task to a new agent, with typed results and the turn's context at every depth", async () => {
    const contexts = [];
    const last = ({ messages }) => messages.at(-1);
    const via = (name, input, done) =>
      scriptedModel((request) =>
        last(request).role === "user" ? { calls: [call(name, input)] } : done(last(request).text),
      );
    const count = defineTool({
      name: "count",
      description: "",
      input: z.object({}),
      run: (_, { context }) => contexts.push(context),
    });
    const counter = defineAgent({
      name: "counter",
      description: "Counts.",
      tools: [count],
      output: z.object({ n: z.number() }),
      model: via("count", {}, (n) => `\`\`\`json\n{"n": ${n}}\n\`\`\``),
    });
    const relay = (text) => text.split("\n")[1];
    const middle = defineAgent({ name: "middle", agents: [counter], model: via("counter", { task: "count" }, relay) });
    const model = via("middle", { task: "ask" }, relay);
    await using agent = await createAgent({
      store: memoryStore(),
      agents: [middle],
      output: z.object({ n: z.number() }),
      model,
    });
    expect((await agent.run("go", { context: "u1" })).output).toEqual({ n: 1 });
    expect((await agent.run("again", { context: "u2" })).output).toEqual({ n: 2 });
    expect(contexts).toEqual(["u1", "u2"]);
    expect((await agent.state()).descendantsOf("main")).toEqual(["middle", "counter", "middle-2", "counter-2"]);
    expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["middle"]);
  });

  test.each([
    [[{}], /needs a name/],
    [[{ name: "a" }, { name: "b", agents: [{ name: "a" }] }], /Two different agents are named "a"/],
    [[{ name: "a", instruction: "x" }], /The agent "a": unknown field "instruction"/],
  ])("is refused if its agents are %j", async (agents, message) => {
    await expect(createAgent({ store: memoryStore(), agents })).rejects.toThrow(message);
  });
});

describe("with the workspace", () => {
  function inFolder() {
    const dir = mkdtempSync(join(tmpdir(), "datanet-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    return { packs: [workspace], profile: { config: { workspace: { dir } } } };
  }
  const names = ({ tools }) => tools.map(({ name }) => name);

  test("a worker's first request has under 1,500 tokens of ours, and a coordinator's under 3,000", async () => {
    const { team, requests } = await teamOf(
      { coordinator: [[hire("w"), hire("r", "reader"), give("w", "x"), give("r", "x")]] },
      inFolder(),
    );
    await team.run("go");
    const tokens = (agent) => {
      const [{ system, tools, tail, messages }] = requests(agent);
      return (
        JSON.stringify([system, tail, messages, tools.map((tool) => ({ type: "function", function: tool }))]).length / 4
      );
    };
    expect(tokens("w")).toBeLessThan(1500);
    expect(tokens("coordinator")).toBeLessThan(3000);
    expect(names(requests("w")[0])).toEqual(expect.arrayContaining(["edit_file", "shell"]));
    expect(names(requests("r")[0])).toEqual(["read_file", "list_files", "search_files", "message_agent"]);
    expect(names(requests("coordinator")[0])).not.toContain("stop_agent");
  });

  test("nobody in a review can change anything, also when it is opened as a plain agent", async () => {
    const model = scriptedModel(({ system, messages }) =>
      system.includes("You lead") && messages.length === 1 ? { calls: [give("reviewer-2", "x")] } : "Fine.",
    );
    const shared = { id: "r", store: memoryStore(), model, ...inFolder() };
    await using team = await createTeam({ ...shared, network: "review", params: { concerns: ["speed", "style"] } });
    await team.run("Review change.diff");
    await using plain = await createAgent({
      ...shared,
      packs: [workspace, (await import("@datanet/multi-agent")).default],
    });
    await plain.run("More");
    expect(model.requests[0].system).toContain("speed, style");
    expect(model.requests[1].system).toContain("Your one concern is style.");
    expect([...new Set(model.requests.flatMap(names))].sort()).toEqual([
      "call_agent",
      "list_files",
      "read_file",
      "read_report",
      "search_files",
    ]);
  });
});
