import type { Draft } from "@datanet/effect";
import { taskDropped, turnAssigned } from "./facts.ts";
import { isOver, type Round, type Task } from "./round.ts";

/**
 * Gives work to every agent that is free, reviews first since they free claims, and drops each task that can never
 * be done. So a round in which nothing is under way has no task left.
 */
export function schedule(round: Round, attempts: number): Draft[] {
  const { lead, peers, reviewers } = round.opened;
  const able = (agents: string[]) => agents.filter((agent) => !round.failed.has(agent));
  const busy = new Set(round.turns.keys());
  const drafts: Draft[] = [];

  const drop = ({ id, feedback }: Task, why: string) =>
    drafts.push(taskDropped({ lead, task: id, reason: `${why} ${feedback ?? ""}`.trimEnd() }));
  function assign(task: Task, kind: "work" | "review", candidates: string[]): void {
    const agent = candidates.find((candidate) => !busy.has(candidate));
    if (candidates.length === 0) drop(task, `Nobody is left to ${kind === "work" ? "do" : "review"} it.`);
    if (agent === undefined) return;
    busy.add(agent);
    drafts.push(turnAssigned({ lead, task: task.id, agent, kind }));
  }

  for (const task of round.tasks.filter(({ stage }) => stage === "proposed")) {
    const others = able(peers).filter((peer) => peer !== task.author);
    assign(task, "review", others.length > 0 ? others : able(reviewers));
  }
  const open = round.tasks.filter(({ stage }) => stage === "open");
  for (const task of open.toSorted((a, b) => Number(!a.author) - Number(!b.author))) {
    const lost = task.after.find((id) => round.task(id).stage === "dropped");
    const awaited = task.behind === undefined ? task.after : [...task.after, task.behind];
    if (lost !== undefined) drop(task, `It needs task ${lost}, which was not done.`);
    else if (task.setbacks >= attempts) drop(task, `It was tried ${attempts} times.`);
    else if (awaited.every((id) => isOver(round.task(id))))
      assign(task, "work", task.author ? [task.author] : able(peers));
  }
  return drafts;
}
