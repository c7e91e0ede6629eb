import { callSettled, ModelError } from "@datanet/core";
import { component, DuplicateTransition, mount, parked, withKeyNamespace } from "@datanet/effect";
import {
  admitComponentTree,
  askModel,
  codingScheduler,
  compact,
  infer,
  MinimalExecutor,
  optionalBudget,
  system,
  tools,
  turnFinished,
} from "@datanet/executor-minimal";
import { describe, expect, test, vi } from "vitest";
import { calls, eachTurn, hosting, never, offering, onTree, setUp, steps, ticks, tool, until } from "./fixture.ts";

const loop = () => [tools(), codingScheduler()];
const done = (text) => turnFinished({ status: "completed", text });
const keysOf = async (facts) =>
  (await facts()).filter(({ log, settles }) => log && settles).map(({ key }) => key.replace(/[\d.]+$/, ""));

describe("an assembler", () => {
  test("gives the tree, and the recipe's list is no longer used", async () => {
    const options = { ...onTree(() => [system("Mine."), codingScheduler()]), recipe: ["host:missing"] };
    const { agent } = await setUp((request) => request.system, { ...options, instructions: "The agent's." });
    expect(await agent.run("Go.")).toMatchObject({ text: "Mine." });
  });

  test("still gets the recipe's stepLimit and modelAttempts", async () => {
    const tree = onTree((config) => [tools(), optionalBudget(config.stepLimit), codingScheduler(config)]);
    const options = { ...tree, recipe: { stepLimit: 2, modelAttempts: 1 }, tools: [tool("look")] };
    const busy = await setUp(() => calls("look"), options);
    expect(await busy.agent.run("Go.")).toMatchObject({ error: { limit: "stepLimit" }, usage: { steps: 2 } });
    const down = await setUp(() => new ModelError("server", "Down.", { retryable: true }), options);
    expect(await down.agent.run("Go.")).toMatchObject({ error: { code: "server" }, usage: { steps: 1 } });
  });

  test("can build from the materials a tree that makes the default loop's requests", async () => {
    const byHand = onTree((config) => [
      system(config.system),
      tools(config.tools),
      optionalBudget(config.stepLimit),
      compact(config.compact),
      codingScheduler(config),
    ]);
    const [mine, usual] = await Promise.all(
      [byHand, {}].map(async (tree) => {
        const rig = await setUp(steps(calls("look")), { ...tree, instructions: "Look.", tools: [tool("look")] });
        await rig.agent.run("Go.");
        return rig.requests;
      }),
    );
    expect(mine).toHaveLength(2);
    expect(mine).toEqual(usual);
  });

  test.each([
    [() => loop(), "must return admitComponentTree"],
    [async () => admitComponentTree("late", loop()), "at once"],
    [() => admitComponentTree("", loop()), "needs a name"],
    [() => admitComponentTree("recipe", loop()), "kept for the trees of recipes"],
    [() => admitComponentTree("empty", []), "at least one component"],
    [() => admitComponentTree("uncalled", [system]), "Item 0"],
    [() => admitComponentTree("shared", [compact(), mount("a", loop()), mount("b", loop())]), "one summary"],
  ])("that gives no usable tree is refused: %#", async (assemble, message) => {
    const { agent } = await setUp([], { executors: [new MinimalExecutor({ assembler: { assemble } })] });
    await expect(agent.run("Go.")).rejects.toThrow(message);
  });
});

