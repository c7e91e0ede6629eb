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

const nameOf = ({ from, to, access, by }) => [from, to, access, by].join();

/** The agents' edges that follow from the host's, each with the cap that its maker can answer for. */
function founded({ nodes, edges }) {
  const given = edges.filter(({ by }) => by);
  let standing = [];
  for (let before = ""; JSON.stringify(standing) !== before;) {
    before = JSON.stringify(standing);
    const graph = { nodes, edges: [...edges.filter(({ by }) => !by), ...standing] };
    standing = given.flatMap((edge) => {
      const maker = nodes.find(({ id }) => id === edge.by);
      const isOwn = edge.from === edge.by && edge.to === `${edge.by}/note`;
      const held = maker && (isOwn ? maker.accessBudget : naiveBudgets(graph, edge.by, edge.access).get(edge.to));
      return held === undefined ? [] : { ...edge, cap: Math.min(edge.cap, held) };
    });
  }
  return standing;
}

test("whatever is taken away, agents' edges keep just what their makers still hold", async () => {
  let withdrawn = 0;
  const pick = (type) => fc.record({ type: fc.constant(type), pick: fc.nat(), cost: fc.nat(4) });
  const ofHost = fc.oneof(
    { weight: 3, arbitrary: pick("remove-edge") },
    pick("add"),
    fc.record({ type: fc.constant("configure"), id, accessBudget: fc.nat(6) }),
    fc.record({ type: fc.constant("remove-node"), id }),
  );
  const gift = fc.record({ type: fc.constant("give"), from: id, pick: fc.nat(), write: fc.boolean() });
  const step = fc.oneof(
    { weight: 3, arbitrary: fc.tuple(fc.constantFrom(...ACTORS), change) },
    { weight: 8, arbitrary: fc.tuple(fc.constantFrom(...AGENTS), gift) },
    fc.tuple(fc.constant(undefined), ofHost),
  );
  function concrete(state, actor, { type, pick, ...rest }) {
    if (pick === undefined) return { type, ...rest };
    const oneOf = (list) => list[pick % list.length];
    if (type === "give") {
      const access = rest.write ? "write" : "read";
      return {
        type: "add",
        edges: [{ from: rest.from, to: oneOf(state.access.reachable(actor, access)), access, cost: 0 }],
      };
    }
    const { from, to, access, by } = oneOf(state.toGraph().edges) ?? {};
    return type === "add" ? { type, edges: [{ from, to, access, cost: rest.cost }] } : { type, from, to, access, by };
  }
  await fc.assert(
    fc.property(graphs, fc.array(step, { minLength: 80, maxLength: 80 }), (graph, steps) => {
      const state = stateOf(graph);
      for (const [actor, step] of steps) {
        const before = state.toGraph().edges;
        const wanted = concrete(state, actor, step);
        try {
          state.change(wanted, actor);
        } catch (error) {
          expect(["no-access", "invalid-change", "unknown-node"]).toContain(error.code);
          continue;
        }
        const { nodes, edges } = state.toGraph();
        const named = new Set(
          [wanted, ...(wanted.edges ?? [])].map((edge) => nameOf({ ...edge, by: edge.by ?? actor })),
        );
        const untouched = before.filter(
          (edge) => !named.has(nameOf(edge)) && state.node(edge.from) && state.node(edge.to),
        );
        const plain = [...new Map([...edges, ...untouched].map((edge) => [nameOf(edge), edge])).values()];
        const caps = (edges) =>
          Object.fromEntries(edges.filter(({ by }) => by).map((edge) => [nameOf(edge), edge.cap]));
        expect(caps(edges)).toEqual(caps(founded({ nodes, edges: plain })));
        withdrawn += plain.length - edges.length;
      }
    }),
    { seed: 6, numRuns: Number(process.env.GRANT_RUNS ?? 200) },
  );
  expect(withdrawn).toBeGreaterThan(50);
});

const reads = (from, to) => ({ from, to, access: "read", cost: 0 });

test.each([0, 1500])("an agent cannot keep access by giving it to itself, with %i nodes that lead to it", (count) => {
  const state = team();
  const crowd = Array.from({ length: count }, (_, index) => ({ id: `n${index}` }));
  state.change({ type: "add", nodes: crowd, edges: crowd.map(({ id }) => reads(id, "boss")) }, undefined);
  state.change({ type: "add", nodes: [helper("x")], edges: [reads("x", "plan"), reads("x", "boss")] }, "boss");
  state.change({ type: "add", edges: [reads("x", "plan")] }, "x");
  state.change({ type: "add", edges: [{ ...reads("boss", "plan"), private: true }] }, "boss");
  state.change({ type: "remove-edge", from: "boss", to: "plan", access: "read" }, undefined);
  expect(state.access.reachable("x", "read")).toEqual(["x", "boss"]);
});

test("an agent keeps the data that it made in a graph that was saved and loaded", () => {
  const state = team();
  state.change({ type: "add", nodes: [helper("x"), { id: "boss/note" }], edges: [reads("x", "boss/note")] }, "boss");
  const loaded = stateOf(state.toGraph());
  loaded.change({ type: "remove-edge", from: "boss", to: "plan", access: "read" }, undefined);
  expect(loaded.access.reachable("x", "read")).toEqual(["x", "boss/note"]);
});
