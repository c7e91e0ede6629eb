import { DataNetError } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { Composition } from "../capability/composition.ts";
import { choices } from "../input/choices.ts";
import type { Tool } from "./tool.ts";

/** A tool, with the id of the capability that it comes from, if any. */
export interface BoundTool {
  tool: Tool;
  capability?: string | undefined;
}

/** An agent's tools by name, in the order in which it was given them. */
export type Toolset = ReadonlyMap<string, BoundTool>;

/** The tools of a config and of the toolboxes granted since, of those that are on. `only` replaces the config's list. */
export function toolsetOf(
  composition: Composition,
  { tools = [], toolboxes = [] }: AgentConfig,
  { only, grants = [] }: { only?: readonly string[] | undefined; grants?: readonly string[] | undefined } = {},
): Toolset {
  const own = new Map(tools.flatMap((tool) => (typeof tool === "string" ? [] : [[tool.name, { tool }]])));
  const listed = only ?? [
    ...tools.map((tool) => (typeof tool === "string" ? tool : tool.name)),
    ...[...toolboxes, ...grants].flatMap((id) => composition.toolbox(id) ?? []),
  ];
  const toolset = new Map<string, BoundTool>();
  for (const name of listed) {
    const bound = own.get(name) ?? composition.tools.get(name);
    if (bound) toolset.set(name, bound);
  }
  return toolset;
}

/** Refuses a config that names a tool or a toolbox that does not exist. */
export function checkToolNames(composition: Composition, { tools = [], toolboxes = [] }: AgentConfig): void {
  const allOn = composition.enabled.length === composition.capabilities.length;
  for (const name of tools) {
    if (typeof name !== "string" || composition.tools.has(name) || !allOn) continue;
    throw new DataNetError(
      "unknown-tool",
      `No tool "${name}" is registered. ${choices(name, composition.tools.keys())}`,
    );
  }
  for (const id of toolboxes) {
    if (composition.toolbox(id)) continue;
    const known = composition.capabilities.map((capability) => capability.id);
    throw new DataNetError("unknown-toolbox", `There is no toolbox "${id}". ${choices(id, known)}`);
  }
}
