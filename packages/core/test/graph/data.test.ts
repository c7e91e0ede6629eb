import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { Composition, defineCapability, memoryStore, Network, sqliteStore } from "../../src/index.ts";

const GRAPH = {
  nodes: [
    { id: "reader", kind: "agent" },
    { id: "stock", value: { pears: 3, plums: [1] } },
    { id: "notes", kind: "text", text: "one\n" },
  ],
  edges: [
    { from: "reader", to: "stock", access: "read" },
    { from: "stock", to: "notes", access: "read" },
  ],
};

async function filled(options = {}) {
  const network = await Network.open({ id: "data", store: memoryStore(), ...options });
  await network.graph.add(GRAPH);
  return network;
}

test("a network of data nodes needs no executor or model, and opens again as it was", async () => {
  const dir = mkdtempSync(join(tmpdir(), "datanet-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const store = sqliteStore(join(dir, "store.db"));
  const { graph } = await filled({ store });
  await graph.set("stock", 2, { path: ["plums", 1] });
  await graph.append("notes", "two\n");
  await graph.edit("notes", "one", "$& 1");
  await store.close();

  const again = sqliteStore(join(dir, "store.db"));
  const state = await (await Network.open({ id: "data", store: again })).state();
  expect(state.node("stock").value).toEqual({ pears: 3, plums: [1, 2] });
  expect(state.vertex("notes")).toMatchObject({ version: 3, node: { text: "$& 1\ntwo\n" } });
  await again.close();
});

test("a graph serialises to what builds the same graph", async () => {
  const json = (await (await filled()).state()).toGraph();
  const copy = await Network.open({ id: "copy", store: memoryStore() });
  await copy.graph.add(JSON.parse(JSON.stringify(json)));
  expect((await copy.state()).toGraph()).toEqual(json);
  expect(json.edges).toHaveLength(2);
});

test("a node's edges go with it, and do not come back with its id", async () => {
  const network = await filled();
  await network.graph.removeNode("stock");
  await network.graph.addNode({ id: "stock" });
  expect((await network.state()).toGraph().edges).toEqual([]);
  await expect(network.graph.set("stock", 1, { version: 1 })).rejects.toMatchObject({ code: "conflict" });
});

test("a change stores what changed and not the node", async () => {
  const store = memoryStore();
  const { graph } = await filled({ store });
  await graph.write("notes", `${"x".repeat(100_000)}end`);
  await graph.set("stock", { big: "y".repeat(100_000) });
  const { position } = await store.info("data");
  await graph.edit("notes", "end", "more");
  await graph.set("stock", 1, { path: ["small"] });
  expect(JSON.stringify(await store.read("data", { after: position })).length).toBeLessThan(1000);
});

test.each([
  ["an unknown node", (graph) => graph.set("stok", 1), /Did you mean "stock"/],
  ["a stale version", (graph) => graph.set("stock", 1, { version: 7 }), /at version 1, not 7/],
  ["a place that is not there", (graph) => graph.set("stock", 1, { path: ["a", "b"] }), /no place \["a","b"\]/],
  ["text that is not there", (graph) => graph.edit("notes", "six", "7"), /not in "notes"/],
  ["text for a value", (graph) => graph.append("stock", "x"), /holds no text/],
  ["a repeated id", (graph) => graph.add({ nodes: [{ id: "new" }, { id: "stock" }] }), /"stock" is taken/],
  [
    "an unknown field",
    (graph) => graph.addNode({ id: "new", vaule: 1 }),
    /unknown field "vaule".*Did you mean "value"/,
  ],
  ["an unknown kind", (graph) => graph.addNode({ id: "new", kind: "txt" }), /Did you mean "text"/],
  [
    "an edge to nowhere",
    (graph) => graph.add({ nodes: [{ id: "new" }], edges: [{ from: "new", to: "x", access: "read" }] }),
    /unknown node/,
  ],
  ["a negative cost", (graph) => graph.addEdge({ from: "reader", to: "notes", access: "read", cost: -1 }), /cost/],
  [
    "a circle of managers",
    (graph) =>
      graph.add({
        nodes: [
          { id: "a", kind: "agent", manager: "b" },
          { id: "b", kind: "agent", manager: "a" },
        ],
      }),
    /circle/,
  ],
])("%s is refused, and nothing changes", async (_, change, message) => {
  const network = await filled();
  const before = (await network.state()).toGraph();
  await expect(change(network.graph)).rejects.toThrow(message);
  expect((await network.state()).toGraph()).toEqual(before);
});

test("a kind from a capability holds its nodes' values to its shape", async () => {
  const counters = defineCapability({
    id: "counters",
    nodeKinds: [{ kind: "counter", value: z.object({ count: z.int() }) }],
  });
  const { graph } = await filled({ composition: await Composition.mount([counters]) });
  await graph.addNode({ id: "visits", kind: "counter", value: { count: 0 } });
  await expect(graph.set("visits", "many", { path: ["count"] })).rejects.toThrow(/The value of "visits": count/);
});

test("changing what was given, or what was read, does not change the network", async () => {
  const network = await filled();
  const value = { list: [1] };
  await network.graph.set("stock", value);
  value.list.push(2);
  (await network.state()).toGraph().nodes[1].value.list.push(3);
  expect((await network.state()).node("stock").value).toEqual({ list: [1] });
});
