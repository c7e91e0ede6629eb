import { toolboxesGranted } from "@datanet/core/internal";
import { createAgent, defineCapability, defineTool } from "datanet";
import { z } from "zod";

const unlock = defineTool({
  name: "unlock",
  description: "Grants the last tool",
  input: z.object({}),
  decide: (_, { agent }) => ({ facts: [toolboxesGranted({ agent, toolboxes: ["late"] })], result: "Unlocked." }),
});

/** A `setup` in which the agent holds the rig's last tool only once it has called `unlock`. */
export default ({ tools, ...options }) =>
  createAgent({
    ...options,
    tools: [unlock, ...tools.slice(0, -1)],
    toolboxes: [],
    capabilities: [defineCapability({ id: "late", tools: tools.slice(-1) })],
  });
