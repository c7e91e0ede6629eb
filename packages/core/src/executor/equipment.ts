import { outputInstructions } from "../checks/output.ts";
import type { ToolDefinition } from "../model/model.ts";
import type { Live } from "../network/live.ts";
import { paragraphs } from "../text/paragraphs.ts";
import { type NativeTool, withNativeTools } from "../tools/native.ts";
import { definitionOf } from "../tools/tool.ts";
import { nativeToolsOf, type Toolset } from "../tools/toolset.ts";

/** An agent's tools and system prompt, with what they were worked out from. */
export interface Equipment {
  tools: Toolset;
  definitions: ToolDefinition[];
  system: string;
  version: number;
  binding: unknown;
  grants: unknown;
  node: unknown;
  native: unknown;
}

/** What an agent is given now. That stays `known` until a capability is switched, a grant is made or it is reconfigured. */
export function equipmentOf(
  live: Live,
  agent: string,
  native: readonly NativeTool[],
  known: Equipment | undefined,
): Equipment {
  const { state } = live;
  const { composition } = live.options;
  const { version } = composition;
  const binding = state.binding(agent);
  const grants = state.grants(agent);
  const node = state.node(agent);
  const isSame = known?.version === version && known.binding === binding && known.grants === grants;
  if (isSame && known.node === node && known.native === native) return known;

  const config = state.configOf(agent);
  const bound = () => nativeToolsOf(composition, config, binding?.executor ?? "", { only: binding?.tools, grants });
  const own = state.toolsOf(agent);
  const tools = native.length === 0 ? own : withNativeTools(own, native, bound());
  const definitions = [...tools.values()].map(({ tool, capability }) => {
    const description = tool.describe?.(agent, live.scopeOf(capability));
    return description === undefined ? definitionOf(tool) : { ...definitionOf(tool), description };
  });
  const duties = composition.enabled.map(({ id, parts }) => parts.context?.system?.(agent, live.scopeOf(id)));
  const system = paragraphs(config.instructions, ...duties, config.output && outputInstructions(config.output));
  return { tools, definitions, system, version, binding, grants, node, native };
}
