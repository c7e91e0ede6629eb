import { Composition, ExecutorRegistry, memoryStore, Network } from "@datanet/core";
import { onTestFinished } from "vitest";

/** A model whose replies are text, or lists of calls. It keeps its requests. */
export function modelOf(script, traits = {}) {
  const requests = [];
  async function generate(request, options) {
    const number = requests.push(request);
    const reply = typeof script === "function" ? await script(request, options) : (script[number - 1] ?? "Done.");
    if (reply instanceof Error) throw reply;
    return typeof reply === "string" ? { text: reply, calls: [] } : { text: "", calls: reply };
  }
  return { id: "scripted", requests, generate, ...traits };
}

export const call = (name, input = {}) => ({ name, input });

/** A network of one agent. */
export async function networkOn(executor, agent, { capabilities = [], packs = [], store = memoryStore() } = {}) {
  const composition = await Composition.mount(capabilities, { packs });
  const network = await Network.open({
    id: "one",
    store,
    executors: new ExecutorRegistry([executor]),
    composition,
    agent,
  });
  onTestFinished(() => network.close());
  return network;
}
