import { createHash } from "node:crypto";
import { defineCapability, definePack, defineTool, ModelError, memoryStore } from "datanet";
import { expect, test } from "vitest";
import * as z from "zod";
import { faultIn } from "../scenarios/rig/valid.ts";
import { call, teamOf } from "./team.ts";

const { TEAMS = "60", TEAM_SEED = "0" } = process.env;
const NAMES = ["a", "b", "c", "d"];
/** After this many requests every model only says that it is done, so the run must end. */
const WILD_REQUESTS = 80;

function dice(seed) {
  let thrown = 0;
  const below = (count) => createHash("md5").update(`${seed} ${thrown++}`).digest().readUInt32BE() % count;
  return { below, pick: (...list) => list[below(list.length)] };
}

function randomCall({ below, pick }, agents) {
  const agent = pick(...agents, ...agents, ...NAMES);
  const [name, job, node] = [pick(...NAMES), `${agent}#${1 + below(2)}`, pick("notes", `${agent}/a`)];
  const wait = pick(true, false);
  const common = [
    call("create_agent", { name, role: pick("deputy", "deputy", "deputy", "reader") }),
    call("call_agent", { agent, task: "Work.", wait }),
    call("call_role", { role: "deputy", task: "Work.", wait }),
    call("message_agent", { to: agent, text: "Hello." }),
  ];
  return pick(
    ...[common, common, common, common].flat(),
    call("load_skill", { name: "graph" }),
    call("wait_agent", pick({}, { agent })),
    call("cancel_job", { job }),
    call("read_report", pick({}, { job })),
    ...["inspect_agent", "stop_agent", "retire_agent"].map((tool) => call(tool, { agent })),
    call("configure_agent", { agent, limits: { [pick("steps", "toolCalls")]: 1 + below(4) } }),
    call("configure_agent", { agent, limits: { steps: 1 + below(6) }, instructions: "Be brief." }),
    call("create_network", { name, preset: pick("project", "review") }),
    call("create_node", { name: "a", text: "Text." }),
    call("grant_access", { agent, node, access: pick("read", "write"), revoke: wait }),
    call(pick("remove_node", "node_read", "node_list", "node_invoke"), { node }),
    call("node_write", { node, append: "More." }),
    call("set_resident", { node, resident: wait }),
    call(pick("pay", "ask", "no_such_tool")),
  );
}

const toolboxes = ["outside", "delegation", "messaging", "oversight", "graph"];
const deputies = definePack({ name: "deputies", nodes: [{ id: "deputy", role: { toolboxes, roles: ["*"] } }] });
const turns = async (count) => {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate);
};

const seeds = Array.from({ length: Number(TEAMS) }, (_, index) => Number(TEAM_SEED) + index);

test.each(seeds)("whatever its models call, a team ends or waits for a person (seed %i)", async (seed) => {
  const { below, pick } = dice(seed);
  const [store, paid, warnings, agents] = [memoryStore(), [], [], new Set(["coordinator"])];
  let asked = 0;

  const tool = (name, approval) =>
    defineTool({ name, description: name, input: z.object({}), approval, run: (_, { callKey }) => paid.push(callKey) });
  const outside = defineCapability({ id: "outside", tools: [tool("pay", false), tool("ask", true)] });
  async function reply({ agent }) {
    agents.add(agent);
    await turns(below(6));
    if (asked++ > WILD_REQUESTS || (agent !== "coordinator" && below(4) === 0) || below(12) === 0) return "Done.";
    if (below(20) === 0) return new ModelError("auth", "Wrong key.");
    return Array.from({ length: 1 + below(4) }, () => randomCall({ below, pick }, agents));
  }
  async function open() {
    const profile = {
      config: { queue: { onRestart: pick("resume", "interrupt") }, residency: { idleAgents: pick(0, 1000) } },
    };
    const { team } = await teamOf(
      { "*": reply },
      { store, profile, toolboxes, packs: [deputies], capabilities: [outside] },
    );
    let left = 20 + below(600);
    team.subscribe((event) => {
      if (event.type === "warning") warnings.push(event.message);
      if (event.type !== "fact") return;
      if (--left === 0) void team.close();
      else if (below(400) === 0) {
        const agent = pick(...agents);
        // It is refused if that agent has been retired.
        (below(2) ? team.cancel({ agent }) : team.send("A word.", { agent })).catch(() => {});
      }
    });
    return team;
  }

  let team = await open();
  let next = () => team.run("Go.", { key: "task", limits: { steps: 10 + below(60), agents: 10 } });
  for (let round = 0; ; round++) {
    expect(round).toBeLessThan(100);
    try {
      const { status, error, approvals } = await next();
      if (status === "completed") break;
      if (status === "waiting") expect(approvals).not.toEqual([]);
      if (status === "failed") expect(["auth", "budget-exceeded"]).toContain(error.code);
      // A cancel may have come first.
      const decided = (error) => error.code === "already-decided" || Promise.reject(error);
      if (approvals.length > 0) await team[pick("approve", "deny")](pick(...approvals).id).catch(decided);
      const again = status === "cancelled" || (status === "failed" && below(3) === 0);
      next = () => (again ? team.run("Again.") : team.resume({ limits: { steps: 1000 } }));
    } catch (error) {
      if (error.code !== "closed") throw error;
      await team.close();
      team = await open();
      next = () => team.resume();
    }
  }

  await team.close();
  team = (await teamOf({}, { store, packs: [deputies], capabilities: [outside] })).team;
  const state = await team.state();
  for (const { agent, queue } of state.everyWork())
    if (queue.length === 0) expect(faultIn(await team.messages(agent))).toBeUndefined();
  const facts = await store.read("team");
  const busy = new Set();
  for (const { type, data } of facts) {
    if (type === "run/requested" && data.from) busy.add(data.id);
    if (type === "run/ended") busy.delete(data.id);
    if (type === "run/ended" && data.agent === "coordinator" && data.status === "completed")
      expect([...busy]).toEqual([]);
  }
  const read = facts
    .filter(({ type, data }) => type === "message/added" && data.id)
    .map(({ log, data }) => log + data.id);
  expect(new Set(read).size).toBe(read.length);
  expect(new Set(paid).size).toBe(paid.length);
  expect(facts.filter(({ type, data }) => type === "action/failed" && data.reason === "threw")).toEqual([]);
  expect(warnings).toEqual([]);
});
