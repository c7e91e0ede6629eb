import { choices, DataNetError } from "@datanet/core";
import type { AgentOptions, SharedOptions } from "./options.ts";

/** The compiler holds each list to its type. */
const namesOf = <Options>(names: Record<keyof Options, 1>) => Object.keys(names);

/** The names of the options that a runtime takes for all its agents. */
export const SHARED_OPTIONS = namesOf<SharedOptions>({
  ...{ store: 1, permissions: 1, onApproval: 1, capabilities: 1, packs: 1, profile: 1, presets: 1, clock: 1 },
  ...{ tracing: 1, executors: 1, resolveModel: 1, registry: 1, assembler: 1, harness: 1 },
});

/** The names of the options of one agent. */
export const AGENT_OPTIONS = namesOf<AgentOptions>({
  ...{ id: 1, name: 1, description: 1, instructions: 1, model: 1, tools: 1, agents: 1, output: 1, checks: 1 },
  ...{ repairs: 1, limits: 1, scope: 1, preset: 1, toolboxes: 1, skills: 1, roles: 1, executor: 1, recipe: 1 },
  composeFrom: 1,
});

/** A misspelt `permissions` or `store` must not be passed over. */
export function refuseUnknownOptions(subject: string, options: object, names: readonly string[]): void {
  const name = Object.keys(options).find((each) => !names.includes(each));
  if (name !== undefined)
    throw new DataNetError("invalid-config", `${subject}: unknown field "${name}". ${choices(name, names)}`);
}
