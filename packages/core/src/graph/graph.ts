import { component, type Fact } from "@datanet/effect";
import { Adjacency } from "./adjacency.ts";
import * as facts from "./facts.ts";
import { type AnyNode, type Edge, type GraphJson, isAgent, isText, type Node } from "./shapes.ts";
import { withValueAt } from "./value.ts";

/** A node in its place in the graph. */
export interface Vertex {
  /** Never used for another vertex. */
  readonly number: number;
  node: AnyNode;
  /** Rises with each change to the node. */
  version: number;
  /** The agent that made it. */
  readonly by: string | undefined;
  /** The edges that start here, by access and then by {@link linkKey}. */
  read: Map<string, Link> | undefined;
  write: Map<string, Link> | undefined;
}

/** An edge with its two ends. */
export interface Link {
  readonly edge: Edge;
  readonly source: Vertex;
  readonly target: Vertex;
  /** Its places in the two lists of its {@link Routes}. */
  sourceSlot: number;
  targetSlot: number;
}

/** The edges of one access, as a search follows them. */
export class Routes {
  readonly outgoing = new Adjacency("source");
  readonly incoming = new Adjacency("target");
}

// Each maker has an edge of its own between two nodes, so that nobody can replace another's.
const linkKey = ({ to, by }: facts.EdgeName) => (by === undefined ? to : `${to}\n${by}`);

/** The nodes, the edges, and the forest of who manages whom. */
export class Graph {
  readonly vertices = new Map<string, Vertex>();
  /** The agents that each agent manages directly. */
  readonly reports = new Map<string, Set<string>>();
  /** The last version of each node that was removed. An agent's is `Infinity`: its id is never used again. */
  readonly removed = new Map<string, number>();
  /** The edges that each agent has made, for those that have any. */
  readonly given = new Map<string, Set<Link>>();

  readonly routes = { read: new Routes(), write: new Routes() };
  edgeCount = 0;
  #vertexCount = 0;

  link(name: facts.EdgeName): Link | undefined {
    return this.vertices.get(name.from)?.[name.access]?.get(linkKey(name));
  }

  /** The edges that start at a node. */
  edgesFrom({ read, write }: Vertex): Edge[] {
    return [...(read?.values() ?? []), ...(write?.values() ?? [])].map(({ edge }) => edge);
  }

  /** Every edge that starts or ends at a node. */
  linksAt({ number }: Vertex): Set<Link> {
    const lists = Object.values(this.routes).flatMap(({ outgoing, incoming }) => [outgoing, incoming]);
    return new Set(lists.flatMap((edges) => edges.linksOf(number)));
  }

  fold(fact: Fact): void {
    if (facts.nodeAdded.is(fact)) this.#addNode(fact.data.node, fact.data.by);
    else if (facts.edgeAdded.is(fact)) this.#addEdge(fact.data);
    else if (facts.edgeRemoved.is(fact)) this.#unlink(this.link(fact.data));
    else {
      const vertex = this.vertices.get((fact.data as { id: string }).id);
      if (!vertex) return;
      if (facts.nodeRemoved.is(fact)) this.#removeNode(vertex);
      else [vertex.node, vertex.version] = [changed(vertex.node, fact), vertex.version + 1];
    }
  }

  /** The graph in the form that a network preset has. */
  toJSON(): Omit<GraphJson, "root"> {
    const vertices = [...this.vertices.values()];
    const edges = vertices.flatMap((vertex) => this.edgesFrom(vertex));
    return structuredClone({ nodes: vertices.map(({ node }) => node), edges });
  }

  #addNode(node: AnyNode, by: string | undefined): void {
    const version = (this.removed.get(node.id) ?? 0) + 1;
    this.vertices.set(node.id, { number: this.#vertexCount++, node, version, by, read: undefined, write: undefined });
    if (!isAgent(node) || node.manager === undefined) return;
    this.reports.getOrInsertComputed(node.manager, () => new Set()).add(node.id);
  }

  #removeNode(vertex: Vertex): void {
    const { node, version } = vertex;
    for (const link of this.linksAt(vertex)) this.#unlink(link);
    this.vertices.delete(node.id);
    this.removed.set(node.id, isAgent(node) ? Infinity : version);
    if (isAgent(node) && node.manager !== undefined) this.reports.get(node.manager)?.delete(node.id);
  }

  #addEdge(edge: Edge): void {
    const [source, target] = [this.vertices.get(edge.from), this.vertices.get(edge.to)];
    if (!source || !target) return;
    this.#unlink(this.link(edge));
    this.edgeCount++;
    const link = { edge, source, target, sourceSlot: 0, targetSlot: 0 };
    source[edge.access] = (source[edge.access] ?? new Map()).set(linkKey(edge), link);
    this.routes[edge.access].outgoing.add(link);
    this.routes[edge.access].incoming.add(link);
    if (edge.by !== undefined) this.given.getOrInsertComputed(edge.by, () => new Set()).add(link);
  }

  #unlink(link: Link | undefined): void {
    if (!link) return;
    this.edgeCount--;
    const { access, by } = link.edge;
    link.source[access]?.delete(linkKey(link.edge));
    this.routes[access].outgoing.remove(link);
    this.routes[access].incoming.remove(link);
    if (by !== undefined && this.given.get(by)?.delete(link) && !this.given.get(by)?.size) this.given.delete(by);
  }
}

function changed(node: AnyNode, fact: Fact): AnyNode {
  if (facts.valueSet.is(fact))
    return { ...node, value: withValueAt((node as Node).value, fact.data.path, fact.data.value) };
  if (facts.textSpliced.is(fact) && isText(node)) {
    const { at, remove, insert } = fact.data;
    const { text = "" } = node;
    // Slicing would flatten the string, and make a run of appends cost its whole length each.
    return { ...node, text: at === text.length ? text + insert : text.slice(0, at) + insert + text.slice(at + remove) };
  }
  return { ...node, ...(fact.data as object) };
}

/** Folds the {@link Graph}. */
export const graph = component(
  () => new Graph(),
  (state, fact) => {
    state.fold(fact);
    return state;
  },
  undefined,
  {
    name: "graph",
    reads: [
      facts.nodeAdded,
      facts.nodeRemoved,
      facts.valueSet,
      facts.textSpliced,
      facts.agentConfigured,
      facts.edgeAdded,
      facts.edgeRemoved,
    ],
  },
);
