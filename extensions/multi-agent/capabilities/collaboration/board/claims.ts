import { posix } from "node:path";
import { leadsOut } from "@datanet/core";
import type { Round, Task } from "./round.ts";

/** A claim as it is stored: a file or a folder, from the workspace's root, which is itself `.`. */
export function claimOf(given: string): string {
  const path = posix.normalize(given).replace(/(?<=.)\/$/, "");
  if (!given.trim() || posix.isAbsolute(path) || leadsOut(path))
    throw new Error(
      `${JSON.stringify(given)} is not a path inside the workspace. Give it from the root, as in src/a.ts.`,
    );
  if (path.includes("*")) throw new Error(`${JSON.stringify(given)} is a pattern. Name each file, or their folder.`);
  return path;
}

const covers = (claim: string, path: string) =>
  claim === "." ? !leadsOut(path) : path === claim || path.startsWith(`${claim}/`);

/** Whether a task may change a path. */
export const holds = ({ claims }: Task, path: string): boolean => claims.some((claim) => covers(claim, path));

/** Throws if another task has claimed a path, or anything above or below it. */
export function refuseIfTaken(round: Round, task: Task, path: string): void {
  for (const rival of round.tasks) {
    const claim = rival !== task && rival.claims.find((each) => covers(each, path) || covers(path, each));
    if (!claim) continue;
    const advice = `Do without it, or call hand_back with after: ${rival.id} to go on once that task is over.`;
    throw new Error(`${rival.author} has claimed ${claim} for task ${rival.id}. ${advice}`);
  }
}
