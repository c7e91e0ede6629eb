// S13. Agents that keep spawning.
import { expect, test } from "vitest";
import { call, createCrew } from "./rig/crew.ts";
import { results } from "./rig/rig.ts";

test.each([
  [{ depth: 3, agents: 10 }, 10, /limit of 10 agents/],
  [{ depth: 2, agents: 100 }, 30, /limit of 2 levels/],
])("racing spawns stop at %j, and each refusal names the limit", async (limits, count, named) => {
  const spawn = call("call_role", { role: "deputy", task: "Spawn." });
  const rig = createCrew({ "*": [Array(5).fill(spawn)] });
  const team = await rig.open();
  expect(await team.run("Go.", { limits })).toMatchObject({ status: "completed", usage: { agents: count } });

  const state = await team.state();
  const agents = state.descendantsOf("coordinator");
  expect(agents).toHaveLength(count);
  expect(Math.max(...agents.map((agent) => state.managersOf(agent).length))).toBeLessThanOrEqual(limits.depth);
  const all = await Promise.all(["coordinator", ...agents].map((agent) => team.messages(agent)));
  const refused = results(all.flat()).filter(({ error }) => error);
  expect(refused).toHaveLength(5 * (count + 1) - count);
  for (const { text } of refused) expect(text).toMatch(named);
});
