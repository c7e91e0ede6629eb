import { createAgent, defineTool } from "datanet";
import { z } from "zod";
import { dyingStore } from "./dying-store.ts";

/** Opens what a spec describes. Its model and its tools' bodies are reached through `call`. */
export async function open({ setup, traits, tools, killAt, ...options }, clock, call) {
  const create = setup ? (await import(setup)).default : createAgent;
  const generate = (request, io) => call("generate", { model: traits.id, request }, io);
  const toolOf = ([name, fields]) =>
    defineTool({
      name,
      description: name,
      input: z.looseObject({}),
      ...fields,
      run: (input, { agent, callKey, context, signal }) =>
        call("tool", { name, input, agent, callKey, context }, { signal }),
    });
  if (killAt) options.store = dyingStore(options.store, killAt);
  return create({ ...options, clock, model: { ...traits, generate }, tools: Object.entries(tools).map(toolOf) });
}
