import { defineTool, forkNetwork } from "datanet";
import { describe, expect, test, vi } from "vitest";
import { z } from "zod";
import { obliging as script } from "./application.ts";
import { atEveryOffset, calls, never, results, setUp, steps, tool, until, untilAborted } from "./fixture.ts";

const refundOf = (fields?) => tool("refund", { approval: true, detached: true, ...fields });
const outcomes = async (agent) =>
  (await agent.messages()).filter(({ role, text }) => role === "user" && /outcome of the call/.test(text));

async function asked(fields?, options?) {
  const refund = refundOf(fields);
  const made = await setUp(script, { tools: [refund], ...options });
  const result = await made.agent.run("refund", { key: "first", context: { user: "ann" } });
  return { ...made, refund, result, id: result.approvals[0].id };
}

test("a detached call is pending at once, the chat goes on, and its outcome starts a turn", async () => {
  const { agent, open, refund, result, id } = await asked();
  expect(result).toMatchObject({ status: "completed", approvals: [{ tool: "refund", detached: true }] });
  expect(result.text).toMatch(/^Heard: Pending/);
  expect((await agent.run("hello", { context: { user: "bob" } })).text).toBe("Heard: hello");
  expect(refund.run).not.toHaveBeenCalled();

  const later = await open();
  await later.approve(id);
  expect(await later.resume()).toMatchObject({
    text: expect.stringMatching(/"order":7.*\nrefund ran$/),
    approvals: [],
  });
  await later.wake();
  expect(refund.run).toHaveBeenCalledExactlyOnceWith(
    { order: 7 },
    expect.objectContaining({ context: { user: "ann" } }),
  );
  expect(results(await agent.messages())).toHaveLength(1);
});

test("a denial and an expiry arrive as messages too", async () => {
  const { agent, clock, refund, id } = await asked({ expiresInMs: 1000 });
  await agent.deny(id, { reason: "Too old." });
  expect((await agent.resume()).text).toMatch(/denied.*Too old/);
  await agent.run("refund");
  await clock.advance(1000);
  expect((await agent.resume()).text).toMatch(/Nobody answered in time/);
  expect(refund.run).not.toHaveBeenCalled();
});

test("an approved call runs while its agent waits for an answer", async () => {
  const refund = refundOf();
  const ask = defineTool({ name: "ask", description: "", input: z.looseObject({}), answer: z.string() });
  const { agent } = await setUp(script, { tools: [refund, ask] });
  await agent.run("refund");
  const { approvals, questions } = await agent.run("ask");
  await agent.approve(approvals[0].id);
  await agent.wake();
  expect(refund.run).toHaveBeenCalledOnce();
  await agent.answer(questions[0].id, "M");
  expect((await agent.resume()).text).toMatch(/refund ran$/);
});

test("a run that starts an approved call does not return before that is stored", async () => {
  const slow = Promise.withResolvers();
  const { agent, facts, id } = await asked({ run: () => slow.promise });
  await agent.approve(id);
  const settled = agent.run("hello").then(() => facts("detached/settled"));
  await until(async () => (await facts("run/ended")).length === 2);
  slow.resolve("paid");
  expect(await settled).toHaveLength(1);
});

describe("after a deploy, an approved call does not run", () => {
  test.each([
    ["against a new schema", { tools: [refundOf({ input: z.object({ order: z.string() }) })] }, /not valid.*order/],
    ["against a new rule", { tools: [refundOf()], permissions: { deny: ["refund"] } }, /permissions forbid/],
    [
      "against a guard",
      { tools: [refundOf()], capabilities: [{ id: "g", guards: [() => ({ deny: "No." })] }] },
      /No\./,
    ],
    ["if its tool is gone", { tools: [] }, /no longer available/],
  ])("%s", async (_, deploy, said) => {
    const { open, facts, id } = await asked();
    const next = await open(deploy);
    await next.approve(id);
    expect((await next.resume()).text).toMatch(said);
    expect(await facts("detached/started")).toEqual([]);
  });
});

test.each([
  ["once", 1, /outcome of this call is unknown/],
  ["idempotent", 2, /paid$/],
])("a call whose effect is %s and that a crash cuts off runs %i time(s)", async (effect, times, said) => {
  const { agent, open, refund, id } = await asked({ effect, run: never });
  await agent.approve(id);
  agent.wake().catch(() => {});
  await until(() => refund.run.mock.calls.length > 0);
  await agent.close();
  refund.run.mockReturnValue("paid");
  expect((await (await open()).resume()).text).toMatch(said);
  expect(refund.run).toHaveBeenCalledTimes(times);
  expect(new Set(refund.run.mock.calls.map(([, { callKey }]) => callKey)).size).toBe(1);
});

