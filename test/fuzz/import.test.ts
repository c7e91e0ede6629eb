import teamPack from "@datanet/multi-agent";
import {
  createRuntime,
  DataNetError,
  defineTool,
  exportNetwork,
  importNetwork,
  memoryStore,
  scriptedModel,
} from "datanet";
import * as fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { mutated, spliced } from "./mutations.ts";
import { PATIENCE, runs } from "./runs.ts";

const pay = defineTool({ name: "pay", description: "Pay", input: z.object({}), approval: true, run: () => "Paid." });
const calls = (...list) => ({ calls: list.map(([name, input = {}]) => ({ name, input })) });
const store = memoryStore();
const runtime = await createRuntime({ store, packs: [teamPack] });
afterAll(() => runtime.close());
const open = (id, script) => runtime.team({ id, network: "project", tools: [pay], model: scriptedModel(script) });

const original = await open("one", [
  calls(["create_agent", { name: "helper" }]),
  calls(["call_agent", { agent: "helper", task: "Help" }]),
  "Helped.",
  "Done.",
  calls(["pay"]),
]);
await original.graph.add({
  nodes: [{ id: "data", value: { a: [1] } }],
  edges: [{ from: "coordinator", to: "data", access: "read" }],
});
await original.graph.set("data", 2, { path: ["a", 1] });
await original.graph.append("notes", "A note");
await original.run("Go");
await original.run("Pay");
const text = (await Array.fromAsync(exportNetwork(store, "one"))).join("");
const [head, ...facts] = text
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
const linesOf = (edited) => [head, ...edited].map((line) => JSON.stringify(line));

test.each([
  ["an agent", "helper"],
  ["the root agent", "coordinator"],
])("an export is refused if %s is renamed in only one of its facts", async (_, name) => {
  const named = new RegExp(`(?<!"input":\\{)"(agent|log|root|manager|session)":"${name}"|"node":\\{"id":"${name}"`);
  const places = facts.filter(
    (fact) => !fact.namespace && !/^(command|model)\//.test(fact.type) && named.test(JSON.stringify(fact)),
  );
  expect(places.length).toBeGreaterThan(5);
  for (const place of places) {
    const lines = linesOf(facts);
    lines[place.position] = lines[place.position].replace(named, (found) => found.replace(name, "other"));
    await expect(importNetwork(memoryStore(), lines)).rejects.toThrow(
      /names the \w+ "[\w.]+", which the export does not have/,
    );
  }
});

test("an export in which an agent is renamed everywhere goes on", async () => {
  await importNetwork(
    store,
    text.replaceAll('coordinator"', 'chief"').replaceAll('"role":"chief"', '"role":"coordinator"'),
    { as: "renamed" },
  );
  expect(await (await open("renamed", ["Not paid."])).resume()).toMatchObject({ text: "Not paid." });
});

test("an export whose managers form a circle is refused", async () => {
  const circle = text.replace('"manager":"coordinator"', '"manager":"helper"');
  await expect(importNetwork(memoryStore(), circle)).rejects.toThrow(/circle/);
});

test("an edited export is refused and stores nothing, or is a network that can be read and run", {
  timeout: PATIENCE,
}, async () => {
  const data = mutated(facts.map((fact) => fact.data)).map((all) =>
    facts.map((fact, at) => ({ ...fact, data: all[at] })),
  );
  const counts = { refused: 0, stored: 0 };
  const expected = (error) => {
    if (!(error instanceof DataNetError)) throw error;
  };
  const property = fc.asyncProperty(
    fc.oneof(data.map(linesOf), mutated(facts).map(linesOf), spliced(text)),
    async (lines) => {
      const id = `copy-${counts.refused + counts.stored}`;
      const copy = await importNetwork(store, lines, { as: id }).catch(expected);
      counts[copy ? "stored" : "refused"]++;
      if (!copy) return void expect(await store.read(id)).toEqual([]);
      const agent = await open(id, () => "Done.").catch(expected);
      for (const use of [() => agent?.messages(), () => agent?.resume(), () => agent?.close()])
        await use()?.catch(expected);
      await store.remove(id);
    },
  );
  await fc.assert(property, { ...runs(300), endOnFailure: true });
  expect(Math.min(counts.refused, counts.stored)).toBeGreaterThan(20);
});
