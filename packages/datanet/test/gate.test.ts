import { toolboxesGranted } from "@datanet/core/internal";
import { defineCapability, defineTool } from "datanet";
import { expect, test } from "vitest";
import { z } from "zod";
import { calls, results, setUp, steps, ticks, tool, until } from "./fixture.ts";

const errors = async (agent) => results(await agent.messages()).map(({ error }) => error);

function traced() {
  const trace = [];
  const run = async ({ n }) => {
    trace.push(`+${n}`);
    await ticks(4);
    trace.push(`-${n}`);
  };
  const tools = [tool("read", { effect: "read", run }), tool("write", { run }), tool("ask", { approval: true, run })];
  const script = (...names) => steps(calls(...names.map((name, n) => [name, { n }])));
  return { trace, tools, script };
}

test("reads run together, and a write runs alone in its place", async () => {
  const { trace, tools, script } = traced();
  await (await setUp(script("read", "read", "write", "write", "read", "read"), { tools })).agent.run("Go.");
  expect(trace.join(" ")).toBe("+0 +1 -0 -1 +2 -2 +3 -3 +4 +5 -4 -5");
});

test("the calls behind one that waits for approval wait too, and keep their order", async () => {
  const { trace, tools, script } = traced();
  const { agent } = await setUp(script("write", "ask", "read", ...Array(10).fill("write")), { tools });
  const { approvals } = await agent.run("Go.");
  expect(trace).toEqual(["+0", "-0"]);
  await agent.approve(approvals[0].id);
  await agent.resume();
  expect(trace).toEqual([...Array(13).keys()].flatMap((n) => [`+${n}`, `-${n}`]));
});

test("an approval that comes while an earlier call runs needs no resume", async () => {
  const finish = Promise.withResolvers();
  const tools = [tool("slow", { run: () => finish.promise }), tool("pay", { approval: true }), tool("tell")];
  const { agent, facts } = await setUp(steps(calls("slow", "pay", "tell")), { tools });
  const running = agent.run("Go.");
  await agent.approve((await until(async () => (await facts("wait/opened"))[0])).data.id);
  finish.resolve("Slow.");
  expect(await running).toMatchObject({ status: "completed" });
  expect(await errors(agent)).toEqual([undefined, undefined, undefined]);
});

test("a call may use what the call before it in the same reply has made", async () => {
  const late = tool("late");
  let made = false;
  const decide = (_, { agent }) => ({ facts: [toolboxesGranted({ agent, toolboxes: ["box"] })], result: "Granted." });
  const forward = () => {
    if (!made) throw new Error("Not made yet.");
    return { tool: late, input: {} };
  };
  const input = z.object({});
  const { agent } = await setUp(steps(calls("make", "use", "grant", "late")), {
    toolboxes: [],
    capabilities: [defineCapability({ id: "box", tools: [late] })],
    tools: [
      tool("make", { run: () => (made = true) }),
      defineTool({ name: "use", description: "", input, forward }),
      defineTool({ name: "grant", description: "", input, decide }),
    ],
  });
  await agent.run("Go.");
  expect(await errors(agent)).toEqual([undefined, undefined, undefined, undefined]);
  expect(late.run).toHaveBeenCalledTimes(2);
});

test("an unknown tool, bad arguments and a broken approval rule are results, and run nothing", async () => {
  const typed = tool("typed", { input: z.object({ n: z.number() }) });
  const broken = tool("broken", { approval: () => JSON.parse("{") });
  const script = steps(calls("typd", ["typed", { n: "1" }], ["typed", "text"], "broken"));
  const { agent, requests } = await setUp(script, { tools: [typed, broken] });
  await agent.run("Go.");
  expect(await errors(agent)).toEqual(["unavailable", "invalid-input", "invalid-input", "failed"]);
  expect(results(requests[1].messages)[0].text).toContain('"typed"');
  expect([typed.run.mock.calls, broken.run.mock.calls]).toEqual([[], []]);
});

test.each([
  [{}, { allow: ["pay"] }, "ran"],
  [{ allow: ["*"] }, {}, "ran"],
  [{ allow: ["*"] }, { ask: ["pay"] }, "asked"],
  [{}, { allow: ["*"], ask: ["pay"] }, "asked"],
  [{}, { allow: ["pay:small"] }, "asked"],
  [{ deny: ["pay"] }, { allow: ["pay"] }, "denied"],
  [{ allow: ["pay"] }, { deny: ["pay:large"] }, "denied"],
])("with the agent's rules %j and the task's %j, the call is %s", async (permissions, ofTask, expected) => {
  const pay = tool("pay", { approval: true });
  const { agent } = await setUp(steps(calls("pay")), { tools: [pay], permissions });
  const { status } = await agent.run("Pay.", { permissions: ofTask });
  expect(status === "waiting" ? "asked" : ((await errors(agent))[0] ?? "ran")).toBe(expected);
  expect(pay.run).toHaveBeenCalledTimes(expected === "ran" ? 1 : 0);
});

