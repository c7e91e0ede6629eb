import { DuplicateTransition } from "@datanet/effect";
import { codingScheduler, MinimalExecutor, rebuildRequest, takeTurns, tools } from "@datanet/executor-minimal";
import { memoryStore } from "datanet";
import { expect, test } from "vitest";
import { assembler } from "../../examples/components/review-tree.ts";
import { failingStore } from "../scenarios/rig/failing-store.ts";
import { faultIn } from "../scenarios/rig/valid.ts";
import { calls, onTree, results, setUp, texts, ticks, tool } from "./fixture.ts";

/** It goes by the last message alone, so a repeated request gets the same reply. */
function script({ system, messages }) {
  const last = messages.at(-1);
  if (system.startsWith("Summarise")) return `Last ${last.text.match(/tool: v\d/g).at(-1)}`;
  const summarised = last.text.match(/Last tool: (v\d)/)?.[1];
  const { role, text } = summarised ? { role: "tool", text: summarised } : last;
  if (system.startsWith("Review")) return role !== "tool" ? calls("read") : text.startsWith("v2") ? "PASS" : "Fix it.";
  if (role === "tool") return `Wrote ${text.slice(0, 2)}.`;
  return calls(["write", { text: text.includes("Fix it.") ? "v2" : "v1" }]);
}

async function twoLoops({ write: fields = {}, padding = "", replies = script, ...options } = {}) {
  const world = { draft: "none", keys: [], running: 0 };
  const busy = async (value) => {
    world.running++;
    await ticks(1);
    world.running--;
    return value;
  };
  const read = tool("read", { effect: "read", run: () => busy(world.draft + padding) });
  const run = ({ text }, { callKey }) => {
    world.keys.push(callKey);
    world.draft = text;
    return busy(text + padding);
  };
  const executor = new MinimalExecutor({ assembler });
  const held = [read, tool("write", { run, ...fields })];
  return { ...(await setUp(replies, { executors: [executor], tools: held, ...options })), world };
}

const FINISHED = { status: "completed", text: "Wrote v2." };
const STORY = ["Go.", "v1", "Wrote v1.", "Fix it.", "v2", "Wrote v2.", "PASS"];

async function everyPosition() {
  const { agent, facts } = await twoLoops();
  await agent.run("Go.", { key: "k" });
  const positions = (await facts()).map(({ position }) => position);
  expect(positions.length).toBeGreaterThan(50);
  return positions;
}

test("two loops take turns until the review passes, each with its own history and tools", async () => {
  const { agent, requests, facts } = await twoLoops();
  expect(await agent.run("Go.")).toMatchObject(FINISHED);
  const loops = (await facts("model/replied")).map(({ key }) => key.split("/")[0][0]);
  expect(loops.join("")).toBe("iirriirr");
  const from = (loop, text) => `[From ${loop}, not from the user]\n${text}`;
  expect(texts(requests[4].messages)).toEqual(["Go.", "", "v1", "Wrote v1.", from("review", "Fix it.")]);
  expect(texts(requests[2].messages)).toEqual(["Go.", from("implement", "Wrote v1.")]);
  expect(requests[2].tools.map(({ name }) => name)).toEqual(["read"]);
});

test("messages() tells both loops' conversation as one valid story", async () => {
  const { agent } = await twoLoops();
  await agent.run("Go.");
  const messages = await agent.messages();
  expect(faultIn(messages)).toBeUndefined();
  expect([...new Set(texts(messages))].filter((text) => STORY.includes(text))).toEqual(STORY);
});

test.each([
  ["once", "before"],
  ["once", "after"],
  ["idempotent", "before"],
  ["idempotent", "after"],
])("with %s tools, a restart just %s any fact is stored repeats no effect", async (effect, when) => {
  for (const position of await everyPosition()) {
    const store = memoryStore();
    const fails = ({ facts }) => facts.some((fact) => fact.position === position) && when;
    const { agent, open, world } = await twoLoops({ write: { effect }, store: failingStore(store, fails) });
    await expect(agent.run("Go.", { key: "k" })).rejects.toThrow();
    await agent.close();
    const next = await open({ store, executors: [new MinimalExecutor({ assembler })] });
    const result = await next.run("Go.", { key: "k" });
    const keys = effect === "once" ? world.keys : [...new Set(world.keys)];
    expect([keys.length <= 2, new Set(keys).size], `at ${position}`).toEqual([true, keys.length]);
    expect(result).toMatchObject(effect === "once" ? { status: "completed" } : FINISHED);
    expect(world).toMatchObject({ draft: "v2", running: 0 });
    expect(faultIn(await next.messages())).toBeUndefined();
    await next.close();
  }
});

