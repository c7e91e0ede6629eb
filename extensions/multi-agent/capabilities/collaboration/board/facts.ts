import { defineFact } from "@datanet/core";
import * as z from "zod";

const text = z.string();
const texts = z.array(text);
const ofGroup = z.object({ lead: text });
const ofTurn = ofGroup.extend({ agent: text });
const ofTask = ofGroup.extend({ task: z.int() });

/** A task as the lead gives it. Tasks are numbered from 1, and `after` names earlier ones. */
export const Planned = z.object({ title: text, details: text, after: z.array(z.int()) });

/** The lead has put tasks on the board, and its call `wait` lasts until the round is closed. */
export const roundOpened = defineFact(
  "round/opened",
  ofGroup.extend({
    wait: text,
    rootTask: text,
    number: z.int(),
    tasks: z.array(Planned),
    peers: texts,
    reviewers: texts,
  }),
);

/** The commit that the round starts from. It is `continued` if that is the group's earlier result. */
export const roundBased = defineFact("round/based", ofGroup.extend({ commit: text, continued: z.boolean() }));

/** Something has failed that no peer can put right, so the round stops. `unplaced`: it is the branch. */
export const roundBroken = defineFact(
  "round/broken",
  ofGroup.extend({ reason: text, unplaced: z.boolean().optional() }),
);

/** The worktrees are gone, and `left` says what was not published and where it is. */
export const roundClosed = defineFact("round/closed", ofGroup.extend({ left: texts }));

/** An agent is to work on a task, or to review it. */
export const turnAssigned = defineFact(
  "turn/assigned",
  ofTask.extend({ agent: text, kind: z.enum(["work", "review"]) }),
);

/** Its worktree is ready, on `base`, and its run is requested. */
export const turnBegun = defineFact("turn/begun", ofTurn.extend({ run: text, base: text, conflicted: z.boolean() }));

/** How an agent ends its turn. It takes effect when the run has ended, and nothing more can be written. */
export const Word = z.object({
  says: z.enum(["propose", "hand-back", "approve", "reject"]),
  text,
  behind: z.int().optional(),
});
export type Word = z.infer<typeof Word>;

/** The agent has had its say. */
export const turnConcluded = defineFact("turn/concluded", ofTurn.extend({ word: Word }));

/** The files of a turn are a commit, unless nothing changed. `fault` is why it cannot go to review. */
export const workSaved = defineFact("work/saved", ofTurn.extend({ commit: text.optional(), fault: text.optional() }));

/** They could not be committed, so their worktree stays. */
export const workStranded = defineFact("work/stranded", ofTurn.extend({ reason: text }));

/** Only this task may change these files and folders. */
export const pathsClaimed = defineFact("paths/claimed", ofTask.extend({ paths: texts }));

/** The merged change has passed `checks` and is the group's result. With no commit, the result had it already. */
export const taskPublished = defineFact("task/published", ofTask.extend({ commit: text.optional(), checks: texts }));

/** The change conflicts, or fails the check, and goes back to its author. */
export const taskReturned = defineFact("task/returned", ofTask.extend({ reason: text }));

/** Nobody will work on the task again. */
export const taskDropped = defineFact("task/dropped", ofTask.extend({ reason: text }));

/** The group's branch points at its result. */
export const branchPlaced = defineFact("branch/placed", ofGroup.extend({ branch: text, commit: text }));

/** In this task of the root, an agent of no group has written files or run a command in the user's folder. */
export const folderUsed = defineFact("folder/used", z.object({ rootTask: text }));
