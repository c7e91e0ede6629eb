import { resolve } from "node:path";
import { type AgentConfig, type Composition, DataNetError, type ExecutorRegistry, type Pack } from "@datanet/core";
import type { PresetSource, ProfileSource, Seat } from "@datanet/core/internal";
import type { PresetSeat, Roster, RosterOptions } from "@datanet/preset";

/** Where a runtime's presets are, and which of a project's are trusted. */
export interface PresetOptions extends RosterOptions {
  /** Where a preset's `checks` run. The working directory by default. */
  checksIn?: string | undefined;
}

/** What a runtime's presets stand beside. */
interface Host {
  composition: Composition;
  executors: ExecutorRegistry;
  profiles: readonly ProfileSource[];
  /** The ids of the capabilities that the host gave directly. */
  capabilities: readonly string[];
}

/** A model is given with each agent, so a preset is checked without one. */
const ANY_MODEL: AgentConfig["model"] = {
  id: "any",
  generate: () => Promise.reject(new DataNetError("no-model", "No model is set.")),
};

/** What an agent holds that has no role and names no toolboxes. */
export function everything(composition: Composition, capabilities: readonly string[]): AgentConfig {
  const offeredBy = (pack: Pack): readonly { id: string }[] =>
    pack.toolboxes.length > 0 ? pack.toolboxes : pack.capabilities;
  const offered = composition.packs.flatMap(offeredBy).map(({ id }) => id);
  const granted = [...composition.skills.values()].flatMap(({ toolboxes = [] }) => toolboxes);
  const toolboxes = [...capabilities, ...offered].filter((id) => !granted.includes(id));
  return { toolboxes, skills: ["*"], roles: [...composition.roles.keys()] };
}

function checkedIn(agent: AgentConfig, dir: string | undefined): AgentConfig {
  if (!dir || !agent.checks) return agent;
  const checks = agent.checks.map((check) => {
    if (typeof check === "string") return { command: check, cwd: dir };
    return typeof check === "object" && "command" in check ? { ...check, cwd: resolve(dir, check.cwd ?? ".") } : check;
  });
  return { ...agent, checks };
}

/** A runtime's way to its presets. The package is imported only once one is needed. */
export class Presets {
  readonly #host: Host;
  readonly #options: PresetOptions | undefined;
  #roster: Promise<Roster> | undefined;

  constructor(host: Host, options: PresetOptions | undefined) {
    this.#host = host;
    this.#options = options;
  }

  roster(): Promise<Roster> {
    const { composition, executors, profiles } = this.#host;
    const checkRecipe = (config: AgentConfig, mounted: Composition) =>
      executors.get(config.executor, "the preset").check?.({ ...config, model: ANY_MODEL }, { composition: mounted });
    this.#roster ??= import("@datanet/preset").then(
      ({ Roster }) => new Roster({ ...this.#options, composition, profiles, checkRecipe }),
    );
    return this.#roster;
  }

  /**
   * For one network. It starts on the generation of `parent` if there is one. An agent with a role takes no defaults,
   * so where `allHaveRoles` the tools of the preset's own capabilities are added to the root's.
   */
  sourceFor(
    id: string | undefined,
    { toolboxes }: Pick<AgentConfig, "toolboxes">,
    allHaveRoles: boolean,
    parent?: Seat,
  ): PresetSource {
    let inherited = parent as PresetSeat | undefined;
    const join = async (wanted: string): Promise<Seat> => {
      const roster = await this.roster();
      const from = inherited?.id === wanted ? inherited : undefined;
      inherited = undefined;
      const seat = from ? (await import("@datanet/preset")).composeFrom(from) : await roster.join(wanted);
      const capabilities = [...this.#host.capabilities, ...seat.capabilities];
      const isNamed = toolboxes ?? seat.agent.toolboxes;
      const agent = checkedIn(seat.agent, this.#options?.checksIn);
      const defaults = isNamed ? undefined : everything(seat.composition, capabilities);
      const own = defaults?.toolboxes?.filter((toolbox) => seat.capabilities.includes(toolbox));
      return { ...seat, agent: allHaveRoles && own?.length ? { ...agent, toolboxes: own } : agent, defaults };
    };
    return { id: parent?.id ?? id, join };
  }

  async close(): Promise<void> {
    await (await this.#roster)?.close();
  }
}
