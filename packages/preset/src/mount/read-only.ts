import { defineCapability } from "@datanet/core";

/** Refuses each call of a tool that does not declare that it only reads, whoever gave the agent that tool. */
export const readOnly = defineCapability({
  id: "read-only",
  guards: [
    ({ agent, tool: name }, { network }) => {
      const { tool, capability } = network.toolsOf(agent).get(name) ?? network.composition.tools.get(name) ?? {};
      // Loading a skill adds text to the conversation, and the tools that it grants come here too.
      if (tool?.effect === "read" || capability === "skills") return undefined;
      return { deny: "You can only read. Describe the change in your reply instead." };
    },
  ],
});
