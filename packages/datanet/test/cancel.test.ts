import { defineCapability } from "datanet";
import { expect, test } from "vitest";
import {
  atEveryOffset,
  calls,
  microtasks,
  never,
  results,
  setUp,
  steps,
  texts,
  ticks,
  tool,
  until,
  untilAborted,
} from "./fixture.ts";

test.each(["cancel", "another handle", "signal"])("%s at any moment ends the run once, for good", async (how) => {
  const statuses = new Set();
  for (let delay = how === "another handle" ? 2 : 0; delay < 14; delay++) {
    const pay = tool("pay", { run: () => ticks(1) });
    const { agent, open, facts, requests } = await setUp(steps(calls("pay", "pay")), { tools: [pay] });
    const canceller = how === "cancel" ? agent : await open();
    const controller = new AbortController();
    const running = agent.run("Pay.", { signal: controller.signal }).catch((error) => ({ status: error.name }));
    await ticks(delay);
    await (how === "signal" ? controller.abort() : canceller.cancel());
    const { status } = await running;
    statuses.add(status);
    if (status === "AbortError") {
      expect(await facts()).toEqual([]);
      continue;
    }

    const done = [requests.length, pay.run.mock.calls.length];
    expect(await agent.resume()).toMatchObject({ status });
    expect([requests.length, pay.run.mock.calls.length]).toEqual(done);
    expect(await facts("run/ended")).toHaveLength(1);
    const ran = results(await agent.messages()).filter(({ error }) => !error);
    expect(ran).toHaveLength(done[1]);
    expect(await agent.run("Again.")).toMatchObject({ status: "completed" });
  }
  expect([...statuses]).toEqual(expect.arrayContaining(["cancelled", "completed"]));
});

test("a cancel that is not awaited spares the run that is asked for after it", async () => {
  const { agent, requests } = await setUp(() => (requests.length === 1 ? never() : "Second."));
  const first = agent.run("One.");
  await until(() => requests.length === 1);
  const [, second] = await Promise.all([agent.cancel(), agent.run("Two.")]);
  expect([await first, second]).toMatchObject([{ status: "cancelled" }, { status: "completed" }]);
});

test("the signal of a queued run cancels that run alone", async () => {
  const reply = Promise.withResolvers();
  const { agent, facts } = await setUp(() => reply.promise);
  const controller = new AbortController();
  const [first, second] = [agent.run("One."), agent.run("Two.", { signal: controller.signal })];
  await until(async () => (await facts("model/requested")).length === 1);
  controller.abort();
  expect(await second).toMatchObject({ status: "cancelled" });
  reply.resolve("Done.");
  expect(await first).toMatchObject({ status: "completed" });
  expect(texts(await agent.messages())).toEqual(["One.", "Done."]);
});

async function cancelledInsideDeafTool() {
  const deaf = tool("deaf", { run: never });
  const set = await setUp(steps(calls("deaf", "deaf")), { tools: [deaf] });
  const running = set.agent.run("Go.");
  await until(() => deaf.run.mock.calls.length === 1);
  const cancelling = set.agent.cancel();
  await ticks(5);
  return { ...set, ended: Promise.all([running, cancelling]) };
}

test("a tool that ignores its signal is left behind after a grace period, as outcome unknown", async () => {
  const { agent, clock, facts, ended } = await cancelledInsideDeafTool();
  expect(await facts("run/ended")).toEqual([]);
  clock.advance(3000);
  expect((await ended)[0]).toMatchObject({ status: "cancelled" });
  expect(texts(results(await agent.messages()))).toEqual([
    expect.stringMatching(/did not stop.*unknown/),
    expect.stringContaining("did not run"),
  ]);
});

test("a message that comes while a cancelled run is closing is answered, with no further prompting", async () => {
  const { agent, clock, ended } = await cancelledInsideDeafTool();
  await agent.send("New idea.");
  clock.advance(3000);
  await ended;
  expect((await agent.state()).work("main").queue).toHaveLength(1);
  expect(await agent.resume()).toMatchObject({ status: "completed" });
  expect(texts(await agent.messages()).slice(-2)).toEqual(["New idea.", "Done."]);
});

