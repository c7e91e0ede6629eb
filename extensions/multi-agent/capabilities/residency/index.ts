import { defineCapability, defineTool, type NetworkState } from "@datanet/core";
import * as z from "zod";
import { delegate } from "../queue/delegate.ts";
import { assign, Call } from "../queue/job.ts";

const Config = z.strictObject({
  idleAgents: z.int().nonnegative().default(1000).describe("How many idle agents of one network stay in memory."),
  idleSeconds: z
    .number()
    .nonnegative()
    .default(300)
    .describe("One that has been idle for longer goes when another starts or stops."),
});

const callRole = defineTool({
  name: "call_role",
  description:
    "Like call_agent, for an idle agent of yours with this role, which keeps its history, or else a new one.",
  input: Call.omit({ agent: true }).extend({ role: z.string() }),
  decide({ role, task, wait }, context) {
    const { network, agent } = context;
    // One with instructions of its own was made for something else.
    const fits = (id: string) =>
      network.agent(id)?.role === role && !network.agent(id)?.instructions && network.standingOf(id) === "idle";
    const idle = network.graph.reports.get(agent)?.values().find(fits);
    return idle === undefined ? delegate(context, role, task, wait) : assign(context, idle, task, wait);
  },
});

/** Since when each agent that is still in memory has been idle, oldest first. */
const idleIn = new WeakMap<NetworkState, Map<string, number>>();

/** Reuses idle agents, and lets go of the memory of those that stay idle. They wake from their logs, as they were. */
export default defineCapability({
  id: "residency",
  config: Config,
  tools: [callRole],
  on: {
    "agent/status"({ agent, status }, { network, config, unload }) {
      const idle = idleIn.getOrInsertComputed(network, () => new Map());
      idle.delete(agent);
      if (status === "idle") idle.set(agent, Date.now());
      for (const [id, since] of idle) {
        if (idle.size <= config.idleAgents && Date.now() - since < config.idleSeconds * 1000) break;
        idle.delete(id);
        unload(id);
      }
    },
  },
});
