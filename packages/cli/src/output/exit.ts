import type { RunResult } from "datanet";

/** The exit code of each way that a command can end. */
export const EXIT = { completed: 0, failed: 1, usage: 2, waiting: 3, cancelled: 130 } as const;

/** A capability turned the task down before its first step, so the cause is in what the user gave, such as a file. */
export const wasRefused = ({ error, usage }: Pick<RunResult, "error" | "usage">): boolean =>
  error?.code === "denied" && usage.steps === 0;
