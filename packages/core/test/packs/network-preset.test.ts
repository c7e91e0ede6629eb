import { expect, test } from "vitest";
import { Composition, definePack, memoryStore, Network } from "../../src/index.ts";

const panel = {
  id: "panel",
  parameters: {
    members: { type: "integer", default: 2, min: 1, max: 64 },
    files: { type: "list", default: [], max: 3 },
    minutes: { type: "boolean", default: false },
    topic: { type: "string" },
  },
  guide: "{{members}} discuss {{topic}}.",
  topology: {
    root: "lead",
    nodes: [
      { id: "lead", kind: "agent", role: "member", limits: { agents: "{{members}}" } },
      { each: "members", id: "m{{index}}", kind: "agent", role: "member", manager: "lead" },
      { each: "files", id: "file-{{index}}", template: "source" },
      { each: "minutes", id: "minutes", kind: "text", text: "On {{topic}}, {{ours}}" },
    ],
    edges: [{ each: "files", from: "lead", to: "file-{{index}}", access: "read" }],
  },
};
const nodes = [
  { id: "member", role: {} },
  { id: "source", node: { kind: "text", path: "{{item}}" } },
];
const composition = new Composition([], { packs: [definePack({ name: "p", nodes, networkPresets: [panel] })] });

test("repeats by a number, a list and a boolean, from values or from --param strings", () => {
  const expanded = composition.expandPreset("panel", [
    "members=3",
    "files=a.csv, b.csv",
    'files=["c,d"]',
    "minutes=true",
    "topic=x={{members}}",
  ]);
  const parameters = { members: 3, files: ["a.csv", "b.csv", "c,d"], minutes: true, topic: "x={{members}}" };
  expect(expanded).toEqual(composition.expandPreset("panel", parameters));
  expect(expanded).toMatchObject({ parameters, guide: "3 discuss x={{members}}." });
  expect(expanded.graph.nodes).toMatchObject([
    { id: "lead", limits: { agents: 3 } },
    ...["m1", "m2", "m3"].map((id) => ({ id })),
    ...parameters.files.map((path) => ({ path })),
    { text: "On x={{members}}, {{ours}}" },
  ]);
  expect(expanded.graph.edges.map(({ to }) => to)).toEqual(["file-1", "file-2", "file-3"]);
});

test.each([
  [["topic=x", "members=65"], /"members" as a whole number \(at least 1, at most 64\): not 65/],
  [["topic=x", "members=2.5"], /whole number/],
  [["topic=x", "members="], /whole number/],
  [["topic=x", "minutes=no"], /true or false/],
  [["topic=x", "files=a,b,c,d"], /at most 3/],
  [["member=2"], /Did you mean "members"/],
  [["members"], /NAME=VALUE/],
  [[], /"topic" as text: it has no default/],
])("refuses the parameters %j", (given, message) => {
  expect(() => composition.expandPreset("panel", given)).toThrow(message);
});

test("refuses a misspelt placeholder in a name, and a repeat without bound", () => {
  const preset = (id) => ({
    id: "p",
    parameters: { n: { type: "integer" } },
    topology: { nodes: [{ each: "n", id }] },
  });
  expect(() => composition.expandPreset(preset("{{indx}}"), { n: 1 })).toThrow(/nodes.0.id.*mean "index"/);
  expect(() => composition.expandPreset(preset("{{index}}"), { n: 1e12 })).toThrow("more than 100000");
});

test("a network's serialised graph is a topology that makes the same network", async () => {
  async function graphAfter(graph) {
    const network = await Network.open({ id: "n", store: memoryStore(), composition });
    await network.graph.add(graph);
    const json = JSON.parse(JSON.stringify((await network.state()).toGraph()));
    await network.close();
    return json;
  }
  const topology = await graphAfter(
    composition.expandPreset("panel", { topic: "x", minutes: true, files: ["a"] }).graph,
  );
  const packs = [definePack({ name: "p", nodes, networkPresets: [{ id: "saved", topology }] })];
  expect(topology.nodes).toHaveLength(5);
  expect(await graphAfter(new Composition([], { packs }).expandPreset("saved").graph)).toEqual(topology);
});
