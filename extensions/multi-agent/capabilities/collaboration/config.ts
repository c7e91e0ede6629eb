import { join, resolve } from "node:path";
import { userFolder } from "@datanet/core";
import * as z from "zod";

/** The settings of a collaboration. */
export const Config = z.strictObject({
  setup: z
    .string()
    .default("")
    .describe("A command that prepares each worktree, such as an install. The preset's parameter overrides it."),
  setupSeconds: z.number().positive().default(600).describe("The time limit of that command."),
  attempts: z
    .int()
    .positive()
    .default(5)
    .describe("A task is given up once this many tries have ended in a rejection, a conflict or a failure."),
  folder: z
    .string()
    .min(1)
    .optional()
    .describe("Where worktrees are made. By default, datanet/worktrees in XDG_DATA_HOME or ~/.local/share."),
});
export type Config = z.output<typeof Config>;

/** Outside the repository, where no tool of the project finds the user's files by looking upward, and safe from a reboot. */
export function worktreesFolder({ folder }: Config): string {
  return resolve(folder ?? join(userFolder("XDG_DATA_HOME", ".local/share"), "worktrees"));
}
