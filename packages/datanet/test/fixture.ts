import { createAgent, defineTool, memoryStore, scriptedModel } from "datanet";
import { manualClock } from "datanet/testing";
import { onTestFinished, vi } from "vitest";
import { z } from "zod";

export { until } from "../../../test/scenarios/rig/rig.ts";
export * from "../../../test/scenarios/rig/script.ts";

/** A tool that takes any arguments, and whose `run` is a spy. */
export const tool = (name, { run = () => `${name} ran`, ...fields } = {}) =>
  defineTool({ name, description: name, input: z.looseObject({}), run: vi.fn(run), ...fields });

/** An agent on a script. `open` gives another handle on its conversation, as a second process would have. */
export async function setUp(script, { traits, ...options } = {}) {
  const shared = {
    id: "test",
    store: memoryStore(),
    clock: manualClock(),
    model: scriptedModel(script, traits),
    ...options,
  };
  async function open(changes?) {
    const agent = await createAgent({ ...shared, ...changes });
    onTestFinished(() => agent.close());
    return agent;
  }
  const facts = async (type?) => (await shared.store.read("test")).filter((fact) => !type || fact.type === type);
  return { ...shared, agent: await open(), open, facts, requests: shared.model.requests };
}

/** Lets this many turns of the event loop pass, each of which holds at most one commit. */
export async function ticks(count) {
  for (let tick = 0; tick < count; tick++) await new Promise(setImmediate);
}

/** Lets this many promise callbacks pass, all within one turn of the event loop. */
export async function microtasks(count) {
  for (let task = 0; task < count; task++) await null;
}

/** Tries a race at each offset that can decide it. */
export async function atEveryOffset(race) {
  for (let offset = 0; offset < 60; offset++) await race(() => microtasks(offset), `after ${offset} microtasks`);
}

export const texts = (messages) => messages.map(({ text }) => text);
