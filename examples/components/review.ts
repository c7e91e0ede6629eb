// Runs the two loops of `review-tree.ts` on a draft that the first review sends back.
import { createAgent, defineTool, memoryStore, scriptedModel } from "datanet";
import { z } from "zod";
import { assembler } from "./review-tree.ts";

let draft = "";
const read = defineTool({
  name: "read",
  description: "Read the draft",
  input: z.object({}),
  effect: "read",
  run: () => draft,
});
const write = defineTool({
  name: "write",
  description: "Replace the draft",
  input: z.object({ text: z.string() }),
  effect: "idempotent",
  run: ({ text }) => (draft = text),
});

const model = scriptedModel([
  { calls: [{ name: "write", input: { text: "Helo, world" } }] },
  "I wrote the greeting.",
  { calls: [{ name: "read", input: {} }] },
  "Fix the spelling.",
  { calls: [{ name: "write", input: { text: "Hello, world" } }] },
  "I fixed the greeting.",
  { calls: [{ name: "read", input: {} }] },
  "PASS",
]);

const agent = await createAgent({ store: memoryStore(), model, tools: [read, write], assembler });
const { text } = await agent.run("Write a greeting.");
console.log(`${text}\n${draft}`);
await agent.close();
