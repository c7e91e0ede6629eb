import { callSettled } from "@datanet/core";
import { component, defineFact } from "@datanet/effect";
import { createHostRegistry, hostComponentId, MinimalExecutor } from "@datanet/executor-minimal";
import { createRuntime, memoryStore, scriptedModel } from "datanet";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { calls, eachTurn, hosting, offering, recipeWith, setUp, steps, tool, until, untilAborted } from "./fixture.ts";

const note = offering({ view: { system: ["A note."] } });
const registered = (registry) => ({ executors: [new MinimalExecutor({ registry })] });

test("host:<id> resolves through the registry that the host installed, which gets the id and the config", async () => {
  const mount = vi.fn(() => note);
  const recipe = { components: recipeWith("host:app_note"), stepLimit: 7 };
  const { agent, requests } = await setUp(["Hi."], { ...registered({ mount }), recipe, instructions: "Be brief." });
  await agent.run("Hello.");
  expect(requests[0].system).toBe("Be brief.\n\nA note.");
  expect(mount).toHaveBeenCalledWith("app_note", expect.objectContaining({ stepLimit: 7 }));
});

test("a component name that the model writes loads nothing", async () => {
  const mount = vi.fn(() => note);
  const { agent, requests } = await setUp([calls("host:app_note"), "host:app_note"], registered({ mount }));
  await agent.run("Load host:app_note.");
  expect(requests[1]).toMatchObject({ system: "", messages: [{}, {}, { error: "unavailable" }] });
  expect(mount).not.toHaveBeenCalled();
});

test("a host component can add tool definitions and a tail, and an unlisted one adds nothing", async () => {
  const definition = { name: "hint", description: "A hint", parameters: {} };
  const options = hosting({ extra: offering({ view: { tools: [definition], tail: ["It is noon."] } }), note });
  const { agent, requests } = await setUp(["Hi."], { ...options, recipe: recipeWith("host:extra") });
  await agent.run("Hello.");
  expect(requests[0]).toMatchObject({ system: "", tools: [definition], tail: "It is noon." });
});

const known = createHostRegistry({ components: { app_note: note } });
const throwing = { mount: (id) => JSON.parse(id) };
test.each([
  ["a host component with no registry", undefined, recipeWith("host:app_note"), "installed no registry"],
  ["an id that the registry does not know", known, recipeWith("host:app-note"), 'Did you mean "host:app_note"?'],
  [
    "an id for which the registry throws",
    throwing,
    recipeWith("host:x"),
    `"host:x", which the host's registry refused`,
  ],
  ["an id for which it gives no component", { mount: () => ({}) }, recipeWith("host:x"), "gave no component"],
  ["an id that every object has", known, recipeWith("host:constructor"), "unknown component"],
  ["an unknown built-in", known, recipeWith("compct"), 'Did you mean "compact"?'],
  ["a repeat in another case", known, recipeWith("host:app_note", "host:APP_NOTE"), '"host:app_note" twice'],
  ["a list with no scheduler", known, ["system", "tools"], 'Add "infer"'],
])("%s refuses the build, and nothing is stored", async (_, registry, recipe, message) => {
  const { agent, facts } = await setUp([], { ...registered(registry), recipe });
  await expect(agent.run("Go.")).rejects.toMatchObject({
    code: "invalid-recipe",
    message: expect.stringContaining(message),
  });
  expect(await facts()).toEqual([]);
});

test.each(["", "../x", "/etc/x", "a b", "a:b", "说明", "a\n", "\u212a"])(
  "an id holds only ASCII letters, digits, _ and -, so %j never reaches the registry",
  async (id) => {
    const mount = vi.fn(() => note);
    const { agent } = await setUp([], { ...registered({ mount }), recipe: recipeWith(`host:${id}`) });
    await expect(agent.run("Go.")).rejects.toThrow("only ASCII letters");
    expect(mount).not.toHaveBeenCalled();
  },
);

test("ids are lower-cased, and hostComponentId makes the entry", async () => {
  expect(hostComponentId("App_Note-2")).toBe("host:app_note-2");
  const { agent, requests } = await setUp(["Hi."], { ...hosting({ App: note }), recipe: recipeWith("host:aPP") });
  await agent.run("Hello.");
  expect(requests[0].system).toBe("A note.");
  expect(() => createHostRegistry({ components: { a: note }, admit: ["A"] })).toThrow("registered twice");
});

test("initial makes the state, step folds each fact into it, and output gives the view", async () => {
  const counter = component(
    () => 10,
    (count) => count + 1,
    (count) => ({ view: { tail: [`${count}`] } }),
    { reads: [callSettled] },
  );
  const script = [calls("look", "look"), "Done."];
  const { agent, requests } = await setUp(script, { ...hosting({ counter }), tools: [tool("look")] });
  await agent.run("Go.");
  expect(requests.map(({ tail }) => tail)).toEqual(["10", "12"]);
});

