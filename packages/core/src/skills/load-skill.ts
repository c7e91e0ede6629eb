import { component, defineFact } from "@datanet/effect";
import * as z from "zod";
import { defineCapability } from "../capability/capability.ts";
import { toolboxesGranted } from "../executor/registry.ts";
import { choices } from "../input/choices.ts";
import type { NetworkState } from "../network/state.ts";
import type { Tool } from "../tools/tool.ts";
import { allowedSkills, type Skill } from "./skill.ts";

const LONGEST_LINE = 200;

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
      return loaded.set(fact.data.agent, (loaded.get(fact.data.agent) ?? new Set<string>()).add(fact.data.skill));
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

const Input = z.object({ name: z.string() });

type LoadSkill = Tool<z.output<typeof Input>, Loaded>;

// The gate knows a tool by identity, and one load's grant must not withdraw the tool from the next in the same reply.
const made = new WeakMap<object, Map<string, LoadSkill>>();

/** `load_skill`, as an agent of this composition sees it that may load these. */
export function loadSkillTool(composition: object, skills: readonly Skill[]): LoadSkill {
  const lines = skills.map(
    ({ id, description }) => `${id}: ${description.replace(/\s+/g, " ").slice(0, LONGEST_LINE)}`,
  );
  const description = `Load a skill's guide and tools, before the work that it covers.\n${lines.join("\n")}`;
  const tools = made.get(composition) ?? new Map<string, LoadSkill>();
  made.set(composition, tools);
  if (!tools.has(description)) tools.set(description, describedAs(description));
  return tools.get(description) as LoadSkill;
}

function describedAs(description: string): LoadSkill {
  return {
    name: "load_skill",
    description,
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
}