describe("keys", () => {
  test.each([
    ["the default loop keeps its keys without a prefix", "", {}],
    ["infer(children) puts infer/ before them", "infer/", onTree(() => [infer(loop())])],
    ["mount gives a subtree a prefix of its own", "review/", onTree(() => [mount("review", loop())])],
    ["so does withKeyNamespace", "a/infer/", onTree(() => [withKeyNamespace("a/", infer(loop()))])],
  ])("%s", async (_, prefix, tree) => {
    const { agent, facts } = await setUp(steps(calls("look")), { ...tree, tools: [tool("look")] });
    expect(await agent.run("Go.")).toMatchObject({ text: "Done." });
    expect(await keysOf(facts)).toEqual(["step/", "call/", "step/"].map((key) => prefix + key));
  });

  test("a subtree in the list runs on the session's own driver, in key order, and an answered key is left out", async () => {
    const ran = [];
    const actions = ["job/10", "job/2", "a"].map((key) => ({ key, eager: true, run: () => void ran.push(key) }));
    const { agent } = await setUp(
      () => "Hi.",
      onTree(() => [mount("jobs", [offering({ actions })]), ...loop()]),
    );
    await agent.run("One.");
    await agent.run("Two.");
    expect(ran).toEqual(["a", "job/2", "job/10"]);
  });

  test("a key that two components offer is refused before any action runs, and both are named", async () => {
    const run = vi.fn();
    const { agent, requests } = await setUp([], hosting({ a: eachTurn(run), b: eachTurn(run) }));
    const { error } = await agent.run("Go.");
    expect(error).toMatchObject({ code: "duplicate-transition", message: expect.stringMatching(/host:a and host:b/) });
    expect([run.mock.calls, requests]).toEqual([[], []]);
  });

  test("two subtrees with one prefix raise DuplicateTransition, as do two that would both run a call", () => {
    expect(() => admitComponentTree("t", [infer(loop()), infer(loop())])).toThrow(DuplicateTransition);
    expect(() => admitComponentTree("t", [tools(), infer(loop())])).toThrow(DuplicateTransition);
  });

  test("loops side by side never share a call's key", async () => {
    const look = tool("look");
    const tree = onTree(() => [mount("a", loop()), mount("b", loop())]);
    const { agent } = await setUp(steps(calls("look")), { ...tree, tools: [look] });
    await agent.run("Go.");
    expect(new Set(look.run.mock.calls.map(([, { callKey }]) => callKey)).size).toBe(2);
  });

  test("a tree that replaces the default one refuses its unfinished work, and takes over once that is cancelled", async () => {
    const pay = tool("pay", { approval: true });
    const { agent, open } = await setUp(steps(calls("pay")), { tools: [pay] });
    await agent.approve((await agent.run("Pay.")).approvals[0].id);
    const other = await open(onTree(() => [infer(loop())]));
    expect((await other.resume()).error).toMatchObject({
      code: "tree-changed",
      message: expect.stringContaining('"recipe"'),
    });
    await other.cancel();
    expect(await other.run("Go on.")).toMatchObject({ status: "completed" });
    expect(pay.run).not.toHaveBeenCalled();
  });
});

test("a tree that replies without taking in its input gets one turn for it, and the input is in the transcript", async () => {
  const echo = eachTurn(({ services }) => done(services.inbox[0].text));
  const { agent, facts } = await setUp(
    [],
    onTree(() => [echo]),
  );
  for (const text of ["One.", "Two."]) expect(await agent.run(text)).toMatchObject({ text });
  expect(await facts("turn/started")).toHaveLength(2);
  expect(await agent.messages()).toMatchObject([{ text: "One." }, { text: "Two." }]);
});

describe("core stops a tree that", () => {
  test("offers a denied tool call", async () => {
    const pay = tool("pay");
    const caller = eachTurn(async ({ services, signal }) =>
      done((await services.session.call({ key: "mine", name: "pay", input: {} }, signal)).error),
    );
    const { agent } = await setUp([], { ...onTree(() => [caller]), tools: [pay], permissions: { deny: ["pay"] } });
    expect(await agent.run("Go.")).toMatchObject({ text: "denied" });
    expect(pay.run).not.toHaveBeenCalled();
  });

  test("passes one call twice at once", async () => {
    const pay = tool("pay");
    const caller = eachTurn(async ({ services, signal }) => {
      const call = () => services.session.call({ key: "mine", name: "pay", input: {} }, signal);
      await Promise.all([call(), call()]);
      return done("Paid.");
    });
    await (await setUp([], { ...onTree(() => [caller]), tools: [pay] })).agent.run("Go.");
    expect(pay.run).toHaveBeenCalledOnce();
  });

  test("finishes past a failing check", async () => {
    const { agent } = await setUp([], { ...onTree(() => [eachTurn(() => done("Done."))]), checks: [() => false] });
    expect(await agent.run("Go.")).toMatchObject({
      status: "failed",
      verified: false,
      error: { code: "check-failed" },
    });
  });

  test("calls the model without budget", async () => {
    const asker = eachTurn(async (context) => {
      while ((await askModel(context, { text: "Again?" })) !== parked);
      return parked;
    });
    const { agent, requests, facts } = await setUp(() => "Yes.", { ...onTree(() => [asker]), limits: { steps: 3 } });
    expect(await agent.run("Go.")).toMatchObject({ error: { code: "budget-exceeded", limit: "steps" } });
    expect([requests.length, (await facts("model/requested")).length]).toEqual([3, 3]);
  });
});

