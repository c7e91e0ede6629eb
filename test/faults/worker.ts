// `worker.ts STORE EFFECTS DIE_AT`: asks for the same ten tasks as every other worker, and may die inside a tool.
import { appendFileSync, writeSync } from "node:fs";
import { createAgent, defineTool, scriptedModel } from "datanet";
import { z } from "zod";

const [store, effects, dieAt] = process.argv.slice(2);
let runs = 0;
const pay = defineTool({
  name: "pay",
  description: "Pay",
  input: z.object({ task: z.string() }),
  run({ task }) {
    appendFileSync(effects, `${task}\n`);
    if (++runs === Number(dieAt)) process.kill(process.pid, "SIGKILL");
  },
});
const model = scriptedModel(({ messages }) => {
  const { role, text } = messages.at(-1);
  return role === "user" ? { calls: [{ name: "pay", input: { task: text } }] } : `Done: ${messages.at(-3).text}`;
});
const agent = await createAgent({ id: "shared", store, model, tools: [pay] });
for (let task = 0; task < 10; task++) {
  const { text } = await agent.run(`task ${task}`, { key: `task-${task}` });
  writeSync(1, `${JSON.stringify(text)}\n`);
}
await agent.close();