test("a cancel at any fact leaves nothing running, repeats no effect, and lets the next task finish", async () => {
  const statuses = new Set();
  for (const position of await everyPosition()) {
    const { agent, world, requests, facts } = await twoLoops();
    const cancelled = new Promise((resolve) =>
      agent.subscribe(({ fact }) => fact?.position === position && resolve(agent.cancel())),
    );
    statuses.add((await agent.run("Go.", { key: "k" })).status);
    await cancelled;
    const activity = async () => [world.running, world.keys.length, requests.length, (await facts()).length];
    const atCancel = await activity();
    await ticks(5);
    expect(await activity(), `at ${position}`).toEqual([0, ...atCancel.slice(1)]);
    expect(atCancel[0]).toBe(0);
    expect(faultIn(await agent.messages())).toBeUndefined();
    expect(await agent.run("Again.")).toMatchObject(FINISHED);
    expect(new Set(world.keys).size).toBe(world.keys.length);
    await agent.close();
  }
  expect(statuses).toContain("cancelled");
});

const taker = (name, next = (text) => ({ text })) => ({ name, components: [tools(), codingScheduler()], next });

test("giving both loops one prefix raises DuplicateTransition before anything runs", async () => {
  const tree = onTree(() => [takeTurns([taker("work"), taker("work/")])]);
  const { agent, requests, facts, world } = await twoLoops(tree);
  await expect(agent.run("Go.")).rejects.toBeInstanceOf(DuplicateTransition);
  expect([requests, world.keys, await facts()]).toEqual([[], [], []]);
});

test("each loop compacts its own history, and every request can be rebuilt from the log", async () => {
  const { agent, requests, facts } = await twoLoops({ padding: " word".repeat(500), traits: { contextWindow: 1500 } });
  expect(await agent.run("Go.")).toMatchObject(FINISHED);
  const compacted = (await facts("history/compacted")).map(({ namespace }) => namespace);
  expect(new Set(compacted)).toEqual(new Set(["implement/", "review/"]));
  const log = (await facts()).filter((fact) => fact.log);
  const rebuilt = (await facts("model/requested")).map(({ position }) => rebuildRequest(log, position).request);
  expect(rebuilt).toEqual(requests);
});

test("an approval parks both loops, and a new opening goes on from it", async () => {
  const { agent, open, world } = await twoLoops({ write: { approval: true } });
  let result = await agent.run("Go.");
  for (const text of ["v1", "v2"]) {
    expect(result).toMatchObject({ status: "waiting", approvals: [{ input: { text } }] });
    const next = await open();
    await next.approve(result.approvals[0].id);
    result = await next.resume();
  }
  expect([result, world.keys.length]).toMatchObject([FINISHED, 2]);
});

test("a loop cannot call a tool outside its list", async () => {
  const replies = ["Nothing to do.", calls(["write", { text: "mine" }]), "PASS"];
  const { agent, world } = await twoLoops({ replies });
  await agent.run("Go.");
  expect([results(await agent.messages()), world.draft]).toMatchObject([[{ error: "unavailable" }], "none"]);
});

test("mail that comes during the last review reaches the first loop", async () => {
  const replies = async ({ system, messages }) => {
    if (!system) return `Saw ${messages.at(-1).text}`;
    if (messages.length > 2) return "PASS";
    await rig.agent.send("more.");
    return calls("read");
  };
  const rig = await twoLoops({ replies });
  expect(await rig.agent.run("Go.")).toMatchObject({ text: "Saw more." });
});

test("a step limit above both loops counts them together, and the turn can be resumed", async () => {
  const { agent } = await twoLoops({ recipe: { stepLimit: 5 } });
  expect(await agent.run("Go.")).toMatchObject({ error: { limit: "stepLimit" }, usage: { steps: 5 } });
  expect(await agent.resume()).toMatchObject(FINISHED);
});

test("loops that take turns can themselves be one of several", async () => {
  const onTo = (to) => (text) => ({ to, text });
  const inner = takeTurns([taker("x", onTo("y")), taker("y")]);
  const tree = onTree(() => [takeTurns([{ name: "a", components: [inner], next: onTo("b") }, taker("b")])]);
  const { agent, facts } = await setUp(["1", "2", "3"], tree);
  expect(await agent.run("Go.")).toMatchObject({ text: "3" });
  expect((await facts("model/replied")).map(({ namespace }) => namespace)).toEqual(["a/x/", "a/y/", "b/"]);
});

test.each([
  [() => ({ to: "wrok", text: "" }), 'Did you mean "work"?'],
  [() => "work", "must return { to, text }"],
])("a next() that names no loop fails the run with the cause: %#", async (next, message) => {
  const { agent } = await setUp(
    ["Hi."],
    onTree(() => [takeTurns([taker("work", next)])]),
  );
  expect((await agent.run("Go.")).error.message).toContain(message);
});
