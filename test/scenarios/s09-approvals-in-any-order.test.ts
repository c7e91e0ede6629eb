// S9. Any order.
import { expect, test } from "vitest";
import { calls, createRig, results, steps } from "./rig/rig.ts";

test.each(["012", "021", "102", "120", "201", "210"])("three calls are answered in the order %s", async (order) => {
  const rig = createRig({
    setup: new URL("rig/late-tool.ts", import.meta.url).href,
    tools: { pay: { approval: true }, ship: { approval: true } },
    script: steps(calls("unlock"), calls(["pay", { n: 0 }], ["pay", { n: 1 }], ["ship", { n: 2 }])),
  });
  let result = await (await rig.open()).run("Go.");
  expect(rig.requests[0].tools.map(({ name }) => name)).not.toContain("ship");
  const unanswered = new Set([0, 1, 2]);

  for (const n of [...order].map(Number)) {
    expect(result.approvals.map(({ input }) => input.n)).toEqual([...unanswered]);
    const agent = await (unanswered.size > 1 ? rig.restart() : rig.kill().then(rig.open));
    await agent[n === 1 ? "deny" : "approve"](result.approvals.find(({ input }) => input.n === n).id);
    unanswered.delete(n);
    result = await agent.resume();
  }

  expect(result).toMatchObject({ status: "completed", approvals: [] });
  expect(rig.runs().map(({ name, input }) => `${name} ${input.n}`)).toEqual(["pay 0", "ship 2"]);
  expect(rig.requests).toHaveLength(3);
  expect(results(rig.requests[2].messages).slice(1)).toMatchObject([
    { text: "pay ran" },
    { error: "denied" },
    { text: "ship ran" },
  ]);
});
