import { choices, DataNetError, isAgent, type NetworkState, type Usage } from "@datanet/core";
import type { Activity } from "./activity.ts";

/** An agent as a person is shown it. `usage` is its own, over all its tasks. */
export interface Member {
  id: string;
  role: string | undefined;
  manager: string | undefined;
  state: string;
  doing: string;
  usage: Usage;
}

const agentsOf = (state: NetworkState) => [...state.graph.vertices.values()].map(({ node }) => node).filter(isAgent);

/** Every agent, each followed by those below it. One that has work is shown as `busy`, which may be "interrupted". */
export function membersOf(state: NetworkState, activity: Activity, busy = "working"): Member[] {
  const tops = agentsOf(state).filter(({ manager }) => manager === undefined);
  return tops
    .flatMap(({ id }) => [id, ...state.descendantsOf(id)])
    .map((id) => {
      const { role, manager } = state.agent(id) ?? {};
      const standing = state.standingOf(id);
      const shown = standing === "working" ? busy : standing === "idle" && state.work(id)?.latest ? "done" : standing;
      return { id, role, manager, state: shown, doing: activity.doing(id), usage: state.spentBy(id) };
    });
}

/** The agent that `--agent` names, or the root. An unknown one is refused. */
export function agentNamed(state: NetworkState, name: string | undefined): string {
  if (name === undefined || state.agent(name)) return name ?? state.root ?? "";
  const valid = choices(
    name,
    agentsOf(state).map(({ id }) => id),
  );
  throw new DataNetError("unknown-agent", `"${state.id}" has no agent "${name}". ${valid}`);
}
