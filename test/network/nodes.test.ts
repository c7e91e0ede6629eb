import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { graphTools } from "@datanet/core";
import workspace from "@datanet/workspace";
import {
  createAgent,
  createTeam,
  defineCapability,
  defineTool,
  explainAccess,
  memoryStore,
  scriptedModel,
} from "datanet";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";

/** An agent whose scripted model makes the call that it is given as its task, and replies with the result. */
async function agentWith(graph, capabilities = [], options = {}) {
  const model = scriptedModel(({ messages }) => {
    const { role, text } = messages.at(-1);
    return role === "tool" ? text : { calls: [JSON.parse(text)] };
  });
  const agent = await createAgent({
    store: memoryStore(),
    model,
    capabilities: [graphTools, ...capabilities],
    toolboxes: ["graph", "memory"],
    ...options,
  });
  onTestFinished(() => agent.close());
  await agent.graph.add(graph);
  const run = (name, input, options) => agent.run(JSON.stringify({ name, input }), options);
  return { agent, run, call: async (...given) => (await run(...given)).text };
}

const edges = (to, ...kinds) => kinds.map((access) => ({ from: "main", to, access }));

test("an agent lists, reads and writes what its edges allow", async () => {
  const { call } = await agentWith({
    nodes: [
      { id: "plan", kind: "text", text: "a", description: "The plan" },
      { id: "price", value: 3 },
      { id: "salaries", value: 9 },
    ],
    edges: [...edges("plan", "read", "write"), ...edges("price", "read")],
  });
  expect(await call("node_list", {})).toBe("plan (text; read and write): The plan\nprice (value; read)");
  expect(await call("node_write", { node: "plan", append: "b", version: 1 })).toMatch(/version 2/);
  expect(await call("node_write", { node: "plan", text: "c", version: 1 })).toMatch(/at version 2, not 1/);
  expect(await call("node_read", { node: "plan" })).toBe("[plan: text, version 2]\nab");
  expect(await call("node_write", { node: "price", value: 0 })).toMatch(/cannot write/);
  expect(await call("node_read", { node: "salaries" })).toMatch(
    /cannot read a node named "salaries". Choose from: plan, price\.$/,
  );
});

test("long text comes in pages that join up to the whole", async () => {
  const text = `x${"😀".repeat(25_000)}`;
  const { call } = await agentWith({ nodes: [{ id: "long", kind: "text", text }], edges: edges("long", "read") });
  const pages = [];
  for (let offset = "0"; offset;) {
    const [head, page] = (await call("node_read", { node: "long", offset: Number(offset) })).split("\n");
    pages.push(page);
    offset = /offset (\d+)/.exec(head)?.[1];
  }
  expect([pages.length, pages.every((page) => page.isWellFormed()), pages.join("") === text]).toEqual([3, true, true]);
});

test.each([
  ["an edge", (graph) => graph.removeEdge({ from: "main", to: "price", access: "read" })],
  ["a node", (graph) => graph.removeNode("price")],
  ["the budget", (graph) => graph.configure("main", { accessBudget: 0 })],
])("taking away %s holds from the next call", async (_, revoke) => {
  const { agent, call } = await agentWith({ nodes: [{ id: "price", value: 3 }], edges: edges("price", "read") });
  expect(await call("node_read", { node: "price" })).toMatch(/\n3$/);
  await revoke(agent.graph);
  expect(await call("node_read", { node: "price" })).toMatch(/cannot read/);
});

test("access that goes while a guard thinks is gone for that call", async () => {
  const revoke = ({ input }) =>
    ++asked === 2 ? agent.graph.removeEdge({ from: "main", to: input.node, access: "read" }) : undefined;
  let asked = 0;
  const graph = { nodes: [{ id: "price", value: 3 }], edges: edges("price", "read") };
  const { agent, call } = await agentWith(graph, [defineCapability({ id: "slow", guards: [revoke] })]);
  expect(await call("node_read", { node: "price" })).toMatch(/cannot read/);
});

