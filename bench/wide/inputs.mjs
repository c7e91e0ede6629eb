// The stores that several workloads share.
import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { createAgent, createRuntime, exportNetwork, sqliteStore } from "datanet";
import { echoAgent } from "../rig/echo.mjs";
import { complete, echoing, modelOf, times } from "./script.mjs";

const AT_ONCE = 200;

export const storeIn = (folder) => sqliteStore(join(folder, "store.db"));

/** A store of short conversations. */
async function networks(size, folder) {
  await using runtime = await createRuntime({ store: join(folder, "store.db") });
  const model = modelOf(() => "Done.");
  async function converse(index) {
    await using agent = await runtime.agent({ model });
    await complete(agent, `Task ${index}: ${"Find out why the nightly build fails, and fix it. ".repeat(5)}`);
  }
  for (let made = 0; made < size; made += AT_ONCE) await Promise.all(times(AT_ONCE, (index) => converse(made + index)));
}

/** A store with one conversation, "long", of at least so many facts, and its export. */
async function conversation(size, folder) {
  const store = storeIn(folder);
  const agent = await createAgent({ id: "long", store, ...echoAgent({ model: echoing(50, "word ".repeat(50)) }) });
  do await complete(agent, "Go on");
  while ((await store.info("long")).position < size);
  await agent.close();
  await pipeline(exportNetwork(store, "long"), createWriteStream(join(folder, "export.jsonl")));
  await store.close();
}

export const ofNetworks = { unit: "networks", usual: 1000, input: networks };
export const ofFacts = { unit: "facts", usual: 10_000, input: conversation };