test("a cancel closes a waiting approval, which can no longer be given", async () => {
  const pay = tool("pay", { approval: true, run: untilAborted });
  const { agent } = await setUp(steps(calls("pay")), { tools: [pay] });
  const { approvals } = await agent.run("Pay.");
  await agent.cancel();
  await expect(agent.approve(approvals[0].id)).rejects.toMatchObject({ code: "already-decided" });
  expect(await agent.resume()).toMatchObject({ status: "cancelled", approvals: [] });
  expect(pay.run).not.toHaveBeenCalled();
});

test("a model that streams on after a cancel is not shown", async () => {
  const heard = Promise.withResolvers();
  const { agent } = await setUp((_, { onDelta }) => never(heard.resolve(onDelta)));
  const running = agent.run("Go.");
  const onDelta = await heard.promise;
  await Promise.all([agent.cancel(), running]);
  const events = [];
  agent.subscribe((event) => events.push(event));
  onDelta({ type: "text", text: "Late." });
  expect(events).toEqual([]);
});

test("a resume while a cancelled run is closing does not bring it back", async () => {
  const { agent, clock, facts, ended } = await cancelledInsideDeafTool();
  const resumed = agent.resume();
  await ticks(3);
  clock.advance(3000);
  expect(await Promise.all([resumed, ended])).toMatchObject([
    { status: "cancelled" },
    [{ status: "cancelled" }, undefined],
  ]);
  expect(await facts("run/ended")).toHaveLength(1);
});

test("a step that is cancelled while a handler looks at its request is neither charged nor logged", async () => {
  async function slow() {
    void agent.cancel();
    await ticks(5);
  }
  const { agent, facts } = await setUp(["Done."], { capabilities: [{ id: "slow", on: { "agent/request": slow } }] });
  expect(await agent.run("Go.")).toMatchObject({ status: "cancelled", usage: { steps: 0 } });
  expect(await facts("model/requested")).toEqual([]);
});

test("a process that only saw a run go by does not list it as running once it has ended", async () => {
  const { agent, open, requests, store } = await setUp(never);
  const running = agent.run("Go.");
  await until(() => requests.length === 1);
  const onlooker = await open();
  await agent.cancel();
  await running;
  await onlooker.checkpoint("after");
  expect(await store.info(agent.id)).toMatchObject({ status: "cancelled" });
});

test("a handle that closes while it waits for the network does not hide a task that came meanwhile", async () => {
  const { agent, open, store } = await setUp(steps());
  await agent.run("One.");
  const [asked, granted] = [Promise.withResolvers(), Promise.withResolvers()];
  async function own(...given) {
    asked.resolve();
    await granted.promise;
    return store.own(...given);
  }
  const slow = await open({ store: { ...store, own } });
  const posting = slow.checkpoint("late").catch(({ code }) => code);
  await asked.promise;
  await agent.submit("Two.");
  const closing = slow.close();
  await ticks(1);
  granted.resolve();
  expect([await posting, await closing]).toEqual(["closed", undefined]);
  expect(await store.info(agent.id)).toMatchObject({ status: "running" });
});

test("input that a cancel has discarded never enters the history", () =>
  atEveryOffset(async (pause, when) => {
    let cancelling = Promise.resolve();
    function cancel() {
      cancelling = agent.cancel();
      return pause();
    }
    const capabilities = [defineCapability({ id: "late", on: { "agent/pre-step": cancel } })];
    const { agent, facts } = await setUp(never, { capabilities });
    await agent.run("Go.");
    await cancelling;
    expect([...(await facts("message/added")), ...(await facts("message/discarded"))], when).toHaveLength(1);
  }));

test("a cancel that comes as a run fails either ends it and discards its mail, or comes too late", async () => {
  const endings = new Set();
  await atEveryOffset(async (pause, when) => {
    let cancelling = Promise.resolve();
    async function check() {
      await agent.send("One more thing.");
      cancelling = pause().then(() => agent.cancel());
      await microtasks(30);
      return "Not good enough.";
    }
    const { agent, facts } = await setUp(["Done."], { checks: [check], repairs: 0 });
    const { status } = await agent.run("Go.");
    await cancelling;
    endings.add(status);
    expect(await facts("run/cancelled"), when).toHaveLength(status === "cancelled" ? 1 : 0);
    expect(await facts("message/discarded"), when).toHaveLength(1);
  });
  expect(endings).toEqual(new Set(["failed", "cancelled"]));
});
