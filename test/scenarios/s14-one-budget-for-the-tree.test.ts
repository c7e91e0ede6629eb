// S14. One budget for the tree.
import { expect, test } from "vitest";
import { call, createCrew, deputy, give } from "./rig/crew.ts";
import { never, until } from "./rig/rig.ts";

const [COST, BUDGET, CHILDREN] = [10_000, 400_000, ["a", "b", "c"]];
const costing = (...calls) => ({ calls, usage: { inputTokens: COST - 100, outputTokens: 100 } });

test("one budget holds for the whole tree, across a restart, and ends the root's run by name", async () => {
  let [ticks, paused] = [0, true];
  const rig = createCrew(
    {
      coordinator: [costing(...CHILDREN.map(deputy), ...CHILDREN.map((child) => give(child, "Loop.")))],
      "*": () => costing(call("tick")),
    },
    { tools: { tick: { effect: "read", run: () => (paused && ++ticks > 16 ? never() : "tock") } } },
  );
  void (await rig.start()).run("Go.", { limits: { tokens: BUDGET } });
  await until(() => ticks === 19);
  const team = await rig.open();
  expect((await team.state()).usage("coordinator").tokens).toBe(BUDGET / 2);

  await rig.kill();
  paused = false;
  const { status, error, usage } = await team.resume();
  expect({ status, error }).toMatchObject({ status: "failed", error: { code: "budget-exceeded", limit: "tokens" } });
  const state = await team.state();
  const own = ["coordinator", ...CHILDREN].map((agent) => state.spentBy(agent).tokens);
  expect(usage.tokens).toBe(own.reduce((sum, tokens) => sum + tokens));
  expect(usage.tokens).toBe(rig.requests.length * COST);
  expect(usage.tokens).toBeGreaterThan(BUDGET - COST);

  let spent = 0;
  for (const { type, data } of (await rig.facts()).filter(({ type }) => type.startsWith("step/"))) {
    spent += data.tokens;
    if (type === "step/reserved") expect(spent).toBeLessThanOrEqual(BUDGET);
  }
  const asked = rig.requests.length;
  expect(await team.resume()).toMatchObject({ status: "failed", error: { limit: "tokens" } });
  expect(rig.requests).toHaveLength(asked);
});
