import {
  type AgentConfig,
  type Composition,
  DataNetError,
  type ExecutorRegistry,
  type Pack,
  type PresetSource,
  type ProfileSource,
  type Seat,
} from "@datanet/core";
import type { PresetSeat, Roster, RosterOptions } from "@datanet/preset";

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

/** A runtime's way to its presets. The package is imported only once one is needed. */
export class Presets {
  readonly #host: Host;
  readonly #options: RosterOptions | undefined;
  #roster: Promise<Roster> | undefined;

  constructor(host: Host, options: RosterOptions | undefined) {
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

  /** For one network. It starts on the generation of `parent` if there is one. */
  sourceFor(id: string | undefined, { toolboxes }: AgentConfig, parent?: Seat): PresetSource {
    let inherited = parent as PresetSeat | undefined;
    const join = async (wanted: string): Promise<Seat> => {
      const roster = await this.roster();
      const from = inherited?.id === wanted ? inherited : undefined;
      inherited = undefined;
      const seat = from ? (await import("@datanet/preset")).composeFrom(from) : await roster.join(wanted);
      const capabilities = [...this.#host.capabilities, ...seat.capabilities];
      const isNamed = toolboxes ?? seat.agent.toolboxes;
      return { ...seat, defaults: isNamed ? undefined : everything(seat.composition, capabilities) };
    };
    return { id: parent?.id ?? id, join };
  }

  async close(): Promise<void> {
    await (await this.#roster)?.close();
  }
}
