import { component, defineFact } from "@datanet/effect";
import * as z from "zod";
import { defineCapability } from "../capability/capability.ts";
import type { Mounted } from "../capability/mount.ts";
import { toolboxesGranted } from "../executor/registry.ts";
import { choices } from "../input/choices.ts";
import type { NetworkState } from "../network/state.ts";
import type { Tool } from "../tools/tool.ts";
import { allowedSkills } from "./skill.ts";

/** As in the Agent Skills format, where the end of a description often says when to load it. */
const LONGEST_LINE = 1024;

const skillLoaded = defineFact("skill/loaded", z.object({ agent: z.string(), skill: z.string() }));
type Loaded = Map<string, Set<string>>;

const skillsOf = (network: NetworkState, agent: string) =>
  allowedSkills(network.composition.skills, network.configOf(agent).skills);

/** Remembers which skills each agent has loaded, and offers their guides for as long as they are on and allowed. */
export const loadedSkills = defineCapability({
  id: "skills",
  state: component(
    (): Loaded => new Map(),
    (loaded, fact) => {
      if (!skillLoaded.is(fact)) return loaded;
      loaded.getOrInsertComputed(fact.data.agent, () => new Set()).add(fact.data.skill);
      return loaded;
    },
    undefined,
    { name: "skills", reads: [skillLoaded] },
  ),
  context: {
    guides: (agent, { state, network }) =>
      (state.has(agent) ? skillsOf(network, agent) : [])
        .filter(({ id }) => state.get(agent)?.has(id))
        .map(({ id, guide }) => ({ id: `skill:${id}`, text: `# Skill: ${id}\n\n${guide}` })),
  },
});

/** Capabilities less their skills if nothing can load one, and less the loader's handler if there is none to load. */
export function withUsableSkills(enabled: readonly Mounted[]): readonly Mounted[] {
  const others = enabled.filter(({ id }) => id !== loadedSkills.id);
  if (others.length === enabled.length)
    return enabled.map((each) => ({ ...each, parts: { ...each.parts, skills: [] } }));
  // An event that has no handler costs a step nothing.
  return others.some(({ parts }) => parts.skills?.length) ? enabled : others;
}

const Input = z.object({ name: z.string() });

const DESCRIPTION = "Load a skill's guide and tools, before the work that it covers.";

/** `load_skill`. Its description lists the skills that the agent may load. */
export const loadSkill: Tool<z.output<typeof Input>, Loaded> = {
  name: "load_skill",
  description: DESCRIPTION,
  describe(agent, { network }) {
    const lines = skillsOf(network, agent).map(
      ({ id, description }) => `${id}: ${description.replace(/\s+/g, " ").slice(0, LONGEST_LINE)}`,
    );
    return [DESCRIPTION, ...lines].join("\n");
  },
  input: Input,
  decide({ name }, { agent, network, state }) {
    const allowed = skillsOf(network, agent);
    const skill = allowed.find(({ id }) => id === name);
    const ids = allowed.map(({ id }) => id);
    if (!skill) throw new Error(`You have no skill "${name}". ${choices(name, ids)}`);
    const isNew = !state.get(agent)?.has(name);
    const toolboxes = (skill.toolboxes ?? []).filter((id) => !network.grants(agent)?.includes(id));
    return {
      facts: [
        ...(isNew ? [skillLoaded({ agent, skill: name })] : []),
        ...(toolboxes.length > 0 ? [toolboxesGranted({ agent, toolboxes })] : []),
      ],
      result: isNew
        ? `Loaded "${name}". Its guide follows.`
        : `"${name}" is loaded, and its guide is in this conversation.`,
    };
  },
};
