import { defineTool, isAgent, Json, type Tool } from "@datanet/core";
import * as z from "zod";
import { requireReport } from "../queue/job.ts";
import { freeName, Name, readsAs } from "./hire.ts";

const createNode = defineTool({
  name: "create_node",
  description: "Create a node that holds text or a JSON value. Only you can reach it until you grant access.",
  input: z
    .object({
      name: Name,
      description: z.string().max(200).optional(),
      text: z.string().optional(),
      value: Json.optional(),
    })
    .refine(({ text, value }) => (text === undefined) !== (value === undefined), "give either text or value"),
  decide({ name, description, text, value }, { network, agent }) {
    const id = `${agent}/${name}`;
    const node = text === undefined ? { id, description, value } : ({ id, description, kind: "text", text } as const);
    return { facts: network.plan({ type: "add", nodes: [node] }, agent), result: `Created "${id}".` };
  },
});

const removeNode = defineTool({
  name: "remove_node",
  description: "Remove a node that you, or an agent below you, created.",
  input: z.object({ node: z.string() }),
  decide: ({ node: id }, { network, agent }) => ({
    facts: network.plan({ type: "remove-node", id }, agent),
    result: "Removed.",
  }),
});

const grantAccess = defineTool({
  name: "grant_access",
  description: "Let an agent below you read or write a node that you can, or take back what you granted.",
  input: z.object({
    agent: z.string(),
    node: z.string(),
    access: z.enum(["read", "write"]),
    revoke: z.boolean().optional(),
  }),
  decide({ agent: from, node: to, access, revoke }, context) {
    const { network, agent } = context;
    requireReport(context, from);
    const edge = { from, to, access };
    const change = revoke
      ? ({ type: "remove-edge", ...edge } as const)
      : { type: "add" as const, edges: [{ ...edge, cost: 0 }] };
    return { facts: network.plan(change, agent), result: revoke ? "Taken back." : "Granted." };
  },
});

const description = "Set up a group of agents below you from a preset.";

const createNetwork = defineTool({
  name: "create_network",
  description,
  describe(_, { network }) {
    const lines = [...network.composition.networkPresets.values()].map(({ id, description = "", parameters = {} }) => {
      const listed = Object.entries(parameters).map(([name, { type }]) => `${name}: ${type}`);
      return `${id} {${listed.join(", ")}}: ${description}`;
    });
    return [`${description} Presets and their parameters:`, ...lines].join("\n");
  },
  input: z.object({ name: Name, preset: z.string(), parameters: z.record(z.string(), z.unknown()).optional() }),
  decide({ name, preset, parameters }, context) {
    const { network, agent } = context;
    const { root, nodes, edges } = network.composition.expandPreset(preset, parameters).graph;
    if (root === undefined) throw new Error(`The preset "${preset}" has no lead, so nobody could take its job.`);
    const lead = freeName(context, name);
    const ids = new Map(
      nodes.map((node) => [node.id, isAgent(node) ? `${lead}.${node.id}` : `${agent}/${lead}/${node.id}`]),
    ).set(root, lead);
    const renamed = (id: string) => ids.get(id) ?? id;
    const addition = {
      nodes: nodes.map((node) => ({
        ...node,
        id: renamed(node.id),
        ...(isAgent(node) && { manager: renamed(node.manager ?? "") || agent }),
      })),
      edges: [
        ...edges.map((edge) => ({ ...edge, from: renamed(edge.from), to: renamed(edge.to) })),
        ...nodes.filter(isAgent).map(({ id }) => readsAs(agent, renamed(id))),
      ],
    };
    return { facts: network.plan({ type: "add", ...addition }, agent), result: `Created. Give its job to "${lead}".` };
  },
});

/** The tools that add nodes, edges and whole groups. */
export const structure: Tool[] = [createNode, removeNode, grantAccess, createNetwork];
