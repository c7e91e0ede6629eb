import { holds, refuseIfTaken } from "./board/claims.ts";
import { RESTORE } from "./briefs.ts";
import { foldersOf, type Here, isLead, isMember } from "./members.ts";
import { openTurn } from "./tools.ts";

const WRITERS = ["write_file", "edit_file"];
const READERS = ["read_file", "list_files", "search_files"];

/** Habits that would hide a member's work from its proposal, or send it to the user's remotes. */
const STRAY_GIT =
  /(?:^|[;&|(`\n])[ \t]*git(?:[ \t]+(?:-[cC][ \t]+\S+|--\S+))*[ \t]+(stash|commit|push|pull|switch|branch|tag|worktree|config|gc|checkout(?![ \t]+(?:HEAD[ \t]+)?--[ \t]))(?![\w-])/;

/** Whether a tool can change the folder that it works in. */
export const changesFiles = (tool: string) => tool === "shell" || WRITERS.includes(tool);

/**
 * Throws if a member of a group may not make a call. Calls of one reply are screened together, before a claim among
 * them is made, so that the caller holds the path is asked only when the call is `aboutToRun`.
 */
export function refuseTrespass(
  { network, state }: Here,
  agent: string,
  { tool, input }: { tool: string; input: unknown },
  aboutToRun: boolean,
): void {
  if (changesFiles(tool) && isLead(network, agent))
    throw new Error("You work in the user's own folder, and must leave it as it is. Give the work to run_tasks.");
  if (!isMember(network, agent) || !(changesFiles(tool) || READERS.includes(tool))) return;
  if (network.isNative(agent, tool))
    throw new Error(`The host's own ${tool} cannot work in a worktree. Call hand_back, and say so.`);
  const { round, turn } = openTurn(state, agent, WRITERS.includes(tool) ? "work" : undefined);
  const { path: given = "", command = "" } = input as { path?: string; command?: string };
  const [, stray] = STRAY_GIT.exec(command) ?? [];
  if (stray) {
    throw new Error(
      `git ${stray} is not for you to run. Just edit files: propose commits them, and this undoes a change: ${RESTORE} PATH`,
    );
  }
  if (!WRITERS.includes(tool)) return;
  const { path } = foldersOf(network).of({ agent, network }).locate(given, "write");
  if (holds(turn.task, path)) return;
  refuseIfTaken(round, turn.task, path);
  if (aboutToRun) throw new Error(`You have not claimed ${path}, and nothing was written. Call claim_paths first.`);
}
