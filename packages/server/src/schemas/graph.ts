import { Edge } from "@datanet/core";
import * as z from "zod";
import { named } from "./named.ts";
import { Problem, Usage } from "./networks.ts";

/** Lets whoever gets to `from` go on to `to`, with this access. */
export const GraphEdge = named("GraphEdge", Edge.clone());
export type GraphEdge = z.infer<typeof GraphEdge>;

/** An agent. It is `waiting` for other agents, and `blocked` until a person acts. `usage` is its own, over all tasks. */
export const GraphAgent = named(
  "GraphAgent",
  z.object({
    id: z.string(),
    role: z.string().optional(),
    manager: z.string().optional(),
    session: z.string().optional().describe("The `log` of the facts in its transcript."),
    state: z.enum(["working", "waiting", "blocked", "idle", "done", "stopped", "failed", "interrupted", "paused"]),
    usage: Usage,
    waitsFor: z.array(z.string()),
    error: Problem.optional(),
  }),
);
export type GraphAgent = z.infer<typeof GraphAgent>;

/** A data node, without its contents. */
export const GraphNode = named(
  "GraphNode",
  z.object({ id: z.string(), kind: z.string(), description: z.string().optional(), version: z.number() }),
);
export type GraphNode = z.infer<typeof GraphNode>;

/** A page of the graph: agents, each after its manager, then data nodes, with the edges that start at them. */
export const GraphPage = named(
  "GraphPage",
  z.object({
    root: z.string().optional(),
    agents: z.array(GraphAgent),
    nodes: z.array(GraphNode),
    edges: z.array(GraphEdge),
    total: z.number().describe("How many agents and data nodes there are in all."),
    next: z.number().optional().describe("The `offset` of the next page."),
  }),
);
export type GraphPage = z.infer<typeof GraphPage>;

/** A page of a node's text, or of the JSON of its value or settings. A node that names a file has only its `path`. */
export const NodeContents = named(
  "NodeContents",
  GraphNode.extend({ text: z.string(), path: z.string().optional(), next: z.number().optional() }),
);
export type NodeContents = z.infer<typeof NodeContents>;

/** The ids of the nodes that an agent may read and write, and of the agents that it manages. */
export const Reach = named(
  "Reach",
  z.object({
    accessBudget: z.number(),
    read: z.array(z.string()),
    write: z.array(z.string()),
    manages: z.array(z.string()),
  }),
);
export type Reach = z.infer<typeof Reach>;

const Explanation = z.object({
  allowed: z.boolean(),
  message: z.string(),
  reason: z.string().optional().describe("`budget` or `no-path`."),
  path: z.array(GraphEdge).optional().describe("The way that it takes, or that it cannot afford."),
  left: z.number().optional(),
  needs: z.number().optional(),
});

/** Why an agent may or may not read and write one node. */
export const NodeAccess = named("NodeAccess", z.object({ read: Explanation, write: Explanation }));
export type NodeAccess = z.infer<typeof NodeAccess>;
