// An assembler that builds the default tree by hand. It still gets the recipe's limits.
import {
  admitComponentTree,
  codingScheduler,
  compact,
  type HostHarnessAssembler,
  optionalBudget,
  system,
  tools,
} from "@datanet/executor-minimal";
import { createAgent, defineTool, memoryStore, scriptedModel } from "datanet";
import { z } from "zod";

const assembler: HostHarnessAssembler = {
  assemble: (config) =>
    admitComponentTree("app-harness", [
      system(config.system),
      tools(config.tools),
      optionalBudget(config.stepLimit),
      compact(config.compact),
      codingScheduler(config),
    ]),
};

const add = defineTool({
  name: "add",
  description: "Add two numbers",
  input: z.object({ a: z.number(), b: z.number() }),
  effect: "read",
  run: ({ a, b }) => a + b,
});

const agent = await createAgent({
  store: memoryStore(),
  model: scriptedModel(({ messages: [, , sum] }) =>
    sum ? `It is ${sum.text}.` : { calls: [{ name: "add", input: { a: 2, b: 3 } }] },
  ),
  tools: [add],
  recipe: { stepLimit: 5 },
  assembler,
});
console.log((await agent.run("What is 2 + 3?")).text);
await agent.close();
