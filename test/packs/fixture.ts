import { createRuntime, memoryStore, scriptedModel } from "datanet";
import { onTestFinished } from "vitest";

export { counted, tally, tool } from "./tally.ts";

/** An agent on a runtime of its own, with the warnings that it gives. */
export async function start(script, options = {}, { traits, ...config } = {}) {
  const runtime = await createRuntime({ store: memoryStore(), ...options });
  onTestFinished(runtime.close);
  const model = scriptedModel(script, traits);
  const agent = await runtime.agent({ id: "one", model, ...config });
  const warnings = [];
  agent.subscribe((event) => event.type === "warning" && warnings.push(event.message));
  const results = async () => (await agent.messages()).filter(({ role }) => role === "tool").map(({ text }) => text);
  return { runtime, composition: runtime.composition, agent, requests: model.requests, warnings, results };
}
