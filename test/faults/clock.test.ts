import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";

const [MINUTE, DAY] = [60_000, 86_400_000];

// The system's clock is what is tested, so the time of the whole process is faked, and each test has a fresh copy.
beforeEach(() => {
  vi.resetModules();
  vi.useFakeTimers({ toFake: ["Date", "performance", "setTimeout", "clearTimeout"] });
});
afterEach(() => vi.useRealTimers());

const jump = (ms) => vi.setSystemTime(Date.now() + ms);
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
async function settle() {
  for (let tick = 0; tick < 50; tick++) await new Promise(setImmediate);
}

async function setUp(script, tool = {}) {
  const datanet = await import("datanet");
  const { createAgent, defineTool, memoryStore, scriptedModel } = datanet;
  const [store, model, run] = [memoryStore(), scriptedModel(script(datanet)), vi.fn(tool.run)];
  const tools = [defineTool({ name: "work", description: "Work", input: z.object({}), ...tool, run })];
  const agent = await createAgent({ id: "a", store, model, tools });
  onTestFinished(() => agent.close());
  const pruned = (age) => Array.fromAsync(datanet.pruneNetworks(store, { before: new Date(Date.now() - age) }));
  return { agent, model, run, pruned };
}
const works = () => [{ calls: [{ name: "work", input: {} }] }, "Done."];
const untilAborted = (_, { signal }) => new Promise((resolve) => signal.addEventListener("abort", resolve));

test("a clock that is set back gives a run no more time", async () => {
  const { agent } = await setUp(works, { run: untilAborted });
  const ended = vi.fn();
  void agent.run("Go", { limits: { seconds: 120 } }).then(ended);
  await settle();
  jump(-DAY);
  await pass(2 * MINUTE);
  await settle();
  expect(ended.mock.calls).toMatchObject([[{ error: { limit: "seconds" }, usage: { seconds: 120 } }]]);
});

test("a clock that jumps ahead stops a run at its time limit, with nothing lost or repeated", async () => {
  const { agent, run } = await setUp(works, { run: () => void jump(DAY) });
  expect(await agent.run("Go")).toMatchObject({ error: { limit: "seconds" } });
  expect(await agent.resume({ limits: { seconds: Infinity } })).toMatchObject({ text: "Done." });
  expect(run).toHaveBeenCalledOnce();
});

test.each([-DAY, DAY])("an approval expires on time or early when the clock moves by %i, and stays so", async (ms) => {
  const { agent, run } = await setUp(works, { approval: true, expiresInMs: MINUTE });
  const [{ id }] = (await agent.run("Go")).approvals;
  jump(ms);
  if (ms < 0) await pass(MINUTE);
  await expect(agent.approve(id)).rejects.toMatchObject({ code: "already-decided" });
  jump(-2 * DAY);
  await expect(agent.approve(id)).rejects.toMatchObject({ code: "already-decided" });
  expect([(await agent.resume()).text, run.mock.calls]).toEqual(["Done.", []]);
});

test.each([-DAY, 60 * MINUTE])("a retry is made once, and not late, when the clock moves by %i", async (ms) => {
  const { agent, model } = await setUp(({ ModelError }) => [
    new ModelError("rate-limit", "Wait.", { retryable: true, retryAfterMs: MINUTE }),
    "Done.",
  ]);
  const running = agent.run("Go");
  await settle();
  expect(model.requests).toHaveLength(1);
  jump(ms);
  await pass(MINUTE);
  await settle();
  expect(model.requests).toHaveLength(2);
  expect(await running).toMatchObject({ text: "Done." });
});

test("pruning keeps unfinished work however far ahead the clock is, and new work done while it was behind", async () => {
  const { agent, pruned } = await setUp(works, { approval: true });
  const [{ id }] = (await agent.run("Go")).approvals;
  jump(1000 * DAY);
  expect(await pruned(30 * DAY)).toEqual([]);
  jump(-2000 * DAY);
  await agent.approve(id);
  expect(await agent.resume()).toMatchObject({ status: "completed" });
  jump(1000 * DAY);
  expect(await pruned(30 * DAY)).toEqual([]);
  jump(1031 * DAY);
  expect(await pruned(30 * DAY)).toEqual(["a"]);
});
