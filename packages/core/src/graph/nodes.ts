import { component, defineFact, Json } from "@datanet/effect";
import * as z from "zod";
import { Id } from "../input/schemas.ts";

/** A node of the network. It holds a JSON value, whose meaning its kind decides. */
export const Node = z.object({ id: Id, kind: z.string(), value: Json });
export type Node = z.infer<typeof Node>;

/** A node that can be bound to an executor. Its config is its role's, or the root agent's if it has none. */
export const AgentNode = Node.extend({
  kind: z.literal("agent"),
  value: z.object({ role: z.string().optional(), instructions: z.string().optional(), manager: Id.optional() }),
});
export type AgentNode = z.infer<typeof AgentNode>;

/** Whether a node is an agent. */
export const isAgent = (node: Node | undefined): node is AgentNode & Node => node?.kind === "agent";

/** A node has joined the network. */
export const nodeAdded = defineFact("node/added", Node);

/** The nodes, and the agents that each manages directly. */
export const graph = component(
  () => ({ nodes: new Map<string, Node>(), reports: new Map<string, Set<string>>() }),
  (state, fact) => {
    if (!nodeAdded.is(fact)) return state;
    const node = fact.data;
    state.nodes.set(node.id, node);
    const manager = isAgent(node) ? node.value.manager : undefined;
    if (manager) state.reports.set(manager, (state.reports.get(manager) ?? new Set<string>()).add(node.id));
    return state;
  },
  undefined,
  { name: "graph", reads: [nodeAdded] },
);
