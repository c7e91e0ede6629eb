import { GraphJson, Network, sqliteStore } from "@datanet/core";
import { expect } from "vitest";
import { mermaidLines } from "../src/output/mermaid.ts";
import { test, user } from "./user.ts";

test("show --graph draws agents, data and edges, and an id stays text", async () => {
  const me = await user();
  const sly = 'x"] click <b> %% `direction TB';
  const store = sqliteStore(me.store);
  const network = await Network.open({ id: "a", store });
  await network.graph.add({
    root: "end",
    nodes: [{ id: "end", kind: "agent" }, { id: "aide", kind: "agent", manager: "end" }, { id: sly }],
    edges: [{ from: "aide", to: sly, access: "read", threshold: 9 }],
  });
  await network.close();
  await store.close();
  expect((await me.run(["show", "a", "--graph"])).stdout).toBe(`flowchart LR
  n0(["end"])
  n1(["aide"])
  n2[("x#34;#93; click #60;b#62; #37;#37; #96;direction#32;TB")]
  n0 ==>|manages| n1
  n1 -.->|"read, threshold 9"| n2
`);
});

test("a large graph is drawn around its root, within Mermaid's limits, and says what is left out", () => {
  const ids = Array.from({ length: 5000 }, (_, n) => `${n}${"<".repeat(60)}`);
  const edges = ids.flatMap((from, n) =>
    [1, 2, 3, 4, 5].map((step) => ({ from, to: ids[(n + step) % 5000], access: "read" })),
  );
  const lines = mermaidLines(GraphJson.parse({ root: ids[4000], nodes: ids.map((id) => ({ id })), edges }));
  expect(lines[1]).toContain('"4000');
  expect(lines.at(-1)).toMatch(/Not shown, \d+ nodes and \d+ edges/);
  expect(lines.join("\n").length).toBeLessThan(50_000);
  expect(lines.filter((line) => line.includes("->")).length).toBeLessThan(500);
});
