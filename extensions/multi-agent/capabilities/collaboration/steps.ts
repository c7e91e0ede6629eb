import { posix } from "node:path";
import { messageOf, networkUnpinned, runRequested, waitClosed } from "@datanet/core";
import type { Draft } from "@datanet/effect";
import { nextJob } from "../queue/job.ts";
import { gist } from "../queue/text.ts";
import type { Group } from "./board/board.ts";
import { holds } from "./board/claims.ts";
import * as facts from "./board/facts.ts";
import type { Round, Task, Turn } from "./board/round.ts";
import { commitMessage, listed, outcomeText, RESTORE, reviewBrief, workBrief } from "./briefs.ts";
import { commitId, namesIn } from "./git/git.ts";
import { placeBranch, startingPoint } from "./git/repository.ts";
import { type Here, isMember } from "./members.ts";
import { checkName, checksOf, type Site } from "./site.ts";

/**
 * What a step works with. The log is the truth: a step starts from the commits that it names, so one that a kill cut
 * off is simply run again, and all that it can leave behind is objects that nothing refers to.
 */
export interface Step {
  here: Here;
  site: Site;
  group: Group;
  round: Round;
}

/** Finds the commit that a round starts from. */
export async function base({ site, group: { lead, branch } }: Step): Promise<Draft> {
  return facts.roundBased({ lead, ...(await startingPoint(site.repository, branch)) });
}

/** Makes an agent's worktree ready for its turn, and starts its run. */
export async function begin({ here: { network }, site, group }: Step, { agent, task, kind }: Turn): Promise<Draft[]> {
  const { lead } = group;
  const base = commitId(kind === "work" ? group.tip : task.commit);
  const worktree = site.worktree(agent);
  let unprepared: string | undefined;
  await worktree.checkOut(base, async () => {
    unprepared = await site.setUp(worktree);
    // A proposal that breaks the setup is for its reviewer to reject.
    if (unprepared && kind === "work") throw new Error(unprepared);
  });
  const conflicts = kind === "work" && task.commit ? await worktree.apply(task.commit) : [];
  const diff = () => site.repository.git("diff-tree", "--no-commit-id", "--patch-with-stat", "-M", base);
  const input =
    kind === "work" ? workBrief(task, conflicts) : reviewBrief(task, `${await diff()}\n${unprepared ?? ""}`);
  if (!isMember(network, agent)) throw new Error(`${agent} has been removed.`);
  const run = nextJob(network, agent);
  const { id: parent, context } = network.work(lead)?.latest ?? {};
  return [
    runRequested({ agent, id: run, from: "datanet", parent, input, context }),
    facts.turnBegun({ lead, agent, run, base, conflicted: conflicts.length > 0 }),
  ];
}

/** Commits what a turn has left in its worktree. Only a commit that keeps to its claims can go on to be published. */
export async function save({ site, group: { lead } }: Step, { agent, task, base: parent }: Turn): Promise<Draft> {
  const { git, prefix } = site.repository;
  const base = commitId(parent);
  const { commit, paths } = await site.worktree(agent).commit(base, `Unfinished: ${task.title}`);
  if (paths.length === 0) return facts.workSaved({ lead, agent });
  const unclaimed = paths.map((path) => posix.relative(`/${prefix}`, `/${path}`)).filter((path) => !holds(task, path));
  const marked = task.conflicted
    ? namesIn(await git("diff-tree", "-r", "--name-only", "-z", "--text", "-G^<{7,} HEAD", base, commit))
    : [];
  const faults = [
    unclaimed.length > 0 &&
      `It changes paths that are not claimed: ${listed(unclaimed)}. Claim them, or undo that with: ${RESTORE} PATH`,
    marked.length > 0 && `Conflict markers are left in ${listed(marked)}.`,
  ];
  return facts.workSaved({ lead, agent, commit, fault: faults.filter(Boolean).join(" ") || undefined });
}

/** Merges an approved change with the result and checks it, in a new worktree, where nothing stale can make it pass. */
export async function publish({ here, site, group: { lead, tip } }: Step, task: Task): Promise<Draft> {
  const about = { lead, task: task.id };
  const worktree = site.worktree(lead);
  await worktree.create(commitId(tip));
  const conflicts = await worktree.apply(commitId(task.commit));
  if (conflicts.length > 0)
    return facts.taskReturned({ ...about, reason: `It conflicts with published work in ${listed(conflicts)}.` });
  const { commit, paths } = await worktree.commit(commitId(tip), commitMessage(task));
  if (paths.length === 0) return facts.taskPublished({ ...about, checks: [] });
  const checks = checksOf(here.network);
  const failure = await site.check(worktree, checks);
  if (failure) return facts.taskReturned({ ...about, reason: `Merged with the published work, it fails. ${failure}` });
  return facts.taskPublished({ ...about, commit, checks: checks.map(checkName) });
}

/** Brings the group's branch up to its result. */
export async function place({ site, group: { lead, tip, placed, branch: before } }: Step): Promise<Draft> {
  const commit = commitId(tip);
  const branch = await placeBranch(site.repository, site.name, commit, before && placed);
  return facts.branchPlaced({ lead, branch, commit });
}

/** Puts unpublished work on branches, and only then removes the worktrees. */
export async function close({ site, group, round }: Step): Promise<Draft[]> {
  const { lead, number, peers, reviewers } = round.opened;
  if (round.unplaced) throw new Error("the result is on no branch.");
  const left: string[] = [];
  for (const { id, title, stage, commit, feedback } of round.tasks) {
    if (stage === "published" || stage === "unchanged") continue;
    const branch =
      commit && (await placeBranch(site.repository, `${site.name}-unfinished-${Number(number)}-${id}`, commit));
    const why = gist(stage === "dropped" ? feedback : round.stop, 600);
    left.push(
      `Task ${id} (${gist(title)}) is not published. ${why}${branch ? ` Its work is on the branch ${branch}.` : ""}`,
    );
  }
  for (const agent of [lead, ...peers, ...reviewers]) {
    const worktree = site.worktree(agent);
    if (round.stranded.has(agent)) left.push(`Work that could not be committed is in the worktree ${worktree.path}.`);
    else await worktree.remove();
  }
  return [
    ...(round.stranded.size > 0 ? [] : [networkUnpinned({ id: round.opened.wait })]),
    ...closed(group, round, left),
  ];
}

/** The facts that end a round and answer its lead. */
export function closed(group: Group, round: Round, left: string[]): Draft[] {
  const { lead, wait: id } = round.opened;
  const value = outcomeText(group, round, left);
  return [facts.roundClosed({ lead, left }), waitClosed({ id, agent: lead, verdict: "answered", value })];
}

/** What is said of a round that could not be cleared away. Its pin stays. */
export const uncleared = ({ tip }: Group, error: unknown): string =>
  `The worktrees could not be cleared away (git worktree list shows them; the last published commit is ${tip ?? "none"}): ${messageOf(error)}`;
