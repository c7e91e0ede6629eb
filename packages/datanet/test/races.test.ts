import * as fc from "fast-check";
import { expect, test } from "vitest";
import { faultIn } from "../../../test/scenarios/rig/valid.ts";
import { calls, setUp, texts, ticks, tool } from "./fixture.ts";

const firstWait = async (agent) => (await agent.state()).waits()[0]?.id ?? "none";
const MOVES = {
  run: (agent, n) => agent.run(`Input ${n}`),
  tight: (agent, n) => agent.run(`Input ${n}`, { limits: { toolCalls: 1 } }),
  send: (agent, n) => agent.send(`Input ${n}`),
  cancel: (agent) => agent.cancel(),
  resume: (agent) => agent.resume(),
  approve: async (agent) => agent.approve(await firstWait(agent)),
  deny: async (agent) => agent.deny(await firstWait(agent)),
};
const move = fc.record({
  name: fc.constantFrom(...Object.keys(MOVES), "reopen"),
  by: fc.nat(1),
  after: fc.nat(4),
});
const EXPECTED = ["closed", "unknown-wait", "already-decided"];

test("whatever two handles ask and when, every run ends once, no input is lost and no effect is repeated", async () => {
  const holds = async (moves) => {
    const run = () => ticks(1);
    const tools = [tool("pay", { run }), tool("ask", { run, approval: true })];
    const script = async ({ messages }) => {
      await ticks(1);
      return messages.at(-1).role === "user" && messages.length > 1 ? calls("pay", "ask", "pay") : "Done.";
    };
    const { agent, open, facts } = await setUp(script, { tools });
    await agent.run("Start");
    const handles = [agent, await open()];
    const asked = [];
    for (const [n, { name, by, after }] of moves.entries()) {
      await ticks(after);
      if (name === "reopen") handles[by] = await handles[by].close().then(() => open());
      else asked.push(MOVES[name](handles[by], n).catch((error) => EXPECTED.includes(error.code) || { fault: error }));
    }
    expect((await Promise.all(asked)).filter((outcome) => outcome?.fault)).toEqual([]);

    const last = await open();
    let result = await last.resume({ limits: { toolCalls: 100 } });
    while (result.status === "waiting") {
      await last.approve(result.approvals[0].id);
      result = await last.resume({ limits: { toolCalls: 100 } });
    }
    expect(result.error).toBeUndefined();

    const ids = async (type) => (await facts(type)).map(({ data }) => data.id).sort();
    expect(await ids("run/ended")).toEqual(await ids("run/requested"));
    const messages = await last.messages();
    expect(faultIn(messages)).toBeUndefined();
    const accepted = [...(await facts("run/requested")), ...(await facts("message/sent"))];
    const discarded = (await facts("message/discarded")).map(({ data }) => data);
    expect(texts([...messages.filter(({ role }) => role === "user"), ...discarded]).sort()).toEqual(
      accepted.flatMap(({ data }) => data.input ?? data.text ?? []).sort(),
    );
    const effects = tools.flatMap((each) => each.run.mock.calls.map(([, { callKey }]) => callKey));
    expect(new Set(effects).size).toBe(effects.length);
    expect(await facts("action/failed")).not.toContainEqual(expect.objectContaining({ log: "" }));
  };
  await fc.assert(fc.asyncProperty(fc.array(move, { maxLength: 10, size: "max" }), holds), {
    seed: 11,
    numRuns: 300,
  });
});
