import { type Composition, choices, type Permissions } from "@datanet/core";
import { toolNamesOf } from "@datanet/core/internal";
import type { AgentDefinition } from "./define-agent.ts";

/** Warns of each `ask` or `deny` rule that names no tool. It is not refused, since a server may bring that tool later. */
export function warnOfIdleRules(
  { ask = [], deny = [] }: Permissions,
  roots: readonly AgentDefinition[],
  composition: Composition,
) {
  const tools = new Set(toolNamesOf(composition));
  const definitions = new Set<AgentDefinition>([...roots, ...composition.roles.values()]);
  for (const definition of definitions) {
    for (const tool of definition.tools ?? []) tools.add(typeof tool === "string" ? tool : tool.name);
    for (const agent of definition.agents ?? []) {
      tools.add(agent.name as string);
      definitions.add(agent);
    }
  }
  for (const rule of [...ask, ...deny]) {
    const [name = ""] = rule.split(":");
    if (name !== "*" && !tools.has(name))
      process.emitWarning(`A rule for "${name}" names no tool, so it holds nothing back. ${choices(name, tools)}`);
  }
}
