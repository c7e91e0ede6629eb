import * as fc from "fast-check";
import { expect, test } from "vitest";
import { AGENTS, DATA, edgesAmong, graphs, naiveBudgets, stateOf } from "./reference.ts";

const ACTORS = [...AGENTS, "kid1", "kid2"];
const IDS = [...ACTORS, ...DATA, "boss/note", "aide/note"];
const id = fc.constantFrom(...IDS);
const newAgent = fc.record({
  id: fc.constantFrom("kid1", "kid2"),
  kind: fc.constant("agent"),
  role: fc.constant("helper"),
  accessBudget: fc.nat(50),
});
const newNode = fc.oneof(newAgent, fc.record({ id: fc.constantFrom("boss/note", "aide/note") }));
const freeEdge = edgesAmong(IDS).map(({ from, to, access }) => ({ from, to, access, cost: 0 }));
const change = fc.oneof(
  { weight: 8, arbitrary: fc.oneof(edgesAmong(IDS), freeEdge).map((edge) => ({ type: "add", edges: [edge] })) },
  {
    weight: 2,
    arbitrary: fc.record({
      type: fc.constant("add"),
      nodes: fc.tuple(newNode),
      edges: fc.array(freeEdge, { maxLength: 1 }),
    }),
  },
  fc.record({ type: fc.constant("configure"), id, accessBudget: fc.nat(50) }),
  fc.record({ type: fc.constant("remove-node"), id }),
  edgesAmong(IDS).map(({ from, to, access }) => ({ type: "remove-edge", from, to, access })),
);

function holdings(state) {
  const graph = state.toGraph();
  const of = (agent, access) => (state.agent(agent) ? naiveBudgets(graph, agent, access) : new Map());
  return Object.fromEntries(ACTORS.map((agent) => [agent, { read: of(agent, "read"), write: of(agent, "write") }]));
}

test("whatever agents do, nobody gains a node, or budget at one, beyond what the one who acted held", async () => {
  let gains = 0;
  const actions = fc.array(fc.tuple(fc.constantFrom(...ACTORS), change), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.property(graphs, actions, (graph, steps) => {
      const state = stateOf(graph);
      let before = holdings(state);
      for (const [actor, step] of steps) {
        const existed = IDS.filter((node) => state.node(node));
        try {
          state.change(step, actor);
        } catch (error) {
          expect(["no-access", "invalid-change"]).toContain(error.code);
          continue;
        }
        const after = holdings(state);
        for (const agent of ACTORS) {
          for (const access of ["read", "write"]) {
            for (const [node, left] of after[agent][access]) {
              if (left <= (before[agent][access].get(node) ?? -1)) continue;
              gains++;
              const held = existed.includes(node) ? before[actor][access].get(node) : state.agent(actor).accessBudget;
              expect(held, `${actor} gave ${agent} ${left} to ${access} ${node}`).toBeGreaterThanOrEqual(left);
            }
          }
        }
        before = after;
      }
    }),
    { seed: 5, numRuns: 400 },
  );
  expect(gains).toBeGreaterThan(1000);
});

const team = () =>
  stateOf({
    nodes: [
      { id: "boss", kind: "agent", limits: { agents: 2, depth: 1 } },
      { id: "peer", kind: "agent" },
      { id: "plan" },
      { id: "hidden" },
    ],
    edges: [{ from: "boss", to: "plan", access: "read" }],
  });
const helper = (id, more = {}) => ({ id, kind: "agent", role: "helper", ...more });

test.each([
  [
    "a role that it may not create",
    { nodes: [helper("x", { role: "admin" })] },
    /cannot create an agent with the role "admin"/,
  ],
  ["an agent under another's management", { nodes: [helper("x", { manager: "peer" })] }, /must be managed by you/],
  ["more agents than its limit", { nodes: [helper("x"), helper("y"), helper("z")] }, /limit of 2 agents/],
  ["more levels than its limit", { nodes: [helper("x"), helper("y", { manager: "x" })] }, /limit of 1 levels/],
  ["a node for a file", { nodes: [{ id: "boss/f", kind: "text", path: ".env" }] }, /plain value or text/],
  ["a node with a tool", { nodes: [{ id: "boss/f", tools: ["shell"] }] }, /plain value or text/],
  [
    "write access from read access",
    { nodes: [helper("x")], edges: [{ from: "x", to: "plan", access: "write" }] },
    /cannot write/,
  ],
  ["an edge to what it cannot see", { edges: [{ from: "boss", to: "hidden", access: "read" }] }, /cannot read/],
])("an agent cannot add %s", (_, addition, message) => {
  expect(() => team().change({ type: "add", ...addition }, "boss")).toThrow(message);
});

test("managing an agent gives no access to its data", () => {
  const state = team();
  state.change({ type: "add", nodes: [helper("x")] }, "boss");
  state.change({ type: "add", nodes: [{ id: "x/diary" }] }, "x");
  expect(state.access.budgetAt("x", "x/diary", "write")).toBe(4);
  expect(state.access.reachable("boss", "read")).toEqual(["boss", "plan"]);
});
