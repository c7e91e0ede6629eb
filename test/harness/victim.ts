// A team on Harness that kills its own process at the place that it is given, or else works to the end.
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import teamPack from "@datanet/multi-agent";
import { createRuntime, defineCapability, defineTool, scriptedModel } from "datanet";
import * as z from "zod";
import { HarnessExecutor } from "../../packages/adapter-harness/src/index.ts";
import { clerks } from "./clerks.ts";

const { folder, options, place = "" } = JSON.parse(process.argv[2]);
const die = () => process.kill(process.pid, "SIGKILL");
const call = (name, input) => ({ name, input });

const pay = defineTool({
  name: "pay",
  description: "Pays.",
  input: z.object({ sum: z.number() }),
  run({ sum }) {
    appendFileSync(join(folder, "paid"), `${sum}\n`);
    if (place === "tool" && sum === 2) die();
    return "Paid.";
  },
});

const replies = {
  coordinator: [[call("create_agent", { name: "a", role: "clerk" }), call("call_agent", { agent: "a", task: "pay" })]],
  a: [[1, 2, 3].map((sum) => call("pay", { sum })), [call("message_agent", { to: "coordinator", text: "half way" })]],
};
const model = scriptedModel(async ({ system, messages }) => {
  const agent = /<agent (.*)>/.exec(system)[1];
  const step = messages.filter(({ role }) => role === "assistant").length;
  if (place === "wait" && agent === "a" && step === 1) {
    while ((await team.state()).standingOf("coordinator") !== "waiting") await new Promise((r) => setTimeout(r, 5));
    die();
  }
  appendFileSync(join(folder, agent), `${JSON.stringify(messages)}\n`);
  return replies[agent][step] ? { calls: replies[agent][step] } : "Done.";
});

const killer = { module: join(import.meta.dirname, "killer.ts"), config: { pid: process.pid, place } };
const runtime = await createRuntime({
  store: join(folder, "store.db"),
  executors: [new HarnessExecutor({ ...options, plugins: [...options.plugins, killer] })],
  packs: [teamPack, clerks],
  capabilities: [defineCapability({ id: "till", tools: [pay], context: { system: (agent) => `<agent ${agent}>` } })],
});
const team = await runtime.team({ id: "team", network: "project", model, toolboxes: ["till"] });
const result = await team.run("go", { key: "task" });
console.log(JSON.stringify({ result, coordinator: await team.messages(), a: await team.messages("a") }));
await runtime.close();
