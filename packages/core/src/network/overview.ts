import { DataNetError, type NetworkInfo } from "@datanet/effect";
import { isAgent } from "../graph/shapes.ts";
import { choices } from "../input/choices.ts";
import type { Usage } from "../run/facts.ts";
import type { Standing } from "../run/standing.ts";
import type { NetworkState } from "./state.ts";

/** An agent as a person is shown it. `usage` is its own, over all its tasks. */
interface Member {
  id: string;
  role: string | undefined;
  manager: string | undefined;
  state: Standing | "done" | "interrupted" | "paused";
  usage: Usage;
}

const agentsOf = (state: NetworkState) => [...state.graph.vertices.values()].map(({ node }) => node).filter(isAgent);

/** Every agent, each followed by those below it. None is at work in a network that is not `owned`. */
export function membersOf(state: NetworkState, owned = true): Member[] {
  const busy = owned ? "working" : state.header.paused ? "paused" : "interrupted";
  const tops = agentsOf(state).filter(({ manager }) => manager === undefined);
  return tops
    .flatMap(({ id }) => [id, ...state.descendantsOf(id)])
    .map((id) => {
      const { role, manager } = state.agent(id) ?? {};
      const standing = state.standingOf(id);
      const shown = standing === "working" ? busy : standing === "idle" && state.work(id)?.latest ? "done" : standing;
      return { id, role, manager, state: shown, usage: state.spentBy(id) };
    });
}

/** The agent with this name, or the root. An unknown one is refused. */
export function agentNamed(state: NetworkState, name: string | undefined): string {
  if (name === undefined || state.agent(name)) return name ?? state.root ?? "";
  const valid = choices(
    name,
    agentsOf(state).map(({ id }) => id),
  );
  throw new DataNetError("unknown-agent", `"${state.id}" has no agent "${name}". ${valid}`);
}

/** The status that a person is shown: what runs with no owner was interrupted. */
export const statusOf = ({ status, owned }: NetworkInfo): string =>
  status === "running" && !owned ? "interrupted" : status;
