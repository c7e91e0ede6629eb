// Prints the tools that a preset gives, with every default.
import { createAgent, memoryStore, scriptedModel } from "datanet";

const model = scriptedModel(["Hi"]);
const agent = await createAgent({ preset: process.argv[2], store: memoryStore(), model });
await agent.run("Hi");
console.log(model.requests[0].tools.map(({ name }) => name).join());
await agent.close();
