import TinyQueue from "tinyqueue";
import type { Link, Vertex } from "../graph/graph.ts";
import { type Access, isAgent } from "../graph/shapes.ts";

/** The best way to a node that a search has found. */
export interface Arrival {
  vertex: Vertex;
  score: number;
  /** The last edge of that way, and the arrival before it. */
  link: Link | undefined;
  previous: Arrival | undefined;
}

interface Walk {
  links(vertex: Vertex): Iterable<Link> | undefined;
  end: "source" | "target";
  /** The score after an edge, which is never higher, or nothing if it cannot be crossed. */
  cross(link: Link, score: number): number | undefined;
}

/** Dijkstra's search for the highest score at each node. It stops once that of `goal` is certain. */
function search(start: Vertex, score: number, walk: Walk, goal?: Vertex): Map<Vertex, Arrival> {
  const first: Arrival = { vertex: start, score, link: undefined, previous: undefined };
  const best = new Map([[start, first]]);
  const queue = new TinyQueue([first], (a, b) => b.score - a.score);
  for (let here = queue.pop(); here && here.vertex !== goal; here = queue.pop()) {
    if (best.get(here.vertex) !== here) continue;
    for (const link of walk.links(here.vertex) ?? []) {
      const [vertex, next] = [link[walk.end], walk.cross(link, here.score)];
      if (next === undefined || next <= (best.get(vertex)?.score ?? -Infinity)) continue;
      const arrival = { vertex, score: next, link, previous: here };
      best.set(vertex, arrival);
      queue.push(arrival);
    }
  }
  return best;
}

const serves = (link: Link, agent: Vertex) => !link.edge.private || link.source === agent;

/** The nodes that an agent reaches. Each score is the budget that it has left there. */
export function reach(agent: Vertex, access: Access, goal?: Vertex): Map<Vertex, Arrival> {
  const cross = (link: Link, left: number) => {
    const { cost, threshold, cap = Infinity } = link.edge;
    return serves(link, agent) && left >= cost && left >= threshold ? Math.min(left - cost, cap) : undefined;
  };
  const budget = isAgent(agent.node) ? agent.node.accessBudget : 0;
  return search(agent, budget, { links: (vertex) => vertex[access]?.values(), end: "target", cross }, goal);
}

/** The way to `goal` that needs the least budget, found backwards. Its score is minus that budget. */
export function cheapestWay(agent: Vertex, access: Access, goal: Vertex): Arrival | undefined {
  const cross = (link: Link, score: number) => {
    const { cost, threshold, cap = Infinity, access: kind } = link.edge;
    return kind === access && serves(link, agent) && cap >= -score ? Math.min(score - cost, -threshold) : undefined;
  };
  return search(goal, 0, { links: (vertex) => vertex.incoming, end: "source", cross }, agent).get(agent);
}

/** The arrivals that led to this one, from it back to the first edge. */
export function trail(last: Arrival | undefined): (Arrival & { link: Link })[] {
  const arrivals = [];
  for (let arrival = last; arrival?.link; arrival = arrival.previous) arrivals.push({ ...arrival, link: arrival.link });
  return arrivals;
}
