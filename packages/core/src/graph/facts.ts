import { defineFact, Json } from "@datanet/effect";
import * as z from "zod";
import { AgentSettings, AnyNode, Edge } from "./shapes.ts";

/** A place inside a JSON value: the keys and indexes that lead to it. */
export const ValuePath = z.array(z.union([z.string(), z.int().nonnegative()])).max(100);
export type ValuePath = z.infer<typeof ValuePath>;

/** What tells an edge from every other. */
export const EdgeName = Edge.pick({ from: true, to: true, access: true, by: true });
export type EdgeName = z.infer<typeof EdgeName>;

const id = z.string();

/** A node has joined the network. `by` is the agent that made it. */
export const nodeAdded = defineFact("node/added", z.object({ node: AnyNode, by: z.string().optional() }));

/** A node has left, with every edge that touches it. */
export const nodeRemoved = defineFact("node/removed", z.object({ id }));

/** A part of a node's value has been replaced. An empty path is all of it. */
export const valueSet = defineFact("value/set", z.object({ id, path: ValuePath, value: Json }));

/** In a node's text, `remove` characters from index `at` have given way to `insert`. */
export const textSpliced = defineFact(
  "text/spliced",
  z.object({ id, at: z.int().nonnegative(), remove: z.int().nonnegative(), insert: z.string() }),
);

/** The settings that are named have changed. */
export const agentConfigured = defineFact("agent/configured", AgentSettings.extend({ id }));

/** An edge has been made, in place of any with the same name. */
export const edgeAdded = defineFact("edge/added", Edge);

/** An edge is gone. */
export const edgeRemoved = defineFact("edge/removed", EdgeName);
