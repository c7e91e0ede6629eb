import type { Json } from "@datanet/effect";
import type * as z from "zod";
import type { Change } from "./change.ts";
import type { EdgeName, ValuePath } from "./facts.ts";
import type { AgentSettings, Edge, GraphInput, NodeInput } from "./shapes.ts";

/** With a `version`, a write to a node that has changed since is refused as a conflict. */
export interface WriteOptions {
  version?: number | undefined;
}

/** The host's changes to a network's graph. Each is stored whole before it resolves, and holds from the next call. */
export class GraphEditor {
  readonly #post: (change: Change) => Promise<void>;

  constructor(post: (change: Change) => Promise<void>) {
    this.#post = post;
  }

  /** Adds any number of nodes and edges, such as a network preset's. */
  add(graph: GraphInput): Promise<void> {
    return this.#post({ ...graph, type: "add" });
  }

  addNode(node: NodeInput): Promise<void> {
    return this.add({ nodes: [node] });
  }

  /** Replaces the host's edge of the same access between the same nodes, if there is one. */
  addEdge(edge: z.input<typeof Edge>): Promise<void> {
    return this.add({ edges: [edge] });
  }

  /** Removes a node with its edges, or an idle agent with all that it manages. */
  removeNode(id: string): Promise<void> {
    return this.#post({ type: "remove-node", id });
  }

  /** Removes the host's edge, or the one that the agent `by` made. */
  removeEdge({ from, to, access, by }: EdgeName): Promise<void> {
    return this.#post({ type: "remove-edge", from, to, access, by });
  }

  /** Changes an agent's own instructions, access budget or limits. */
  configure(id: string, settings: AgentSettings): Promise<void> {
    return this.#post({ ...settings, type: "configure", id });
  }

  /** Replaces a node's value, or the part of it at `path`. */
  set(id: string, value: Json, options: WriteOptions & { path?: ValuePath } = {}): Promise<void> {
    return this.#post({ ...options, type: "set", id, value });
  }

  /** Replaces a node's text. */
  write(id: string, text: string, options: WriteOptions = {}): Promise<void> {
    return this.#post({ ...options, type: "write", id, text });
  }

  append(id: string, text: string, options: WriteOptions = {}): Promise<void> {
    return this.#post({ ...options, type: "append", id, text });
  }

  /** Replaces the one place where `old` occurs in a node's text. */
  edit(id: string, old: string, replacement: string, options: WriteOptions = {}): Promise<void> {
    return this.#post({ ...options, type: "edit", id, old, new: replacement });
  }
}