test("reading the log again runs the three functions again, and no action that a fact has answered", async () => {
  const pinged = defineFact("app/pinged", z.object({}));
  const run = vi.fn(() => pinged({}));
  const step = vi.fn((count) => count + 1);
  const output = () => ({ actions: [{ key: "ping", eager: true, run }] });
  const ping = component(() => 0, step, output, { reads: [pinged] });
  const { agent, open } = await setUp(() => "Hi.", hosting({ ping }));
  await agent.run("One.");
  await agent.close();
  await (await open()).run("Two.");
  expect([step.mock.calls.length, run.mock.calls.length]).toEqual([2, 1]);
});

describe("unfinished work", () => {
  async function parkedOn(recipe) {
    const pay = tool("pay", { approval: true });
    const rig = await setUp(steps(calls("pay")), { ...hosting({ a: note, b: note }), recipe, tools: [pay] });
    await rig.agent.approve((await rig.agent.run("Pay.")).approvals[0].id);
    await rig.agent.close();
    return { ...rig, pay };
  }

  test.each([
    [recipeWith(), recipeWith("host:a")],
    [recipeWith("host:a"), recipeWith("host:b")],
    [recipeWith(), ["system", "infer"]],
  ])("of the recipe %j is refused under %j, and goes on under its own", async (before, recipe) => {
    const { open, pay } = await parkedOn(before);
    expect(await (await open({ recipe })).resume()).toMatchObject({ error: { code: "tree-changed" } });
    expect(pay.run).not.toHaveBeenCalled();
    expect(await (await open()).resume()).toMatchObject({ status: "completed" });
    expect(pay.run).toHaveBeenCalledOnce();
  });

  test("goes on under another order and other limits, which change no key", async () => {
    const { open } = await parkedOn(recipeWith("host:a"));
    const recipe = { components: ["host:a", "infer", "compact", "tools"], modelAttempts: 2 };
    expect(await (await open({ recipe })).resume()).toMatchObject({ status: "completed" });
  });

  test("can be cancelled when its tree can no longer be built", async () => {
    const { open, facts } = await parkedOn(recipeWith("host:a"));
    await (await open(registered(undefined))).cancel();
    expect(await facts("call/settled")).toMatchObject([{ data: { error: "cancelled" } }]);
  });
});

describe("a capability's host component", () => {
  async function runtimeOf(capability, admit = ["audit"]) {
    const registry = createHostRegistry({ admit, composition: () => runtime.composition });
    const runtime = await createRuntime({ store: memoryStore(), capabilities: [capability], ...registered(registry) });
    onTestFinished(runtime.close);
    const open = (script, options?) => {
      const model = scriptedModel(script);
      return runtime.agent({ model, recipe: recipeWith("host:audit"), ...options });
    };
    return { open, turn: (on) => runtime.composition.setEnabled("app", on) };
  }
  const app = { id: "app", hostComponents: { audit: note } };
  const echo = ({ system }) => system || "Nothing.";

  test("is refused until the host admits it", async () => {
    const agent = await (await runtimeOf(app, [])).open(echo);
    await expect(agent.run("Go.")).rejects.toThrow('"app" offers it, but the host has not admitted it');
  });

  test("is refused if no capability offers it", async () => {
    const agent = await (await runtimeOf({ id: "app" })).open(echo);
    await expect(agent.run("Go.")).rejects.toThrow("no capability offers it");
  });

  test("contributes only while its capability is on, and as its latest set-up made it", async () => {
    let setUps = 0;
    const setup = () => ({ hostComponents: { audit: offering({ view: { system: [`Set-up ${++setUps}.`] } }) } });
    const { open, turn } = await runtimeOf({ id: "app", setup });
    const agent = await open(echo);
    const texts = [];
    for (const on of [true, false, true]) texts.push((await turn(on).then(() => agent.run("Go."))).text);
    expect(texts).toEqual(["Set-up 1.", "Nothing.", "Set-up 2."]);
  });

  test("leaves the next request, and has its action aborted, when it is turned off in a turn", async () => {
    const signals = [];
    const watch = eachTurn((context) => signals.push(context.signal) && untilAborted(0, context));
    const { open, turn } = await runtimeOf({ id: "app", hostComponents: { audit: note, watch } }, ["audit", "watch"]);
    const off = tool("off", { run: () => until(() => signals.length).then(() => turn(false)) });
    const script = (request) => (request.system ? calls("off") : `Aborted: ${signals[0].aborted}`);
    const agent = await open(script, { tools: [off], recipe: recipeWith("host:audit", "host:watch") });
    expect(await agent.run("Go.")).toMatchObject({ text: "Aborted: true" });
  });
});

test("one registry can give each agent a component of its own", async () => {
  const options = hosting({ note: ({ agent }) => offering({ view: { system: [`You are ${agent.name}.`] } }) });
  const { open } = await setUp(({ system }) => system, options);
  for (const name of ["ann", "bob"]) {
    expect(await (await open({ id: name, name })).run("Who?")).toMatchObject({ text: `You are ${name}.` });
  }
});