test("a task's permissions end with it", async () => {
  const { agent } = await setUp([calls("pay"), "Paid.", calls("pay")], { tools: [tool("pay", { approval: true })] });
  expect(await agent.run("Pay.", { permissions: { allow: ["*"] } })).toMatchObject({ status: "completed" });
  expect(await agent.run("Again.")).toMatchObject({ status: "waiting" });
});

test("a rule that denies holds over an approval given before it", async () => {
  const pay = tool("pay", { approval: true });
  const { agent } = await setUp(steps(calls("pay")), { tools: [pay] });
  await agent.approve((await agent.run("Pay.")).approvals[0].id);
  await agent.resume({ permissions: { deny: ["pay"] } });
  expect([await errors(agent), pay.run.mock.calls]).toEqual([["denied"], []]);
});

test("a question takes only an answer that fits its schema", async () => {
  const ask = defineTool({ name: "ask", description: "", input: z.object({}), answer: z.object({ size: z.number() }) });
  const { agent, requests } = await setUp(steps(calls("ask")), { tools: [ask] });
  const [{ id }] = (await agent.run("Go.")).questions;
  await expect(agent.approve(id)).rejects.toMatchObject({ code: "unknown-wait" });
  await expect(agent.answer(id, { size: "big" })).rejects.toMatchObject({ code: "invalid-answer" });
  await agent.answer(id, { size: 3 });
  expect(await agent.resume()).toMatchObject({ status: "completed" });
  expect(requests[1].messages.at(-1).text).toBe('{"size":3}');
});

test.each([{}, { allow: ["*"] }])(
  "an approval that expires while nobody runs has lapsed (rules %j)",
  async (permissions) => {
    const pay = tool("pay", { approval: true, expiresInMs: 1000 });
    const { agent, clock, store, open } = await setUp(steps(calls("pay")), { tools: [pay] });
    const { approvals } = await agent.run("Pay.");
    await agent.close();
    expect(await store.list({ dueBy: 1000 })).toHaveLength(1);
    clock.advance(1000);
    const later = await open();
    await expect(later.approve(approvals[0].id)).rejects.toThrow("expired");
    expect(await later.resume({ permissions })).toMatchObject({ status: "completed" });
    expect([await errors(later), pay.run.mock.calls]).toEqual([["expired"], []]);
  },
);

test("a call that may have run before a crash is never said to have failed", async () => {
  const options = { effect: "idempotent", run: () => new Promise(() => {}) };
  const put = tool("put", options);
  const { agent, open } = await setUp(steps(calls("put")), { tools: [put] });
  agent.run("Go.").catch(() => {});
  await until(() => put.run.mock.calls.length === 1);
  await agent.close();
  const later = await open({ tools: [tool("put", { ...options, input: z.object({}).refine(() => JSON.parse("{")) })] });
  await later.resume();
  expect(await errors(later)).toEqual(["interrupted"]);
});

test.each([
  ["its tool is gone", { tools: [] }],
  ["a rule forbids it", { permissions: { deny: ["ask"] } }],
  ["a guard refuses it", { capabilities: [defineCapability({ id: "no", guards: [() => ({ deny: "No." })] })] }],
])("an approval is withdrawn once %s", async (_, changes) => {
  const { agent, open } = await setUp(steps(calls("ask")), { tools: [tool("ask", { approval: true })] });
  const { approvals } = await agent.run("Go.");
  expect((await (await open(changes)).resume()).status).toBe("completed");
  expect((await agent.state()).waits()).toEqual([]);
  await expect(agent.approve(approvals[0].id)).rejects.toMatchObject({ code: "already-decided" });
});

test("a guard hears of each call a few times, however many approvals are decided one by one", async () => {
  let heard = 0;
  const capabilities = [defineCapability({ id: "count", guards: [() => void heard++] })];
  const tools = [tool("ask", { approval: true })];
  const { agent } = await setUp(steps(calls(...Array(40).fill("ask"))), { tools, capabilities });
  for (const { id } of (await agent.run("Go.")).approvals) await agent.approve(id).then(() => agent.resume());
  expect(tools[0].run).toHaveBeenCalledTimes(40);
  expect(heard).toBeLessThanOrEqual(3 * 40);
});

test("several calls are decided together, or not at all", async () => {
  const tools = [tool("ask", { approval: true })];
  const { agent } = await setUp(steps(calls("ask", "ask", "ask")), { tools });
  const [first, second, third] = (await agent.run("Go.")).approvals.map(({ id }) => id);
  await agent.deny([second]);
  await expect(agent.approve([first, second])).rejects.toMatchObject({ code: "already-decided" });
  await expect(agent.approve([first, "a0"])).rejects.toMatchObject({ code: "unknown-wait" });
  await agent.approve([first, third, first]);
  expect((await agent.resume()).status).toBe("completed");
  expect(tools[0].run).toHaveBeenCalledTimes(2);
});

test("text given with a denial is its reason, which the model is told", async () => {
  const { agent } = await setUp([calls(["pay"]), "Sorry."], { tools: [tool("pay", { approval: true })] });
  const { approvals } = await agent.run("Pay");
  await agent.deny(approvals[0].id, "Too much.");
  await agent.resume();
  expect((await agent.messages())[2]).toMatchObject({ error: "denied", text: expect.stringContaining("Too much.") });
});