describe("a cancel", () => {
  test.each([[{}], [{ key: "first" }]])("with %j withdraws the call, and the next turn hears of it", async (which) => {
    const { agent, requests, refund, id } = await asked();
    await agent.cancel(which);
    await agent.cancel();
    await agent.wake();
    expect(requests).toHaveLength(2);
    await expect(agent.approve(id)).rejects.toMatchObject({ code: "already-decided" });
    await agent.run("hello");
    expect(await outcomes(agent)).toMatchObject([{ text: expect.stringMatching(/cancelled this call/) }]);
    expect(refund.run).not.toHaveBeenCalled();
  });

  test("of another run leaves it", async () => {
    const { agent, id } = await asked();
    await agent.cancel(await agent.submit("hello"));
    expect((await agent.run("again")).approvals).toMatchObject([{ id }]);
  });

  test("fires the signal of one that runs", async () => {
    const { agent, refund, id } = await asked({ run: untilAborted });
    await agent.approve(id);
    const waking = agent.wake();
    await until(() => refund.run.mock.calls.length > 0);
    await agent.cancel();
    await waking;
    await agent.run("hello");
    expect(await outcomes(agent)).toMatchObject([{ text: expect.stringMatching(/while it ran.*unknown/) }]);
  });
});

test.each([["open"], ["approved"]])("a fork never runs a call whose approval was %s in the original", async (when) => {
  const { agent, open, store, refund, id } = await asked();
  if (when === "approved") await agent.approve(id);
  await forkNetwork(store, "test", { as: "twin" });
  const twin = await open({ id: "twin" });
  await twin.run("hello");
  expect(await outcomes(twin)).toMatchObject([{ text: expect.stringMatching(/is a copy/) }]);
  expect(refund.run).not.toHaveBeenCalled();
});

test("only a tool with run can be detached", () => {
  const question = { name: "ask", description: "", input: z.object({}), answer: z.string(), detached: true };
  expect(() => defineTool(question)).toThrow(/only a tool with run can be detached/);
});

describe("onApproval", () => {
  test("hears once of a wait, with its network, scope and context", async () => {
    const onApproval = vi.fn();
    const { open, id } = await asked({}, { onApproval, scope: "shop" });
    await (await open()).wake();
    const call = { id, agent: "main", tool: "refund", input: { order: 7 }, detached: true, kind: "approval" };
    expect(onApproval).toHaveBeenCalledExactlyOnceWith({
      ...call,
      network: "test",
      scope: "shop",
      context: { user: "ann" },
    });
  });

  test("that throws harms no run, and is called again later", async () => {
    const onApproval = vi.fn().mockRejectedValueOnce(new Error("The pager is down."));
    const { agent, clock, store, result } = await asked({}, { onApproval });
    expect(result.status).toBe("completed");
    await clock.advance((await store.info("test")).wakeAt - clock.now());
    await agent.wake();
    expect(onApproval).toHaveBeenCalledTimes(2);
    expect((await store.info("test")).wakeAt).toBeUndefined();
  });

  test("that a crash cuts off is called again, even if a process without one came between", async () => {
    const onApproval = vi.fn().mockImplementationOnce(never);
    const { agent, open, store } = await setUp(script, { tools: [refundOf({ detached: false })], onApproval });
    agent.run("refund").catch(() => {});
    await until(() => onApproval.mock.calls.length > 0);
    await agent.close();
    await (await open({ onApproval: undefined })).resume();
    expect((await store.info("test")).status).toBe("running");
    await (await open()).wake();
    expect(onApproval).toHaveBeenCalledTimes(2);
    expect((await store.info("test")).status).toBe("waiting");
  });

  test("may decide the call itself", async () => {
    const tools = [refundOf({ detached: false })];
    const { agent } = await setUp(script, { tools, onApproval: ({ id }) => agent.approve(id) });
    expect((await agent.run("refund")).text).toBe("Heard: refund ran");
  });
});

test("a cancel that comes just as a detached call ends leaves it one outcome", () =>
  atEveryOffset(async (pause, when) => {
    let cancelling = Promise.resolve();
    function run() {
      cancelling = agent.cancel();
      return pause();
    }
    const refund = tool("refund", { approval: true, detached: true, run });
    const { agent, facts } = await setUp(steps(calls("refund")), { tools: [refund] });
    await agent.approve((await agent.run("Refund it.")).approvals[0].id);
    await agent.wake();
    await cancelling;
    expect(await facts("detached/settled"), when).toHaveLength(1);
  }));
