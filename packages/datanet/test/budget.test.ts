import { ModelError } from "datanet";
import { expect, test } from "vitest";
import { calls, never, results, setUp, steps, ticks, tool, until, untilAborted } from "./fixture.ts";

const traits = { price: { input: 1000, output: 1000 } };
const usage = { inputTokens: 100, outputTokens: 100 };
const reached = (limit) => ({ status: "failed", error: { code: "budget-exceeded", limit } });

test.each([
  ["steps", 2],
  ["toolCalls", 2],
  ["tokens", 400],
  ["cost", 0.4],
  ["seconds", 2],
])("a run stops at its limit of %s, and goes on from there with a higher one", async (limit, amount) => {
  const work = tool("work", { run: () => clock.advance(1000) });
  const script = steps(...Array(4).fill({ ...calls("work"), usage }));
  const { agent, open, clock, requests } = await setUp(script, { tools: [work], traits, limits: { [limit]: amount } });
  expect(await agent.run("Go.")).toMatchObject({ ...reached(limit), usage: { [limit]: expect.closeTo(amount) } });
  const later = await open();
  expect(await later.resume()).toMatchObject(reached(limit));
  expect(work.run).toHaveBeenCalledTimes(2);

  expect(await later.resume({ limits: { [limit]: Infinity } })).toMatchObject({ status: "completed" });
  expect([work.run.mock.calls.length, requests.length]).toEqual([4, 5]);
});

test("a run at its limit gives way to a new task, which has a budget of its own", async () => {
  const work = tool("work");
  const { agent } = await setUp(steps(calls("work", "work"), calls("work")), {
    tools: [work],
    limits: { toolCalls: 1 },
  });
  expect(await agent.run("One.", { key: "one" })).toMatchObject(reached("toolCalls"));
  expect(await agent.run("Two.")).toMatchObject({ status: "completed", usage: { toolCalls: 1 } });
  expect(await agent.run("One.", { key: "one" })).toMatchObject(reached("toolCalls"));
  expect(results(await agent.messages()).map(({ error }) => error)).toEqual([undefined, "cancelled", undefined]);
});

test("time spent parked or closed is free", async () => {
  const { agent, open, clock, requests } = await setUp(() => [calls("pay"), never(), "Done."][requests.length - 1], {
    tools: [tool("pay", { approval: true })],
    limits: { seconds: 5 },
  });
  const { approvals } = await agent.run("Pay.");
  clock.advance(60_000);
  await agent.approve(approvals[0].id);
  agent.resume().catch(() => {});
  await until(() => requests.length === 2);
  await agent.close();
  clock.advance(60_000);
  expect(await (await open()).resume()).toMatchObject({ status: "completed", usage: { seconds: 0 } });
});

test.each(["model", "pause before a retry", "approval rule", "tool", "check"])(
  "the time limit cuts off a %s that does not end",
  async (stuck) => {
    let entered = false;
    const once = (place, block = never) => {
      if (entered || place !== stuck) return undefined;
      entered = true;
      return block();
    };
    const busy = () => new ModelError("rate-limit", "Later.", { retryable: true, retryAfterMs: 600_000 });
    const work = tool("work", {
      approval: () => once("approval rule"),
      run: (input, context) => once("tool", () => untilAborted(input, context)),
    });
    const script = (request) => once("model") ?? once("pause before a retry", busy) ?? steps(calls("work"))(request);
    const { agent, clock } = await setUp(script, {
      tools: [work],
      checks: [() => once("check")],
      limits: { seconds: 10 },
    });
    const running = agent.run("Go.");
    await until(() => entered);
    await ticks(3);
    clock.advance(10_000);
    expect(await running).toMatchObject({ ...reached("seconds"), usage: { seconds: 10 } });
    expect(await agent.resume({ limits: { seconds: 20 } })).toMatchObject({ status: "completed", verified: true });
    expect(work.run).toHaveBeenCalledTimes(1);
  },
);

test("a time limit that is raised during the run does not cut it off", async () => {
  const reply = Promise.withResolvers();
  const { agent, open, clock, facts, requests } = await setUp(() => reply.promise, { limits: { seconds: 10 } });
  const running = [agent.run("Go.")];
  await until(() => requests.length === 1);
  running.push((await open()).resume({ limits: { seconds: 100 } }));
  await until(async () => (await facts("run/resumed")).length === 1);
  clock.advance(50_000);
  reply.resolve("Done.");
  expect(await Promise.all(running)).toMatchObject([{ status: "completed" }, { status: "completed" }]);
  expect(requests).toHaveLength(1);
});

test("a cost limit without a price is refused before any request", async () => {
  const { agent, requests } = await setUp(["Hello."], { limits: { cost: 1 } });
  expect(await agent.run("Hi.")).toMatchObject({ status: "failed", error: { code: "price-unknown" } });
  expect(requests).toEqual([]);
});

test("counts that contradict each other give no budget back", async () => {
  const odd = { ...usage, totalTokens: 0, cachedTokens: 5000 };
  const { agent } = await setUp([{ text: "Hello.", usage: odd }], {
    traits: { price: { ...traits.price, cachedInput: 0 } },
  });
  expect((await agent.run("Hi.")).usage).toMatchObject({ tokens: 200, cost: expect.closeTo(0.1) });
});

test("time spent dead is free, even if a run below is cancelled before the rest are resumed", async () => {
  const { agent, open, clock, requests } = await setUp(() => (requests.length > 2 ? "Done." : never()), {
    limits: { seconds: 5 },
  });
  await agent.graph.add({ nodes: [] });
  await agent.graph.addNode({ id: "worker", kind: "agent", manager: "main" });
  for (const options of [{}, { agent: "worker" }, { agent: "worker", key: "queued" }])
    agent.run("Go.", options).catch(() => {});
  await until(() => requests.length === 2);
  await agent.close();
  clock.advance(60_000);
  const later = await open();
  await later.cancel({ agent: "worker", key: "queued" });
  expect(await later.resume()).toMatchObject({ status: "completed", usage: { seconds: 0 } });
});

test("cancelling a queued run does not stop the clock of the one at work", async () => {
  const { agent, clock, requests } = await setUp(never, { limits: { seconds: 10 } });
  const running = agent.run("One.");
  await until(() => requests.length === 1);
  await Promise.all([agent.run("Two.", { key: "two" }), agent.cancel({ key: "two" })]);
  clock.advance(10_000);
  expect(await running).toMatchObject(reached("seconds"));
});
