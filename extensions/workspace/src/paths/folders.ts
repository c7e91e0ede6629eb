import { join, relative, resolve } from "node:path";
import type { Caller, Tool } from "@datanet/core";
import { createWorkspace, leadsOut, type Workspace } from "./workspace.ts";

/** The service `workspace`: the main folder, and the folders that other capabilities give to single agents. */
export interface Folders extends Workspace {
  /** Where an agent's tools work. Throws if it was given a folder that is not there. */
  of(caller: Caller): Workspace;
  /** From now on, an agent for which `folderOf` names a folder works in that one. Returns the undoing. */
  assign(folderOf: (caller: Caller) => string | undefined): () => void;
}

/** The folders around a main one. What `protect` names inside the main one is protected in its copies too. */
export function createFolders(dir: string, protect: readonly string[]): Folders {
  const main = createWorkspace(dir, protect);
  const inside = protect.flatMap((prefix) =>
    [resolve(dir), main.root]
      .map((root) => relative(root, resolve(prefix)))
      .flatMap((path) => (leadsOut(path) ? [] : path + (prefix.endsWith("/") ? "/" : ""))),
  );
  const assigners = new Set<(caller: Caller) => string | undefined>();
  return {
    ...main,
    of(caller) {
      const folder = [...assigners].map((folderOf) => folderOf(caller)).find((named) => named !== undefined);
      return folder === undefined
        ? main
        : createWorkspace(folder, [...protect, ...inside.map((path) => join(folder, path))]);
    },
    assign(folderOf) {
      assigners.add(folderOf);
      return () => void assigners.delete(folderOf);
    },
  };
}

/** Tools that are judged, shown and run in the folder of whoever calls them. */
export function inCallersFolder(folders: Folders, toolsIn: (workspace: Workspace) => Tool[]): Tool[] {
  return toolsIn(folders).map((tool, index) => {
    const toolOf = (caller: Caller) => {
      const workspace = folders.of(caller);
      return workspace.root === folders.root ? tool : (toolsIn(workspace)[index] as Tool);
    };
    return {
      ...tool,
      match: tool.match && ((pattern, input, caller) => toolOf(caller).match?.(pattern, input, caller)),
      preview: tool.preview && ((input, caller) => toolOf(caller).preview?.(input, caller) ?? ""),
      run: (input, context) => toolOf(context).run?.(input, context),
    };
  });
}
