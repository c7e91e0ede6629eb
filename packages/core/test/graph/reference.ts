import { Tree } from "@datanet/effect";
import * as fc from "fast-check";
import { Composition } from "../../src/index.ts";
import { NetworkState } from "../../src/network/state.ts";
import { CORE_COMPONENTS } from "../../src/network/tree.ts";

export const AGENTS = ["boss", "aide", "peer"];
export const DATA = ["d1", "d2", "d3", "d4"];

export const edgesAmong = (ids) =>
  fc.record(
    {
      from: fc.constantFrom(...ids),
      to: fc.constantFrom(...ids),
      access: fc.constantFrom("read", "write"),
      cost: fc.nat(2),
      threshold: fc.nat(5),
      private: fc.boolean(),
      cap: fc.nat(6),
    },
    { requiredKeys: ["from", "to", "access"], noNullPrototype: true },
  );

/** `boss` manages `aide`, and `peer` stands alone. */
export const graphs = fc
  .tuple(
    fc.tuple(fc.nat(6), fc.nat(6), fc.nat(6)),
    fc.uniqueArray(edgesAmong([...AGENTS, ...DATA]), {
      maxLength: 30,
      size: "max",
      selector: ({ from, to, access }) => from + to + access,
    }),
  )
  .map(([budgets, edges]) => ({
    nodes: [
      ...AGENTS.map((id, index) => ({
        id,
        kind: "agent",
        accessBudget: budgets[index],
        ...(id === "aide" && { manager: "boss" }),
      })),
      ...DATA.map((id) => ({ id, value: 0 })),
    ],
    edges,
  }));

/** A network's state with this graph, and `change` to make a change as an agent or as the host. */
export function stateOf(graph) {
  const tree = new Tree(CORE_COMPONENTS);
  const agent = { roles: ["helper"] };
  const state = new NetworkState(tree, {
    id: "graph",
    composition: new Composition(),
    agent,
    roles: { helper: agent },
  });
  let position = 0;
  const change = (given, by) => {
    for (const draft of state.plan(given, by)) tree.fold({ ...draft, position: ++position, namespace: "", time: 0 });
  };
  change({ type: "add", ...graph }, undefined);
  return Object.assign(state, { change });
}

/** The most budget left at each node, by visiting every pair of a node and a budget that any walk leads to. */
export function naiveBudgets(
  { nodes, edges },
  agent,
  access,
  budget = nodes.find(({ id }) => id === agent).accessBudget,
) {
  const seen = new Map([[`${agent} ${budget}`, [agent, budget]]]);
  const best = new Map();
  for (const [here, left] of seen.values()) {
    best.set(here, Math.max(left, best.get(here) ?? 0));
    for (const edge of edges) {
      if (edge.from !== here || edge.access !== access || (edge.private && edge.from !== agent)) continue;
      const after = Math.min(left - edge.cost, edge.cap ?? Infinity);
      if (left >= edge.cost && left >= edge.threshold) seen.set(`${edge.to} ${after}`, [edge.to, after]);
    }
  }
  return best;
}
