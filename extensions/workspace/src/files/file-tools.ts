import type { Tool } from "@datanet/core";
import type { Workspace } from "../paths/workspace.ts";
import { listFiles } from "../search/list-files.ts";
import { searchFiles } from "../search/search-files.ts";
import { editFile } from "./edit-file.ts";
import { readFile } from "./read-file.ts";
import { writeFile } from "./write-file.ts";

/** The tools that are confined to the workspace, always in the same order. */
export const fileTools = (workspace: Workspace): Tool[] =>
  [readFile, writeFile, editFile, listFiles, searchFiles].map((tool) => tool(workspace));
