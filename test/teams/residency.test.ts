import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { MinimalExecutor } from "@datanet/executor-minimal";
import { createTeam, memoryStore } from "datanet";
import { expect, test, vi } from "vitest";
import { agentOf, call, give, hire, nameTag, scriptOf, skill, teamOf } from "./moves.ts";

const ask = (task, role = "worker") => call("call_role", { role, task });

test("call_role reuses an idle agent with its history, and creates one when all are busy or made for something else", async () => {
  const special = call("create_agent", { name: "special", instructions: "Only poems." });
  const { team, heard } = await teamOf({
    coordinator: [
      [special, ask("1")],
      [ask("2"), ask("3"), ask("4", "reader")],
    ],
  });
  await team.run("go");
  const tasks = async (agent) => (await heard(agent)).map((text) => text.at(-1)).join("");
  expect(await Promise.all(["special", "worker", "worker-2", "reader"].map(tasks))).toEqual(["", "12", "3", "4"]);
});

/** Gives two agents two jobs each. It holds sessions weakly and requests as text, so it keeps nothing alive itself. */
async function twoRounds(residency) {
  const [sessions, requests] = [new Set(), []];
  const known = new WeakSet();
  class Watched extends MinimalExecutor {
    run(request) {
      if (request.session.agent !== "coordinator" && !known.has(request.session))
        sessions.add(new WeakRef(request.session));
      known.add(request.session);
      return super.run(request);
    }
  }
  const script = scriptOf({
    coordinator: [[hire("a"), hire("b"), give("a", "1")], give("b", "2"), give("a", "3"), give("b", "4")],
    "*": [skill("graph")],
  });
  async function generate(request, options) {
    if (agentOf(request) !== "coordinator") requests.push(JSON.stringify(request));
    const reply = await script(request, options);
    return { text: "", calls: [], ...(typeof reply === "string" ? { text: reply } : reply) };
  }
  const team = await createTeam({
    network: "project",
    store: memoryStore(),
    model: { id: "scripted", generate },
    capabilities: [nameTag],
    executors: [new Watched()],
    profile: { config: { residency } },
  });
  await team.run("go");
  return { team, sessions: [...sessions], requests };
}

test.each([{ idleAgents: 0 }, { idleSeconds: 0 }])(
  "with %j an idle agent's session is collected, and it wakes to the very request that it would have made",
  async (config) => {
    setFlagsFromString("--expose-gc");
    const collect = runInNewContext("gc");
    const [kept, unloaded] = [await twoRounds({}), await twoRounds(config)];
    const alive = ({ sessions }) => sessions.filter((session) => session.deref()).length;
    await vi.waitFor(() => {
      collect();
      expect([alive(kept), alive(unloaded)]).toEqual([2, 0]);
    }, 10_000);
    expect(unloaded.sessions).toHaveLength(4);
    const withoutKeys = ({ requests }) => requests.map((text) => text.replace(/"\d+\.\d+"/g, '"key"'));
    expect(withoutKeys(unloaded)).toEqual(withoutKeys(kept));
    await Promise.all([kept.team.close(), unloaded.team.close()]);
  },
);
