import { clip, paragraphs } from "@datanet/core";
import { gist } from "../queue/text.ts";
import type { Group } from "./board/board.ts";
import { isOver, type Round, type Task } from "./board/round.ts";

const LONGEST_DIFF = 30_000;
const MOST_LISTED = 30;

/** The command that undoes a change to a path without running the user's hooks. */
export const RESTORE = "git -c core.hooksPath=/dev/null restore -SW --";

/** The first few of some paths. */
export const listed = (paths: readonly string[]): string =>
  paths.slice(0, MOST_LISTED).join(", ") +
  (paths.length > MOST_LISTED ? ` and ${paths.length - MOST_LISTED} more` : "");

/** What a peer is told when it gets a task. */
export const workBrief = ({ id, title, details, feedback, commit, claims }: Task, conflicts: string[]): string =>
  paragraphs(
    `Work on task ${id}: ${title}`,
    details,
    feedback && `It has come back. ${clip(feedback, 8000)}`,
    `Your worktree now holds all that is published${commit ? ", with the work so far on this task on top (git diff HEAD shows it)" : ""}.`,
    conflicts.length > 0 &&
      `That work conflicts in ${listed(conflicts)}. Resolve each, and remove the <<<<<<< markers.`,
    claims.length > 0 ? `You still hold ${listed(claims)}.` : "You hold no claims yet.",
  );

/** What a reviewer is told. */
export const reviewBrief = ({ id, title, details, author, summary }: Task, diff: string): string =>
  paragraphs(
    `Review task ${id}: ${title}`,
    details,
    `${author} says: ${summary}`,
    "Your worktree now holds this change. Judge it, change nothing, and call review.",
    clip(diff, LONGEST_DIFF),
  );

/** The message of a published commit. */
export const commitMessage = ({ summary, author, reviewer }: Task): string =>
  `${summary?.trim()}\n\nProposed-by: ${author}\nReviewed-by: ${reviewer}`;

/** The tasks under way, with their claims. */
export function boardText(round: Round): string {
  const active = round.tasks.filter((task) => !isOver(task) && task.author);
  const lines = active.map(
    ({ id, title, stage, author, claims }) =>
      `${id}. ${gist(title, 60)} (${author}, ${stage})${claims.length > 0 ? ` claims ${gist(listed(claims), 120)}` : ""}`,
  );
  const over = round.tasks.filter(isOver).length;
  return clip([`Task board: ${over} of ${round.tasks.length} are over. Under way:`, ...lines].join("\n"), 4000);
}

/** Where a group's result is. */
export const resultText = ({ branch, base = "" }: Group): string =>
  branch
    ? `The result is the branch ${branch}. It builds on commit ${base.slice(0, 10)}, without any uncommitted changes of the user's. To take it: git merge ${branch}`
    : "Nothing was published, so there is no result branch.";

/** What the lead is told when a round is closed. */
export function outcomeText(group: Group, round: Round, left: string[]): string {
  const done = round.tasks.filter(({ stage }) => stage === "published" || stage === "unchanged");
  return paragraphs(
    round.stop && `The work was stopped. ${round.stop}`,
    done
      .map(
        ({ id, stage, feedback }) =>
          `Task ${id} ${stage === "published" ? "is published" : "changed nothing"}: ${gist(feedback, 300)}`,
      )
      .join("\n"),
    left.join("\n"),
    resultText(group),
  );
}
