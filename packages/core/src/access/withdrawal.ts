import type { Draft } from "@datanet/effect";
import { edgeAdded, edgeRemoved } from "../graph/facts.ts";
import type { Graph, Link, Vertex } from "../graph/graph.ts";
import { Access, type Edge, isAgent } from "../graph/shapes.ts";
import { reachUnder } from "./search.ts";

/** What a change is about to take away. */
export interface Loss {
  /** What becomes of these edges: nothing, if they go. */
  edges?: ReadonlyMap<Link, Edge | undefined>;
  /** What becomes of these agents' access budgets: nothing, if they go. */
  budgets?: ReadonlyMap<string, number | undefined>;
}

/**
 * The facts that bring each edge that an agent gave down to what that agent will still hold. They are worked out when
 * access is taken away, so that a check of access has only caps to look at.
 */
export function planWithdrawal(graph: Graph, { edges = new Map(), budgets = new Map() }: Loss): Draft[] {
  if (graph.given.size === 0 || edges.size + budgets.size === 0) return [];
  return Access.options.flatMap((access) => {
    const loss = { edges, budgets };
    const givenBy = (maker: string) =>
      [...(graph.given.get(maker) ?? [])].filter((link) => link.edge.access === access && !edges.has(link));
    const doubted = new Map([...losers(graph, access, loss, givenBy)].map((maker) => [maker, givenBy(maker)]));
    const after = upheld(graph, access, loss, doubted);
    return [...doubted.values()].flat().flatMap((link) => {
      const [{ from, to, by, cap }, edge] = [link.edge, after.get(link)];
      if (!edge) return edgeRemoved({ from, to, access, by });
      return edge.cap === cap ? [] : edgeAdded(edge);
    });
  });
}

/** Past this many nodes more than there are givers, it is less work to doubt every giver. */
const MOST_WALKED = 1000;

/** The agents that could lose anything: those with a way to an edge that is weakened, or that such an agent gave. */
function losers(graph: Graph, access: Access, loss: Required<Loss>, givenBy: (maker: string) => Link[]) {
  const agents = new Set(loss.budgets.keys());
  const links = new Set([...loss.edges.keys(), ...[...agents].flatMap(givenBy)]);
  const passed = new Set<Vertex>();
  for (const { edge, source } of links) {
    if (edge.access !== access) continue;
    if (graph.given.has(edge.from) && !agents.has(edge.from)) {
      agents.add(edge.from);
      for (const link of givenBy(edge.from)) links.add(link);
    }
    if (edge.private || passed.has(source)) continue;
    if (passed.add(source).size > graph.given.size + MOST_WALKED) return graph.given.keys();
    for (const link of graph.routes[access].incoming.linksOf(source.number)) links.add(link);
  }
  return agents;
}

/**
 * What is left of the doubted edges. All start closed, and each opens as far as its maker gets without it, so that
 * agents cannot keep access by having given it to each other.
 */
function upheld(graph: Graph, access: Access, { edges, budgets }: Required<Loss>, doubted: Map<string, Link[]>) {
  const after = new Map(edges);
  for (const link of [...doubted.values()].flat()) after.set(link, undefined);
  const edgeOf = (link: Link) => (after.has(link) ? after.get(link) : link.edge);
  for (let hasRisen = true; hasRisen;) {
    hasRisen = false;
    for (const [id, links] of doubted) {
      const maker = graph.vertices.get(id);
      const budget = budgets.has(id) ? budgets.get(id) : isAgent(maker?.node) ? maker.node.accessBudget : undefined;
      const open = links.filter((link) => (after.get(link)?.cap ?? -1) < (link.edge.cap ?? Infinity));
      if (!maker || budget === undefined || open.length === 0) continue;
      const reached = reachUnder(graph.routes[access].outgoing, maker, budget, edgeOf);
      for (const link of open) {
        const isOwnData = link.source === maker && link.target.by === id && !isAgent(link.target.node);
        const held = isOwnData ? budget : (reached.get(link.target.number)?.score ?? -1);
        const cap = Math.min(held, link.edge.cap ?? Infinity);
        if (cap <= (after.get(link)?.cap ?? -1)) continue;
        after.set(link, { ...link.edge, cap });
        hasRisen = true;
      }
    }
  }
  return after;
}