test("a node that stands for a file is read and changed through the workspace's rules", async () => {
  const dir = mkdtempSync(join(tmpdir(), "datanet-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  writeFileSync(join(dir, "notes.md"), "one\r\n");
  const { agent, run, call } = await agentWith(
    {
      nodes: [
        { id: "notes", kind: "text", path: "notes.md" },
        { id: "out", kind: "text", path: "../x" },
      ],
      edges: [...edges("notes", "read", "write"), ...edges("out", "read")],
    },
    [],
    { packs: [workspace], profile: { config: { workspace: { dir } } } },
  );
  expect(await call("node_read", { node: "notes" })).toMatch(/one/);
  expect(await call("node_read", { node: "out" })).toMatch(/outside/);
  expect(await call("read_file", { path: "notes.md" })).toMatch(/unavailable/);
  const append = { node: "notes", append: "two\n" };
  expect(await call("node_write", append, { permissions: { allow: ["*"], deny: ["write_file"] } })).toMatch(/forbid/);

  const { approvals } = await run("node_write", append);
  expect(approvals).toMatchObject([{ tool: "node_write", input: append, preview: expect.stringContaining("+two") }]);
  await agent.approve(approvals[0].id);
  await agent.resume();
  expect(readFileSync(join(dir, "notes.md"), "utf8")).toBe("one\r\ntwo\r\n");
});

test("a node's own tools need read access to look and write access to act", async () => {
  const rung = [];
  const tools = [
    defineTool({
      name: "look",
      description: "",
      input: z.object({}),
      effect: "read",
      run: (_, { network, node }) => network.node(node).value,
    }),
    defineTool({
      name: "ring",
      description: "",
      input: z.object({ times: z.int() }),
      run: ({ times }, { node }) => rung.push([node, times]),
    }),
  ];
  const { call } = await agentWith(
    {
      nodes: [
        { id: "front", kind: "bell", value: "brass" },
        { id: "back", kind: "bell" },
      ],
      edges: [...edges("front", "read"), ...edges("back", "write")],
    },
    [defineCapability({ id: "bells", nodeKinds: [{ kind: "bell", tools }] })],
  );
  expect(await call("node_read", { node: "front" })).toMatch(/Tool for node_invoke: {"name":"ring"/);
  expect(await call("node_invoke", { node: "front", tool: "look" })).toBe("brass");
  expect(await call("node_invoke", { node: "front", tool: "ring", input: { times: 1 } })).toMatch(/cannot write/);
  expect(await call("node_invoke", { node: "back", tool: "look" })).toMatch(/cannot read/);
  expect(await call("node_invoke", { node: "back", tool: "ring", input: {} })).toMatch(/not valid.*times/);
  await call("node_invoke", { node: "back", tool: "ring", input: { times: 2 } });
  expect(rung).toEqual([["back", 2]]);
});

test("no edge or manager reaches an agent's memory", async () => {
  const { call } = await agentWith({
    nodes: [{ id: "aide", kind: "agent", manager: "main" }],
    edges: edges("aide", "read", "write"),
  });
  await call("memory_write", { text: "a secret" }, { agent: "aide" });
  expect(await call("memory_read", {}, { agent: "aide" })).toBe("a secret");
  expect(await call("memory_read", {})).toMatch(/empty/);
  expect(await call("node_read", { node: "aide" })).not.toMatch(/secret/);
  expect(await call("node_write", { node: "aide", value: 1 })).toMatch(/is an agent/);
});

test("an agent with no role takes the host's config, apart from what the root's result must meet", async () => {
  const model = scriptedModel(() => "Not JSON.");
  await using agent = await createAgent({
    store: memoryStore(),
    model,
    instructions: "Be brief.",
    checks: [() => false],
    output: z.object({}),
  });
  await agent.graph.addNode({ id: "aide", kind: "agent", manager: "main" });
  expect((await agent.run("Go.", { agent: "aide" })).status).toBe("completed");
  expect(model.requests[0].system).toBe("Be brief.");
});

test("access is explained alike before a team has run, afterwards, and from its graph alone", async () => {
  const nodes = [{ id: "lead", kind: "agent", accessBudget: 1 }, { id: "near" }, { id: "far" }];
  const edges = [
    { from: "lead", to: "near", access: "read" },
    { from: "near", to: "far", access: "read" },
  ];
  const [store, topology] = [memoryStore(), { root: "lead", nodes, edges }];
  await using team = await createTeam({ store, model: scriptedModel(["Done."]), network: { id: "line", topology } });
  const explained = () => Promise.all(["near", "far"].map((node) => team.explainAccess("lead", node)));
  const before = await explained();
  expect(before).toMatchObject([
    { allowed: true, left: 0 },
    { allowed: false, needs: 2 },
  ]);
  expect(await store.list()).toEqual([]);
  await team.run("go");
  expect(await explained()).toEqual(before);
  expect(explainAccess((await team.state()).toGraph(), "lead", "far")).toEqual(before[1]);
});
