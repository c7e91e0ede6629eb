import teamPack from "@datanet/multi-agent";
import { createRuntime, defineCapability, defineTool, memoryStore, scriptedModel } from "datanet";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { harnessFolder } from "../../packages/adapter-harness/test/harness.ts";
import { agentOf, call, forever, give, hire, mail, nameTag, scriptOf } from "../teams/moves.ts";
import { clerks } from "./clerks.ts";

const patiently = { timeout: 30_000 };

describe.each([
  ["minimal", "built in"],
  ["harness", "direct"],
  ["harness", "stdio"],
])("a team on %s (%s)", (executor, transport) => {
  /** `open` starts from nothing but the stores, as another process would. */
  function teams(replies, options = {}) {
    const [store, harness, model] = [memoryStore(), harnessFolder(), scriptedModel(scriptOf(replies))];
    const paid = [];
    const pay = defineTool({
      name: "pay",
      description: "Pays.",
      input: z.object({ sum: z.number() }),
      approval: true,
      run: ({ sum }) => `Payment ${paid.push(sum)} made.`,
    });
    async function open() {
      const runtime = await createRuntime({
        store,
        executors: executor === "harness" ? [harness.executor({ transport })] : [],
        packs: [teamPack, clerks],
        capabilities: [nameTag, defineCapability({ id: "till", tools: [pay] })],
      });
      onTestFinished(() => runtime.close());
      return runtime.team({ id: "team", network: "project", model, toolboxes: ["till"], ...options });
    }
    return { open, paid, requests: (agent) => model.requests.filter((request) => agentOf(request) === agent) };
  }
  const heard = async (team, agent?) =>
    (await team.messages(agent)).filter(({ role }) => role !== "assistant").map(({ text }) => text);

  test("delegates in parallel, and the model gets each result as the answer to its call", async () => {
    const both = Promise.withResolvers();
    let started = 0;
    const { open, requests } = teams({
      coordinator: [[hire("a"), hire("b"), give("a", "one"), give("b", "two")]],
      "*": async ({ last }) => {
        if (++started === 2) both.resolve();
        await both.promise;
        return `did ${last.split("\n")[1]}`;
      },
    });
    const team = await open();
    expect(await team.run("go")).toMatchObject({ status: "completed", usage: { steps: 4, agents: 2 } });
    expect((await team.state()).binding("a").executor).toBe(executor);
    expect((await heard(team)).slice(3)).toEqual(["Job a#1 is completed.\ndid one", "Job b#1 is completed.\ndid two"]);
    expect(requests("coordinator")[1].messages).toEqual((await team.messages()).slice(0, -1));
  });

  test("passes messages between peers and up to the manager, once each", async () => {
    const { open, requests } = teams({
      coordinator: [[hire("a"), hire("b"), give("a", "work")], "Noted."],
      a: [
        [mail("b", "psst"), mail("coordinator", "half way")],
        () => vi.waitUntil(() => requests("coordinator").length > 1, patiently).then(() => "all"),
      ],
    });
    const team = await open();
    expect((await team.run("go")).status).toBe("completed");
    expect(await heard(team, "b")).toEqual(["[From a, not from the user]\npsst"]);
    expect((await heard(team)).slice(3)).toEqual([
      expect.stringMatching(/stopped waiting. Still running: a#1/),
      "[From a, not from the user]\nhalf way",
      "[From a, not from the user]\nJob a#1 is completed.\nall",
    ]);
  });

  test("holds a discussion in which members see every earlier round", async () => {
    const { open, requests } = teams(
      {
        leader: () => "Weigh it.",
        recorder: () => "All agree.",
        "*": ({ agent, step }) => `${agent} says ${step + 1}`,
      },
      { network: "discussion", params: { members: 3, rounds: 2 } },
    );
    const result = await (await open()).run("Tabs or spaces?");
    expect(result).toMatchObject({ status: "completed", usage: { steps: 8 } });
    expect(result.text).toMatch(/^All agree\..*member-3 says 2/s);
    expect(JSON.stringify(requests("member-1")[1].messages)).toMatch(/member-2 says 1.*member-3 says 1/);
  });

  test("shows an approval from two levels down at the top, and acts on it after a restart", async () => {
    const { open, paid, requests } = teams({
      coordinator: [[hire("mid", "coordinator"), give("mid", "pay")], ({ last }) => last],
      mid: [[hire("leaf", "clerk"), give("leaf", "pay")], ({ last }) => last],
      leaf: [
        [call("pay", { sum: 1 }), call("pay", { sum: 2 })],
        ({ messages }) => `${messages[2].text} ${messages[3].error}`,
      ],
    });
    const first = await open();
    const { status, approvals } = await first.run("go");
    expect([status, approvals.map(({ agent }) => agent), paid]).toEqual(["waiting", ["leaf", "leaf"], []]);
    await first.close();
    const team = await open();
    await team.approve(approvals[0].id);
    await team.deny(approvals[1].id);
    expect((await team.resume()).text).toMatch(/Payment 1 made. denied$/);
    expect([paid, requests("leaf").length]).toEqual([[1], 2]);
  });

  test("stops at the whole team's budget, and goes on with a higher one", async () => {
    const { open, requests } = teams({
      coordinator: [[hire("a"), give("a", "work")]],
      a: [call("nothing"), call("nothing"), call("nothing"), "Did it."],
    });
    const team = await open();
    expect(await team.run("go", { limits: { steps: 3 } })).toMatchObject({
      status: "failed",
      error: { limit: "steps" },
    });
    expect(requests("a")).toHaveLength(2);
    expect(await team.resume({ limits: { steps: 6 } })).toMatchObject({ status: "completed", usage: { steps: 6 } });
    expect((await heard(team)).at(-1)).toBe("Job a#1 is completed.\nDid it.");
  });

  test("is cancelled as a whole, and takes a new task with a valid history", async () => {
    const { open, requests } = teams({
      coordinator: [[hire("a"), give("a", "hang")], ({ messages }) => `Again, after ${messages.at(-2).error}.`],
      a: forever,
    });
    const team = await open();
    const running = team.run("go");
    await vi.waitUntil(() => requests("a").length > 0, patiently);
    await team.cancel();
    expect((await running).status).toBe("cancelled");
    expect((await team.state()).standingOf("a")).toBe("stopped");
    expect((await team.run("more")).text).toBe("Again, after cancelled.");
    expect(requests("a")).toHaveLength(1);
  });
});
