import * as z from "zod";
import { parse } from "../input/parse.ts";
import type { ToolDefinition } from "../model/model.ts";
import type { Tool } from "./tool.ts";
import type { nativeToolsOf, Toolset } from "./toolset.ts";

/** A tool of the host that an executor runs in. The host validates its arguments. */
export interface NativeTool extends ToolDefinition {
  run: NonNullable<Tool["run"]>;
  /** The host gave it to this agent itself, so it needs no binding and asks nobody unless a rule says so. */
  held?: boolean | undefined;
}

const NativeOptions = z.strictObject({
  effect: z.enum(["read", "once"]).default("once"),
  // The limits of the tool that it stands in for, such as a folder, do not bind it.
  approval: z.boolean().default(true),
});

// The gate knows a tool by identity, so an agent's other tools changing must not make these anew.
const made = new WeakMap<NativeTool, Map<string, Tool>>();

function toolOf(native: NativeTool, id: string, options: unknown): Tool {
  const { name, description, parameters, run } = native;
  const terms = parse(NativeOptions, options, "invalid-pack", `The native options of the tool "${id}"`);
  const input = z.looseObject({}).meta(parameters as z.GlobalMeta);
  const tool: Tool = { name: id, description, input, run, ...terms };
  // Under the host's name it forwards, so that rules and guards for either name hold.
  const forward = (given: unknown) => ({ tool, input: given });
  const known = made.getOrInsertComputed(native, () => new Map());
  return known.getOrInsert(id, id === name ? tool : { name, description, input, effect: terms.effect, forward });
}

/** A toolset in which the host's tools stand in for the ids that are bound to them. One that it lacks replaces nothing. */
export function withNativeTools(
  own: Toolset,
  offered: readonly NativeTool[],
  bound: ReturnType<typeof nativeToolsOf>,
): Toolset {
  const tools = new Map(own);
  for (const [id, { tool: name, options = {} }] of bound) {
    const native = offered.find((each) => each.name === name);
    if (!native) continue;
    tools.delete(id);
    tools.set(name, { tool: toolOf(native, id, options) });
  }
  for (const native of offered) {
    if (native.held && !tools.has(native.name))
      tools.set(native.name, { tool: toolOf(native, native.name, { approval: false }) });
  }
  return tools;
}
