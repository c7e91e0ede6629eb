import type { Agent } from "./agent.ts";
import { warnOfIdleRules } from "./idle-rules.ts";
import { AGENT_OPTIONS, refuseUnknownOptions, SHARED_OPTIONS } from "./option-names.ts";
import type { AgentOptions, SharedOptions, TeamOptions } from "./options.ts";
import { type Runtime, startRuntime } from "./runtime.ts";

/** Opens something on a runtime of its own, which closes with it. */
async function alone<Options extends AgentOptions, Output>(
  options: Options & SharedOptions,
  open: (runtime: Runtime, options: Options) => Promise<Agent<Output>>,
): Promise<Agent<Output>> {
  const part = (shared: boolean) =>
    Object.fromEntries(Object.entries(options).filter(([name]) => SHARED_OPTIONS.includes(name) === shared));
  const runtime = await startRuntime(part(true), !!options.agents?.length);
  try {
    const agent = await open(runtime, part(false) as Options);
    agent.onClosed = runtime.close;
    if (options.permissions)
      warnOfIdleRules(options.permissions, [options], agent.seat?.composition ?? runtime.composition);
    return agent;
  } catch (error) {
    await runtime.close();
    throw error;
  }
}

/** Opens one agent. */
export async function createAgent<Output = undefined>(
  options: AgentOptions<Output> & SharedOptions = {},
): Promise<Agent<Output>> {
  refuseUnknownOptions("The agent", options, [...AGENT_OPTIONS, ...SHARED_OPTIONS]);
  return alone(options, (runtime, rest) => runtime.agent(rest));
}

/** Opens a team, with the team pack added to `packs`. It has the methods of an agent, which speak to its root. */
export async function createTeam<Output = undefined>(
  options: TeamOptions<Output> & SharedOptions,
): Promise<Agent<Output>> {
  refuseUnknownOptions("The team", options, ["network", "params", ...AGENT_OPTIONS, ...SHARED_OPTIONS]);
  const { default: teamPack } = await import("@datanet/multi-agent");
  return alone({ ...options, packs: [options.packs ?? [], teamPack].flat() }, (runtime, rest) => runtime.team(rest));
}
