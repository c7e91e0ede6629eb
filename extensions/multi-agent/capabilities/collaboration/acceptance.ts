import { isDeepStrictEqual } from "node:util";
import type { Acceptance, Check } from "@datanet/core";
import type { Group } from "./board/board.ts";
import { resultText } from "./briefs.ts";
import { commitId } from "./git/git.ts";
import { startingPoint } from "./git/repository.ts";
import { type Here, isLead, rootTaskOf } from "./members.ts";
import { checkName, checksOf, Site } from "./site.ts";

/** Runs the checks on a group's result, unless that very commit passed them when it was published. */
async function failureOfResult(here: Here, { lead, tip, passed }: Group, signal: AbortSignal) {
  const checks = checksOf(here.network);
  if (checks.length === 0 || isDeepStrictEqual(checks.map(checkName), passed)) return undefined;
  const site = await Site.open(here, lead, signal);
  const worktree = site.worktree(lead);
  try {
    await worktree.create(commitId(tip ?? (await startingPoint(site.repository, undefined)).commit));
    return await site.check(worktree, checks);
  } finally {
    await worktree.remove();
  }
}

/** Judges a group by its branch, and names that in the final reply, whatever the model has said. */
const acceptanceOf = (here: Here, group: Group, takesCommands: boolean): Acceptance => ({
  takesCommands,
  async accept({ signal }) {
    const left = group.rootTask === rootTaskOf(here.network) ? group.left : [];
    const note = [resultText(group), ...left].join("\n");
    if (!group.branch && left.length > 0) return { note, problem: "None of the tasks was published." };
    const problem = await failureOfResult(here, group, signal);
    return { note, problem, verified: checksOf(here.network).length > 0 };
  },
});

/** What an agent's final reply is held against. */
export function checksFor(agent: string, here: Here): Check[] {
  const { network, state } = here;
  const turn = state.roundOf(agent)?.turns.get(agent);
  if (turn?.phase === "running") {
    return [() => !!turn.word || (turn.kind === "work" ? "call propose, or else hand_back." : "call review.")];
  }
  const rootTask = rootTaskOf(network);
  if (isLead(network, agent))
    return [
      acceptanceOf(here, state.groups.get(agent) ?? { lead: agent, rootTask, rounds: 0, passed: [], left: [] }, true),
    ];
  if (agent !== network.root) return [];
  // The root's commands are about the branches, and about its own folder too only if work was done there.
  const onlyGroups = state.folderUsedIn !== rootTask;
  const groups = [...state.groups.values()].filter((group) => group.rootTask === rootTask);
  return groups.map((group) =>
    group.branch
      ? acceptanceOf(here, group, onlyGroups)
      : { takesCommands: false, accept: async () => ({ note: group.left.join("\n") }) },
  );
}
