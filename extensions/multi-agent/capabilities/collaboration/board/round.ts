import type { DataOf } from "@datanet/effect";
import type * as z from "zod";
import type { Planned, roundOpened, Word } from "./facts.ts";

/** One task of the board. */
export interface Task extends z.infer<typeof Planned> {
  id: number;
  stage: "open" | "working" | "proposed" | "reviewing" | "approved" | "published" | "unchanged" | "dropped";
  /** It goes back to this peer. */
  author?: string | undefined;
  reviewer?: string;
  claims: string[];
  /** The task whose claims it waits for. */
  behind?: number | undefined;
  /** Its work so far, as one commit, and its author's words on it. */
  commit?: string | undefined;
  summary?: string;
  conflicted?: boolean;
  /** Why it last came back, or was dropped. */
  feedback?: string;
  setbacks: number;
}

/** One agent's work on one task, from the checkout before its run to the commit after it. */
export interface Turn {
  agent: string;
  task: Task;
  kind: "work" | "review";
  phase: "preparing" | "running" | "saving";
  /** The position at which it was assigned. */
  at: number;
  run?: string;
  base?: string;
  word?: Word;
  /** Why its run failed. */
  failure?: string | undefined;
}

/** Whether nothing more will happen to a task. */
export const isOver = ({ stage }: Task) => stage === "published" || stage === "unchanged" || stage === "dropped";

/** The tasks of one call of the lead, and who does what. */
export class Round {
  readonly opened: DataOf<typeof roundOpened>;
  readonly tasks: Task[];
  readonly turns = new Map<string, Turn>();
  /** The agents that have failed, and those whose worktrees hold work that could not be committed. */
  readonly failed = new Set<string>();
  readonly stranded = new Set<string>();
  /** The approved tasks, in the order in which they are published, each with the position of its approval. */
  readonly approved = new Map<Task, number>();
  based = false;
  /** The branch could not be brought up to the result. */
  unplaced = false;
  /** Why it ends early. */
  stop?: string;
  /** The position of its latest fact. */
  at = 0;

  constructor(opened: DataOf<typeof roundOpened>) {
    this.opened = opened;
    this.tasks = opened.tasks.map((task, index) => ({
      ...task,
      id: index + 1,
      stage: "open",
      claims: [],
      setbacks: 0,
    }));
  }

  task(id: number): Task {
    return this.tasks[id - 1] as Task;
  }

  /** A task goes back to its author, with its claims. If that one has failed, anybody may take it. */
  sendBack(task: Task, feedback: string): void {
    this.approved.delete(task);
    Object.assign(task, { stage: "open", feedback, setbacks: task.setbacks + 1 });
    if (this.failed.has(task.author ?? "")) release(task);
  }

  finish(task: Task, stage: Task["stage"], feedback?: string): void {
    this.approved.delete(task);
    Object.assign(task, { stage, feedback, claims: [] });
  }

  /** The agent's run has ended. Work must still be saved, whatever became of the run. */
  endRun(turn: Turn, failure: string | undefined): void {
    const { agent, task, word } = turn;
    turn.failure ??= failure;
    if (turn.failure !== undefined || !word) {
      this.failed.add(agent);
      for (const its of this.tasks) if (its.author === agent && its.stage === "open") release(its);
    }
    if (turn.kind === "work") turn.phase = "saving";
    else {
      this.turns.delete(agent);
      if (word?.says === "reject") this.sendBack(task, `${agent} rejected the change: ${word.text}`);
      else if (word?.says === "approve") {
        Object.assign(task, { stage: "approved", reviewer: agent });
        this.approved.set(task, this.at);
      } else Object.assign(task, { stage: "proposed", feedback: `Its reviewer ${agent} failed: ${turn.failure}` });
    }
  }

  /** The work of a turn is a commit, or is nothing. */
  save({ agent, task, word, failure }: Turn, commit: string | undefined, fault: string | undefined): void {
    this.turns.delete(agent);
    task.commit = commit;
    if (word?.says === "propose") {
      task.summary = word.text;
      if (!commit) this.finish(task, "unchanged", word.text);
      else if (fault) this.sendBack(task, fault);
      else task.stage = "proposed";
    } else if (word?.behind !== undefined) {
      const feedback = `${agent} put it off until task ${word.behind} was over: ${word.text}`;
      // A task with claims waits for no other, so waiting only behind such a one can never form a circle.
      const behind = this.task(word.behind).claims.length > 0 ? word.behind : undefined;
      release(Object.assign(task, { stage: "open", behind, feedback }));
    } else if (word) this.finish(task, "dropped", `${agent} gave it up: ${word.text}`);
    else this.sendBack(task, `${agent} failed while working on it: ${failure}`);
  }
}

function release(task: Task): void {
  task.author = undefined;
  task.claims = [];
}
