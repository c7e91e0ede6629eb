import type { Tool } from "@datanet/core";
import { fileTools } from "./files/file-tools.ts";
import { createWorkspace } from "./paths/workspace.ts";
import { shell } from "./shell/shell.ts";

export { default } from "./pack.ts";
export type { Workspace } from "./paths/workspace.ts";

/** Where the workspace tools work, and their limits. */
export interface WorkspaceOptions {
  /** The folder that the file tools cannot leave, and in which commands start. It must exist. */
  dir: string;
  /** Absolute path prefixes that the file tools never open: `/x/store.db` also covers `/x/store.db-wal`. */
  protect?: readonly string[];
  /** The time limit of a command that names none. Two minutes by default. */
  shellTimeoutMs?: number;
}

/** The file, search and shell tools for one folder, always in the same order. */
export function workspaceTools({ dir, protect = [], shellTimeoutMs }: WorkspaceOptions): Tool[] {
  const workspace = createWorkspace(dir, protect);
  return [...fileTools(workspace), shell(workspace.root, shellTimeoutMs)];
}