describe("a broken component", () => {
  const boom = () => JSON.parse("boom");
  const same = (state) => state;

  test.each([
    [component(boom, same), "The initial function of host:bad failed"],
    [component(() => 0, same, boom), "The output function of host:bad failed"],
    [offering(undefined), "must return { view, actions }"],
    [offering({ view: { system: "Text." } }), "view.system must be a list"],
    [offering({ actions: [{ key: "k" }] }), "a list of { key, run }"],
  ])("is named before anything is stored: %#", async (bad, message) => {
    const { agent, facts } = await setUp([], hosting({ bad }));
    await expect(agent.run("Go.")).rejects.toThrow(message);
    expect(await facts()).toEqual([]);
  });

  async function broken(bad) {
    let [started, running] = [0, 0];
    async function run(_, { signal }) {
      [started, running] = [started + 1, running + 1];
      if (started === 1) await until(() => signal.aborted).then(() => ticks(5));
      running--;
    }
    const quick = tool("quick", { effect: "read", run: () => until(() => started) });
    const held = [quick, tool("slow", { effect: "read", run })];
    const rig = await setUp(steps(calls("quick", "slow")), { ...hosting({ bad }), tools: held });
    const { error } = await rig.agent.run("Go.");
    expect(error).toMatchObject({ code: "component-failed", message: expect.stringContaining("of host:bad failed") });
    expect([started, running]).toEqual([1, 0]);
    return rig;
  }
  const reads = [callSettled];

  test.each([
    ["step", component(() => 0, boom, undefined, { reads })],
    ["output", component(Boolean, Boolean.bind(null, 1), (seen) => (seen ? boom() : {}), { reads })],
  ])("whose %s throws halts the run with nothing running, and it goes on once mended", async (_, bad) => {
    const { open } = await broken(bad);
    expect(await (await open(hosting({ bad: offering({}) }))).resume()).toMatchObject({ status: "completed" });
  });

  test("does not keep a cancel from giving each call its result", async () => {
    const { agent, facts } = await broken(component(() => 0, boom, undefined, { reads }));
    await agent.cancel();
    expect(await facts("call/settled")).toHaveLength(2);
  });

  test.each([
    [offering({}), 'The tree "custom" offers nothing more to do'],
    [eachTurn(() => 1), "returned something other than a fact"],
    [eachTurn(() => Promise.reject(new Error("No disk."))), "No disk."],
  ])("that gives no reply fails the run with the cause: %#", async (idle, message) => {
    const { agent } = await setUp(
      [],
      onTree(() => [idle]),
    );
    const { error } = await agent.run("Go.");
    expect(error).toMatchObject({ code: "loop-stalled", message: expect.stringContaining(message) });
  });

  test("whose action ignores its signal is left behind after a grace period", async () => {
    const run = vi.fn().mockImplementationOnce(never);
    const { agent, clock, facts } = await setUp(() => "Hi.", hosting({ deaf: eachTurn(run, { eager: true }) }));
    const first = agent.run("One.");
    await until(async () => (await facts("turn/finished")).length > 0);
    clock.advance(10_000);
    expect(await first).toMatchObject({ status: "completed" });
    expect(await agent.run("Two.")).toMatchObject({ status: "completed" });
  });
});
