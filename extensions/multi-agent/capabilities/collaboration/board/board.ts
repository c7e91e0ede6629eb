import { runEnded, runHalted, waitClosed } from "@datanet/core";
import type { Fact } from "@datanet/effect";
import * as facts from "./facts.ts";
import { Round } from "./round.ts";

/** What a lead and its peers have made, over all their rounds. */
export interface Group {
  lead: string;
  rounds: number;
  /** The root's task in which it last worked. */
  rootTask: string;
  /** The user's commit that the result builds on, and the result. */
  base?: string;
  tip?: string;
  /** The checks that the result has passed. */
  passed: string[];
  /** The result's branch, and the commit that it was last seen at. */
  branch?: string | undefined;
  placed?: string;
  /** What the rounds of that task did not publish. */
  left: string[];
}

/** Every group of a network, and the rounds that are under way, by lead. */
export class Board {
  static readonly reads = [
    runEnded,
    runHalted,
    waitClosed,
    facts.roundOpened,
    facts.roundBased,
    facts.roundBroken,
    facts.roundClosed,
    facts.turnAssigned,
    facts.turnBegun,
    facts.turnConcluded,
    facts.workSaved,
    facts.workStranded,
    facts.pathsClaimed,
    facts.taskPublished,
    facts.taskReturned,
    facts.taskDropped,
    facts.branchPlaced,
    facts.folderUsed,
  ];
  readonly groups = new Map<string, Group>();
  readonly rounds = new Map<string, Round>();
  /** The last task of the root in which the user's folder may have been changed. */
  folderUsedIn?: string;

  /** The round in which an agent has a turn. */
  roundOf(agent: string): Round | undefined {
    return this.rounds.values().find(({ turns }) => turns.has(agent));
  }

  fold(fact: Fact): this {
    if (facts.folderUsed.is(fact)) this.folderUsedIn = fact.data.rootTask;
    else if (facts.roundOpened.is(fact)) {
      const { lead, rootTask, number } = fact.data;
      const group = this.groups.get(lead) ?? { lead, rootTask, passed: [], left: [] };
      this.groups.set(lead, {
        ...group,
        rootTask,
        rounds: number,
        left: group.rootTask === rootTask ? group.left : [],
      });
      this.rounds.set(lead, new Round(fact.data));
    }
    const { lead, agent = "" } = fact.data as { lead?: string; agent?: string };
    const round = this.rounds.get(lead ?? agent) ?? this.roundOf(agent);
    if (!round) return this;
    round.at = fact.position;
    this.#foldGroup(this.groups.get(round.opened.lead) as Group, round, fact);
    foldTask(round, fact);
    foldTurn(round, agent, fact);
    return this;
  }

  #foldGroup(group: Group, round: Round, fact: Fact): void {
    if (facts.roundBroken.is(fact) && fact.data.unplaced) round.unplaced = true;
    if (facts.roundBased.is(fact)) {
      const { commit, continued } = fact.data;
      round.based = true;
      if (commit !== group.tip) group.passed = [];
      if (!continued) Object.assign(group, { base: commit, branch: undefined });
      group.tip = group.placed = commit;
    } else if (facts.taskPublished.is(fact) && fact.data.commit) {
      [group.tip, group.passed] = [fact.data.commit, fact.data.checks];
    } else if (facts.branchPlaced.is(fact)) [group.branch, group.placed] = [fact.data.branch, fact.data.commit];
    else if (facts.roundBroken.is(fact) || facts.workStranded.is(fact)) round.stop ??= fact.data.reason;
    else if (waitClosed.is(fact) && fact.data.id === round.opened.wait) round.stop ??= "It was cancelled.";
    else if (facts.roundClosed.is(fact)) {
      group.left.push(...fact.data.left);
      this.rounds.delete(group.lead);
    }
  }
}

function foldTask(round: Round, fact: Fact): void {
  if (facts.pathsClaimed.is(fact)) round.task(fact.data.task).claims.push(...fact.data.paths);
  else if (facts.taskReturned.is(fact)) round.sendBack(round.task(fact.data.task), fact.data.reason);
  else if (facts.taskDropped.is(fact)) round.finish(round.task(fact.data.task), "dropped", fact.data.reason);
  else if (facts.taskPublished.is(fact)) {
    const task = round.task(fact.data.task);
    if (fact.data.commit) round.finish(task, "published", task.summary);
    else round.finish(task, "unchanged", "Another task had made the same change.");
  } else if (facts.turnAssigned.is(fact)) {
    const { agent, kind } = fact.data;
    const task = round.task(fact.data.task);
    round.turns.set(agent, { agent, task, kind, phase: "preparing", at: fact.position });
    Object.assign(task, kind === "work" ? { stage: "working", author: agent } : { stage: "reviewing" });
  }
}

function foldTurn(round: Round, agent: string, fact: Fact): void {
  const turn = round.turns.get(agent);
  if (!turn) return;
  if (facts.turnBegun.is(fact)) {
    Object.assign(turn, { phase: "running", run: fact.data.run, base: fact.data.base });
    turn.task.conflicted ||= fact.data.conflicted;
  } else if (facts.turnConcluded.is(fact)) turn.word = fact.data.word;
  else if (facts.workSaved.is(fact)) round.save(turn, fact.data.commit, fact.data.fault);
  else if (facts.workStranded.is(fact)) {
    round.turns.delete(agent);
    round.stranded.add(agent);
  } else if (runHalted.is(fact) && turn.phase === "running") turn.failure = fact.data.error.message;
  else if (runEnded.is(fact) && fact.data.id === turn.run) {
    const { status, error } = fact.data;
    round.endRun(turn, status === "completed" ? undefined : (error?.message ?? "It was stopped."));
  }
}
