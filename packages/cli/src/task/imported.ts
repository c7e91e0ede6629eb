import { DataNetError, isAgent, type Network, type Store } from "@datanet/core";
import { modelRequested } from "@datanet/executor-minimal";
import { err } from "../output/print.ts";

/** Says what an imported conversation had and this command lacks. It throws if that is an agent's role. */
export async function reportMissing(network: Network, store: Store): Promise<void> {
  const state = await network.state();
  const agents = state.toGraph().nodes.filter(isAgent);
  const roles = new Set(agents.flatMap(({ role }) => (!role || state.composition.roles.has(role) ? [] : role)));
  if (roles.size > 0) {
    const problem = `"${state.id}" was imported without its packs, and has the roles ${[...roles].join(", ")}.`;
    throw new DataNetError("unknown-role", `${problem} Give the --team or --pack that it was started with.`);
  }
  const held = new Set(agents.flatMap(({ id }) => [...state.toolsOf(id).keys()]));
  const offered = (await store.read(state.id)).filter(modelRequested.is).flatMap(({ data }) => data.tools ?? []);
  const missing = new Set(offered.map(({ name }) => name).filter((name) => !held.has(name)));
  err.line(["dim", "An import has no model, folder, checks, rules or limits of its own, so it takes yours."]);
  if (missing.size > 0)
    err.line(
      ["yellow", "warning: "],
      `It had tools that it lacks here: ${[...missing].join(", ")}. --pack may add them.`,
    );
}
