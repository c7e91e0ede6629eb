import { DataNetError } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { Composition } from "../capability/composition.ts";
import { choices } from "../input/choices.ts";
import { loadedSkills, loadSkill } from "../skills/load-skill.ts";
import { allowedSkills } from "../skills/skill.ts";
import type { Tool } from "./tool.ts";

/** A tool, with the id of the capability that it comes from, if any. */
export interface BoundTool {
  tool: Tool;
  capability?: string | undefined;
}

/** An agent's tools by name, in the order in which it was given them. */
export type Toolset = ReadonlyMap<string, BoundTool>;

/** What an agent has been given besides its config. `only` leaves out all else. */
interface Holdings {
  only?: readonly string[] | undefined;
  grants?: readonly string[] | undefined;
}

const LOAD_SKILL = "load_skill";

function idsOf(composition: Composition, { tools = [], toolboxes = [] }: AgentConfig, { only, grants = [] }: Holdings) {
  const inBoxes = (ids: readonly string[]) => ids.flatMap((id) => composition.toolbox(id) ?? []);
  const named = tools.map((tool) => (typeof tool === "string" ? tool : tool.name));
  const held = [...named, ...inBoxes(toolboxes), LOAD_SKILL, ...inBoxes(grants)];
  return only ? held.filter((id) => only.includes(id)) : held;
}

/** The tools of a config and of the toolboxes granted since, of those that are on. */
export function toolsetOf(composition: Composition, config: AgentConfig, holdings: Holdings = {}): Toolset {
  const own = new Map<string, BoundTool>();
  const skills = allowedSkills(composition.skills, config.skills);
  if (skills.length > 0) own.set(LOAD_SKILL, { tool: loadSkill as Tool, capability: loadedSkills.id });
  for (const tool of config.tools ?? []) if (typeof tool !== "string") own.set(tool.name, { tool });
  const toolset = new Map<string, BoundTool>();
  for (const name of idsOf(composition, config, holdings)) {
    const bound = own.get(name) ?? (name === LOAD_SKILL ? undefined : composition.tools.get(name));
    if (bound) toolset.set(name, bound);
  }
  return toolset;
}

/** The host's own tools that an agent holds on a kind of executor, by id. Each stands in for a capability's of that id. */
export function nativeToolsOf(
  composition: Composition,
  config: AgentConfig,
  executor: string,
  holdings: Holdings = {},
) {
  const native = idsOf(composition, config, holdings).flatMap((id) => {
    const { native, capability } = composition.bindings.get(id) ?? {};
    const isOn = capability === undefined || composition.tools.has(id);
    return isOn && native?.[executor] ? [[id, native[executor]] as const] : [];
  });
  return new Map(native);
}

/** The names of the tools that a composition could give an agent. */
export const toolNamesOf = ({ tools, bindings }: Composition): string[] => [
  ...new Set([...tools.keys(), ...bindings.keys(), LOAD_SKILL]),
];

/** Refuses a config that names a tool, a toolbox or a skill that does not exist. */
export function checkToolNames(
  composition: Composition,
  { tools = [], toolboxes = [], skills = [] }: AgentConfig,
): void {
  // What a capability has is known only while it is on.
  const allOn = composition.enabled.length === composition.capabilities.length;
  const refuseUnknown = (what: string, names: readonly unknown[], known: string[]) => {
    const name = names.find((each) => typeof each === "string" && !known.includes(each)) as string | undefined;
    if (name !== undefined)
      throw new DataNetError(`unknown-${what}`, `No ${what} "${name}" is registered. ${choices(name, known)}`);
  };
  refuseUnknown("toolbox", toolboxes, [...composition.toolboxes.keys()]);
  if (!allOn) return;
  const known = toolNamesOf(composition).filter((name) => name !== LOAD_SKILL || composition.skills.size > 0);
  refuseUnknown("tool", tools, known);
  const exact = skills.filter((id) => !id.endsWith("*"));
  refuseUnknown("skill", exact, [...composition.skills.keys()]);
}
