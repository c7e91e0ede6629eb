// A host component that adds a line to the system prompt.
import { component } from "@datanet/effect";
import { createHostRegistry } from "@datanet/executor-minimal";
import { createAgent, memoryStore, scriptedModel } from "datanet";

const appNote = component(
  () => undefined,
  (state) => state,
  () => ({ view: { system: ["Check the task's details in the app before you act."] } }),
  { reads: [] },
);

const agent = await createAgent({
  store: memoryStore(),
  model: scriptedModel(({ system }) => `I was told:\n${system}`),
  instructions: "You are a support agent.",
  recipe: ["system", "tools", "host:app_note", "budget", "compact", "infer"],
  registry: createHostRegistry({ components: { app_note: appNote } }),
});
console.log((await agent.run("What were you told?")).text);
await agent.close();
