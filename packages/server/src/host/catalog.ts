import { choices, DataNetError } from "@datanet/core";
import type { Parameter } from "@datanet/core/internal";
import type { Catalog } from "../schemas/catalog.ts";
import type { NewNetwork } from "../schemas/commands.ts";
import type { ApiOptions, Start } from "./options.ts";

/** Nothing in a parameter says what its text is used for, so only the host can say that it is safe to give. */
const isSettable = ({ textParameters }: ApiOptions, network: string, name: string, { type, choices }: Parameter) =>
  (type !== "string" && type !== "list") || !!choices || !!textParameters?.includes(`${network}.${name}`);

async function presetsOf({ runtime, presets, whyOff }: ApiOptions): Promise<Catalog["presets"]> {
  return (presets ? (await runtime.presets()).list() : []).map((preset) => {
    const reason = preset.error?.message ?? whyOff?.(preset);
    return { id: preset.id, description: preset.description, source: preset.trust, on: !reason, reason };
  });
}

/** What a network can be started from, and the components. */
export async function catalogOf(options: ApiOptions): Promise<Catalog> {
  const { runtime, notice, agents = [] } = options;
  const components = runtime.composition.components();
  const networks = options.presets ? components.filter(({ kind }) => kind === "network_presets") : [];
  return {
    notice,
    agents: agents.map(({ name: id, description, example }) => ({ id, description, example, on: true })),
    presets: await presetsOf(options),
    networks: networks.map(({ id, description, on, reason }) => {
      const parameters = Object.entries(runtime.composition.networkPresets.get(id)?.parameters ?? {}).map(
        ([name, parameter]) => ({ name, ...parameter, settable: isSettable(options, id, name, parameter) }),
      );
      return { id, description, on, reason, parameters };
    }),
    components,
  };
}

/** What a request asks to start. It throws unless the host offers exactly that. */
export async function startOf(options: ApiOptions, { agent, preset, network, params }: NewNetwork): Promise<Start> {
  if ([agent, preset, network].filter(Boolean).length !== 1 || (params && !network))
    throw new DataNetError("invalid-request", "Give one of agent, preset and network, and params only with network.");
  if (agent) {
    const names = options.agents?.map(({ name }) => name) ?? [];
    if (names.includes(agent)) return { agent };
    throw new DataNetError("agent-undefined", `This server has no agent "${agent}". ${choices(agent, names)}`);
  }
  if (!options.presets) throw new DataNetError("unknown-preset", "This server offers no presets. Name an agent.");
  if (!network) {
    const { reason } = (await presetsOf(options)).find(({ id }) => id === preset) ?? {};
    if (reason) throw new DataNetError("preset-unavailable", `The preset "${preset}" is off. ${reason}`);
    return { preset: preset as string };
  }

  const { composition } = options.runtime;
  for (const [name, parameter] of Object.entries(composition.networkPresets.get(network)?.parameters ?? {})) {
    if (!Object.hasOwn(params ?? {}, name) || isSettable(options, network, name, parameter)) continue;
    const message = `A request cannot give "${name}" of "${network}": its text might be a command or a file.`;
    throw new DataNetError("forbidden-parameter", message);
  }
  // Only a preset that is on expands, so a name never reaches the runtime as the path of a file.
  composition.expandPreset(network, params);
  return { network, params: params ?? {} };
}
