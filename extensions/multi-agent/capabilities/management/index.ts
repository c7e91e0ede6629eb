import { defineCapability, defineTool, type NetworkState } from "@datanet/core";
import * as z from "zod";
import { textUpTo } from "../queue/text.ts";
import { hire, Name } from "./hire.ts";
import { oversight } from "./oversight.ts";
import { structure } from "./structure.ts";

const rolesOf = (network: NetworkState, agent: string) => network.configOf(agent).roles ?? [];

const description = "Create an agent below you, to give jobs to.";

const createAgent = defineTool({
  name: "create_agent",
  description,
  describe(agent, { network }) {
    const lines = rolesOf(network, agent).map((role) =>
      `${role}: ${network.roleConfig(role, agent).description ?? ""}`.trim(),
    );
    return [`${description} Roles:`, ...lines].join("\n");
  },
  input: z.object({
    name: Name,
    role: z.string().optional(),
    instructions: textUpTo(20_000).optional().describe("Standing duties, on top of its role's"),
  }),
  decide({ name, role: given, instructions }, context) {
    const { network, agent } = context;
    if (network.manages(agent, name))
      throw new Error(`You already have "${name}". Give it a job, or choose another name.`);
    const roles = rolesOf(network, agent);
    const role = given ?? (roles.includes("worker") ? "worker" : (roles[0] ?? ""));
    const { id, facts } = hire(context, { name, role, instructions });
    return { facts, result: `Created "${id}" (${role}). It does nothing until it gets a job.` };
  },
});

const guide = `You can act only on the agents below you, and give only what you hold.

- inspect_agent shows an agent's state, jobs and spend. stop_agent cancels all its work; a new job starts it again, with its history. retire_agent removes an idle agent for good.
- configure_agent replaces an agent's own instructions, or sets limits for each of its jobs. All that it spends counts against your own limits too.
- An agent that you create can read what you can, except the nodes that you made. create_node makes a value or a text, and grant_access lets an agent read or write a node, or takes that back.
- create_network sets up a whole group from a preset, and names its lead. Give the lead one job: the group's outcome is that job's result.`;

/** Creating and overseeing the agents below one, and the nodes and edges between them. */
export default defineCapability({
  id: "management",
  tools: [createAgent, ...oversight, ...structure],
  skills: [
    {
      id: "management",
      description: "Inspect, limit, stop or retire agents; share nodes; start a group from a preset.",
      guide,
      toolboxes: ["oversight"],
    },
  ],
});
