import { isAgent, isText, type NetworkState, pageOf } from "@datanet/core";
import { membersOf } from "@datanet/core/internal";
import type { GraphPage, NodeContents } from "../schemas/graph.ts";

/** In characters. */
const CONTENTS_PAGE = 100_000;

/** A page of a network's agents and data nodes. */
export function graphOf(state: NetworkState, owned: boolean, offset: number, limit: number): GraphPage {
  const members = membersOf(state, owned);
  const agents = members.slice(offset, offset + limit).map((member) => {
    const { waits, latest } = state.work(member.id) ?? {};
    return {
      ...member,
      session: state.binding(member.id)?.session,
      waitsFor: [...new Set(waits?.values().flatMap((wait) => wait.for ?? []))],
      error: latest?.halt ?? latest?.ending?.error,
    };
  });
  const nodes = state.graph.vertices
    .values()
    .filter(({ node }) => !isAgent(node))
    .drop(Math.max(0, offset - members.length))
    .take(limit - agents.length)
    .map(({ node: { id, kind, description }, version }) => ({ id, kind, description, version }))
    .toArray();
  const edges = [...agents, ...nodes].flatMap(({ id }) => state.graph.edgesFrom(state.vertex(id)));
  const total = state.graph.vertices.size;
  return { root: state.root, agents, nodes, edges, total, next: offset + limit < total ? offset + limit : undefined };
}

/** A page of what a node holds. */
export function contentsOf(state: NetworkState, id: string, offset: number): NodeContents {
  const { node, version } = state.vertex(id);
  const whole = isText(node) ? (node.text ?? "") : JSON.stringify(isAgent(node) ? node : node.value, null, 2);
  const page = pageOf(whole, offset, CONTENTS_PAGE);
  const path = isText(node) ? node.path : undefined;
  return { id, kind: node.kind, description: node.description, version, path, ...page };
}
