import { expect } from "vitest";
import { testKills } from "../scenarios/rig/kills.ts";
import { TEAM } from "../scenarios/rig/rig.ts";
import { call, scriptOf } from "./team.ts";

/** Eight workers, on three levels below the coordinator. */
const REPORTS = { coordinator: ["a", "b"], a: ["a1", "a2"], b: ["b1", "b2"], a1: ["a11"], b2: ["b21"] };
const PEER = { a: "b", b: "a", a1: "a2", b2: "b1" };
const managerOf = (agent) => Object.keys(REPORTS).find((manager) => REPORTS[manager].includes(agent));
/** An agent with none below it gets two jobs, of which the second is queued and not waited for. */
const jobsOf = (agent) => (REPORTS[agent] ? [`${agent}.1`] : [`${agent}.1`, `${agent}.2`]);

/** Mail may come between any two steps, so each reply follows from what the history holds and not from its length. */
const work =
  (effect) =>
  ({ agent, messages }) => {
    const start = messages.findLastIndex(({ role, text }) => role === "user" && /^TASK /m.test(text));
    const job = /^TASK (\S+)/m.exec(messages[start].text)[1];
    const steps = messages.slice(start).filter(({ calls }) => calls?.length).length;
    const reports = REPORTS[agent] ?? [];
    const given = reports.flatMap((report) => jobsOf(report).map((its, index) => ({ report, its, wait: index === 0 })));
    const contacts = [managerOf(agent), PEER[agent]].filter(Boolean);
    const plan = [
      [
        call("look", { job }),
        call(effect, { job }),
        ...reports.map((name) => call("create_agent", { name, role: "deputy" })),
      ],
      [
        ...contacts.map((to) => call("message_agent", { to, text: `NOTE ${job}` })),
        ...given.map(({ report, its, wait }) => call("call_agent", { agent: report, task: `TASK ${its}`, wait })),
      ],
    ];
    if (plan[steps]) return plan[steps];
    const heard = messages.filter(({ role }) => role !== "assistant").map(({ text }) => text);
    const results = given.map(({ its }) => heard.join("\n").match(`is completed.\n(${its}=.*)`)?.[1]);
    if (results.includes(undefined)) return agent === "b" ? "Not yet." : call("wait_agent");
    const own = heard.filter((text) => text.endsWith(` for ${job}`) && !text.startsWith("paid"));
    return `${job}=(${[...own, ...results].join(", ")})`;
  };

const options = (effect) => () => ({
  setup: TEAM,
  script: scriptOf({ "*": work(effect) }),
  tools: {
    look: { effect: "read", run: ({ job }) => `looked for ${job}` },
    save: { effect: "idempotent", run: ({ job }) => `saved for ${job}` },
    pay: { run: ({ job }) => `paid for ${job}` },
  },
});

async function outcome({ rig, team, result }) {
  const agents = ["coordinator", ...(await team.state()).descendantsOf("coordinator")];
  expect(agents).toHaveLength(9);
  const heard = {};
  for (const agent of agents) {
    const texts = (await team.messages(agent)).filter(({ role }) => role !== "assistant").map(({ text }) => text);
    heard[agent] = texts.flatMap((text) => text.match(/^(TASK|NOTE) .*|(?<=is completed.\n).*/gm) ?? []).sort();
    expect(new Set(heard[agent]).size).toBe(heard[agent].length);
  }
  const byJob = (name) => Object.values(Object.groupBy(rig.runs(name), ({ input }) => input.job));
  for (const runs of byJob("pay")) expect(runs).toHaveLength(1);
  for (const runs of byJob("save")) expect(new Set(runs.map(({ callKey }) => callKey)).size).toBe(1);
  expect(result.text).toContain("looked for b21.2");
  return { text: result.text, heard, saved: byJob("save").length };
}

const task = "TASK all";
testKills("a team with only network and idempotent tools", { options: options("save"), task, outcome, share: 0.5 });
testKills("a team whose effects must not repeat", { options: options("pay"), task, outcome, share: 0.5 });
