import type { DecisionContext } from "@datanet/core";
import type { Draft } from "@datanet/effect";
import * as z from "zod";

/** The name that an agent gives to another, or to a node. */
export const Name = z
  .string()
  .max(40)
  .refine((name) => /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]*$/u.test(name), "must be letters, digits, - and _");

/** A new agent below the caller. */
export interface Hire {
  name: string;
  role: string;
  instructions?: string | undefined;
}

/** The name, or if that is or was in use, the name with a number. */
export function freeName({ network }: DecisionContext, name: string): string {
  // Mail from these would seem to come from the framework or a person.
  const isFree = (id: string) =>
    !network.node(id) && !network.graph.removed.has(id) && !/^(datanet|user|system)$/i.test(id);
  if (isFree(name)) return name;
  // Doubling and then halving finds the end of a run of numbers without walking it.
  let [taken, free] = [1, 2];
  while (!isFree(`${name}-${free}`)) [taken, free] = [free, free * 2];
  while (free - taken > 1) {
    const middle = Math.floor((taken + free) / 2);
    if (isFree(`${name}-${middle}`)) free = middle;
    else taken = middle;
  }
  return `${name}-${free}`;
}

/** Lets an agent read what its creator can. It leads through the creator's node, so it ends when the creator's access does. */
export const readsAs = (creator: string, id: string) =>
  ({ from: id, to: creator, access: "read", cost: 0, private: true }) as const;

/** The facts that create an agent, and the id that it gets. */
export function hire(context: DecisionContext, { name, ...node }: Hire): { id: string; facts: Draft[] } {
  const { network, agent } = context;
  const id = freeName(context, name);
  const nodes = [{ ...node, id, kind: "agent", accessBudget: network.agent(agent)?.accessBudget } as const];
  return { id, facts: network.plan({ type: "add", nodes, edges: [readsAs(agent, id)] }, agent) };
}
