import { component, createRuntime, defineCapability, definePack, memoryStore, scriptedModel } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";

async function setUp() {
  const positions = component(
    () => [],
    (seen, { position }) => [...seen, position],
  );
  const states = {};
  const watcher = (id) =>
    defineCapability({
      id,
      state: { ...positions },
      context: { tail: (_, { state }) => void Object.assign(states, { [id]: state }) },
    });
  const late = { id: "late", enabled: false, entry: async () => ({ default: watcher("late") }) };
  const store = memoryStore();
  const runtime = await createRuntime({
    store,
    capabilities: [watcher("early")],
    packs: [definePack({ name: "p", capabilities: [late] })],
  });
  onTestFinished(() => runtime.close());
  const agent = await runtime.agent({ model: scriptedModel(() => "Done.") });
  await agent.run("One");
  return { store, agent, states, turnOn: () => runtime.composition.setEnabled("late", true) };
}

test("a capability that comes on late folds each fact once, those that are appended while it reads the log too", async () => {
  const { store, agent, states, turnOn } = await setUp();
  const read = store.read.bind(store);
  vi.spyOn(store, "read").mockImplementationOnce(async (...args) => {
    await agent.run("Two");
    return read(...args);
  });
  await turnOn();
  await agent.run("Three");
  expect(await agent.messages()).toHaveLength(6);
  expect(states.late).toEqual(states.early);
});

test("if the log cannot be read, it stays off and can be turned on later", async () => {
  const { store, agent, states, turnOn } = await setUp();
  vi.spyOn(store, "read").mockRejectedValueOnce(new Error("disk error"));
  await expect(turnOn()).rejects.toThrow("disk error");
  await agent.run("Two");
  expect(states.late).toBeUndefined();
  await turnOn();
  await agent.run("Three");
  expect(states.late).toEqual(states.early);
});
