import { component } from "@datanet/effect";
import { nodeAdded } from "../graph/facts.ts";
import { isAgent } from "../graph/shapes.ts";
import { messageSent, runRequested } from "./facts.ts";

/**
 * For each manager, the agents at any depth below it that may not be idle, so that nobody has to look at all the rest.
 * Only a run or a message ends idleness, so a reader may drop an agent that it finds idle.
 */
export const active = component(
  () => ({ managerOf: new Map<string, string | undefined>(), below: new Map<string, Set<string>>() }),
  (state, fact) => {
    const { managerOf, below } = state;
    if (!nodeAdded.is(fact)) {
      const { agent } = fact.data as { agent: string };
      for (let manager = managerOf.get(agent); manager !== undefined; manager = managerOf.get(manager))
        below.getOrInsertComputed(manager, () => new Set()).add(agent);
    } else if (isAgent(fact.data.node)) managerOf.set(fact.data.node.id, fact.data.node.manager);
    return state;
  },
  undefined,
  { name: "active", reads: [nodeAdded, runRequested, messageSent] },
);
