import { isDeepStrictEqual } from "node:util";
import { type Composition, choices, DataNetError, loadNetworkPreset, type NetworkPreset } from "@datanet/core";
import type { Detail } from "@datanet/core/internal";
import { defineAgent, invalid, requireList } from "./define-agent.ts";
import type { KnownAgent } from "./options.ts";

/** A team's `network`, read if it is a file. */
export const networkPresetOf = (network: string | NetworkPreset) =>
  typeof network === "string" && /\.json$/i.test(network) ? loadNetworkPreset(network) : network;

/** The id by which a team with no name is stored. */
export const idOf = (preset: string | NetworkPreset) => (typeof preset === "string" ? preset : preset.id);

/** A runtime's `agents`, by what a network stores of its own. */
export class KnownAgents {
  readonly #byName = new Map<string, KnownAgent>();

  constructor(agents: readonly KnownAgent[] = []) {
    requireList(agents);
    for (const [index, agent] of agents.entries()) {
      const { preset, network, params, ...definition } = agent ?? {};
      defineAgent(definition);
      const name = definition.name ?? (network && idOf(networkPresetOf(network)));
      if (!name) throw invalid(`agents.${index} needs a name, which its conversations are stored under.`);
      if (this.#byName.has(name)) throw invalid(`Two of the agents are named "${name}".`);
      this.#byName.set(name, agent);
    }
  }

  /** Recovery runs a conversation as the entry of its name, so a change to that would hold only some of the time. */
  requireSame(given: { name?: string | undefined }): void {
    const entry = this.#byName.get(given.name ?? "");
    if (!entry) return;
    const { preset, network, params, ...known } = entry;
    const differs = (field: string) => !isDeepStrictEqual(Reflect.get(known, field), Reflect.get(given, field));
    const field = Object.keys({ ...known, ...given }).find(differs);
    if (field === undefined) return;
    const advice = "Add an entry with another name, or pass what varies as the run's context, limits or permissions.";
    throw invalid(
      `"${given.name}" is among the runtime's agents with another "${field}", which recovery would use. ${advice}`,
    );
  }

  /** What to open a stored network as. A team that was a pack's network preset and nothing more needs no entry. */
  of(id: string, { definition = {} }: Detail, composition: Composition): KnownAgent {
    const { network, name = network, configured } = definition;
    const isPreset = network !== undefined && !configured && composition.networkPresets.has(network);
    const known = this.#byName.get(name ?? "") ?? (isPreset ? { network } : undefined);
    if (known) return known as KnownAgent;
    const message =
      name === undefined
        ? `"${id}" is not stored under an agent's name. Open it where it was made, or with runtime.agent({ id }).`
        : `"${id}" belongs to the agent "${name}", which is not among this runtime's agents. ${choices(name, this.#byName.keys())}`;
    throw new DataNetError("agent-undefined", message);
  }
}
