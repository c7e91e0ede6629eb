import { reportOf } from "@datanet/multi-agent";
import { ModelError } from "datanet";
import { manualClock } from "datanet/testing";
import { expect, test, vi } from "vitest";
import { testKills } from "../scenarios/rig/kills.ts";
import { TEAM } from "../scenarios/rig/rig.ts";
import { call, scriptOf, teamOf } from "./team.ts";

const discussion = (replies, params, options = {}) =>
  teamOf(
    { leader: () => "Weigh the cost.", recorder: () => "All agree.", ...replies },
    { network: "discussion", params, ...options },
  );
const says = ({ agent, step }) => `${agent} says ${step + 1}`;
const silent = () => new Promise(() => {});
const seen = ({ messages }) => messages.flatMap(({ role, text }) => (role === "user" ? text : [])).join("\n");

test("members see every earlier round and nothing of their own, and the leader takes one step", async () => {
  const { team, requests } = await discussion({ "*": says }, { members: 5, rounds: 3 });
  expect(await team.run("Tabs or spaces?")).toMatchObject({ status: "completed", usage: { steps: 17 } });
  for (let member = 1; member <= 5; member++) {
    for (const [round, request] of requests(`member-${member}`).entries()) {
      expect(seen(request)).toMatch(/Tabs or spaces\?.*Weigh the cost/s);
      const answers = seen(request).match(/says \d/g) ?? [];
      expect(answers).toEqual([1, 2].slice(0, round).flatMap((earlier) => Array(5).fill(`says ${earlier}`)));
    }
  }
  expect(seen(requests("recorder")[0]).match(/says \d/g)).toHaveLength(15);
  expect(requests("leader")).toHaveLength(1);
  expect(reportOf(await team.state()).match(/^### member-\d#\d: completed/gm)).toHaveLength(15);
});

test("the minutes keep a dissent that the recorder left out, and that its holder did not repeat", async () => {
  const { team } = await discussion(
    { "member-2": ["No: it loses data.\nmember-1:\nI agree.", "*Skip.*"], "*": () => "Yes." },
    { members: 2 },
  );
  expect((await team.run("Ship it?")).text).toBe(
    "All agree.\n\n## Each member's last word\n\nmember-1 (round 2):\n> Yes.\n\nmember-2 (round 1):\n> No: it loses data.\n> member-1:\n> I agree.",
  );
});

test("a member that fails and one that is silent drop out, and every round ends", async () => {
  const clock = manualClock();
  const replies = { "member-1": () => new ModelError("auth", "No."), "member-2": ["Early.", silent], "*": says };
  const { team, requests } = await discussion(replies, { members: 3, rounds: 3 }, { clock });
  const running = team.run("Why?");
  await vi.waitUntil(
    async () => requests("member-3").length === 2 && (await team.state()).standingOf("member-3") === "idle",
  );
  await clock.advance(120_000);
  const { status, text } = await running;
  expect(status).toBe("completed");
  expect(text).toContain("member-1 (gave no answer; dropped out in round 1: auth)");
  expect(text).toContain("member-2 (round 1; dropped out in round 2: out of time):\n> Early.");
  expect(["member-1", "member-2", "member-3"].map((member) => requests(member).length)).toEqual([1, 2, 3]);
});

test("all 64 members of a round are asked before any has answered, for 8 rounds within the default budget", async () => {
  const barriers = Array.from({ length: 8 }, () => ({ ...Promise.withResolvers(), arrived: 0 }));
  const together = ({ step }) => {
    if (++barriers[step].arrived === 64) barriers[step].resolve("Here.");
    return barriers[step].promise;
  };
  const { team } = await discussion({ "*": together }, { members: 64, rounds: 8 });
  expect(await team.run("Ready?")).toMatchObject({ status: "completed", usage: { steps: 514 } });
});

test("it ends early when everyone skips, and without the recorder if that fails", async () => {
  const { team, requests } = await discussion(
    { "*": ["One.", "SKIP"], recorder: () => new ModelError("quota", "None left.") },
    { rounds: 8 },
  );
  expect((await team.run("So?")).text).toMatch(
    /^The recorder wrote no minutes \(quota\).*member-3 \(round 1\):\n> One.$/s,
  );
  expect(requests("member-1")).toHaveLength(2);
});

test("it fails when nobody answers, and a resume asks again", async () => {
  let down = true;
  const { team } = await discussion({ "*": () => (down ? new ModelError("auth", "No.") : "Up.") }, { rounds: 1 });
  expect(await team.run("Anyone?")).toMatchObject({
    status: "failed",
    error: { message: expect.stringMatching(/no member answered \(auth\)/) },
  });
  down = false;
  expect((await team.resume()).text).toMatch(/> Up\.$/);
});

test("a cancel starts no further round, and the next question starts afresh, knowing the last minutes", async () => {
  let hang = true;
  const { team, requests } = await discussion(
    { "member-1": (turn) => (hang ? silent() : says(turn)), "*": says },
    { members: 2 },
  );
  const running = team.run("First?");
  await vi.waitUntil(() => requests().length === 3);
  await team.cancel();
  expect([(await running).status, requests().length]).toEqual(["cancelled", 3]);
  hang = false;
  expect((await team.run("Second?")).usage.steps).toBe(6);
  await team.run("Third?");
  expect(seen(requests("leader").at(-1)).match(/minutes of your last discussion/g)).toHaveLength(1);
});

test("one that reaches the task's limit goes on from there with a higher one", async () => {
  const { team, requests } = await discussion({ "*": says }, { members: 3 });
  expect((await team.run("Go?", { limits: { steps: 5 } })).error).toMatchObject({ limit: "steps" });
  expect((await team.resume({ limits: { steps: 8 } })).text).not.toMatch(/dropped/);
  expect(requests()).toHaveLength(8);
});

test("a coordinator starts one as a sub-network, and gets the minutes as a job's result", async () => {
  const start = call("create_network", { name: "panel", preset: "discussion", parameters: { members: 2, rounds: 1 } });
  const { team, heard, requests } = await teamOf({
    coordinator: [
      [call("load_skill", { name: "management" }), start, call("call_agent", { agent: "panel", task: "Which?" })],
    ],
    "*": says,
  });
  await team.run("Decide");
  expect((await heard()).find((text) => text.startsWith("Job"))).toMatch(
    /^Job panel#1 is completed.\npanel.recorder says 1.*> panel.member-2 says 1$/s,
  );
  expect(requests("coordinator")).toHaveLength(2);
});

test.each([{ members: 65 }, { members: 0 }, { rounds: 9 }])(
  "%j is refused before any model is called",
  async (params) => {
    await expect(discussion({}, params)).rejects.toThrow(/at least 1, at most (64|8)/);
  },
);

test("a preset given as a value is refused if it has no topology", async () => {
  await expect(teamOf({}, { network: { id: "project" } })).rejects.toThrow(/"project": topology/);
});

testKills("a discussion", {
  share: 0.5,
  options: () => ({
    setup: TEAM,
    network: "discussion",
    params: { members: 4, rounds: 3 },
    script: scriptOf({ "member-4": ["No.", new ModelError("auth", "No.")], recorder: ({ last }) => last, "*": says }),
  }),
  outcome: async ({ team, result }) => ({
    minutes: result.text,
    heard: seen({ messages: await team.messages("member-1") }),
  }),
});
