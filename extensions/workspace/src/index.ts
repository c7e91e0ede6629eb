import type { Tool } from "@datanet/core";
import { editFile } from "./files/edit-file.ts";
import { readFile } from "./files/read-file.ts";
import { writeFile } from "./files/write-file.ts";
import { createWorkspace } from "./paths/workspace.ts";
import { listFiles } from "./search/list-files.ts";
import { searchFiles } from "./search/search-files.ts";
import { shell } from "./shell/shell.ts";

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
export function workspaceTools({ dir, protect = [], shellTimeoutMs = 120_000 }: WorkspaceOptions): Tool[] {
  const workspace = createWorkspace(dir, protect);
  return [
    readFile(workspace),
    writeFile(workspace),
    editFile(workspace),
    listFiles(workspace),
    searchFiles(workspace),
    shell(workspace.root, shellTimeoutMs),
  ];
}
