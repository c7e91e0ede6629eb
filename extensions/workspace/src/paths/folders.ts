import { join, relative, resolve } from "node:path";
import { type Caller, leadsOut, type Tool } from "@datanet/core";
import { createWorkspace, type Workspace } from "./workspace.ts";

/** The service `agentFolder`, which any capability may provide: the folder of an agent that has one of its own. */
type AgentFolder = (caller: Caller) => string | undefined;

/** The service `workspace`: the main folder, and the folders that other capabilities give to single agents. */
export interface Folders extends Workspace {
  /** Where an agent's tools work. Throws if it was given a folder that is not there. */
  of(caller: Caller): Workspace;
  /** A copy of the main folder, such as a worktree. */
  at(folder: string): Workspace;
}

/** The folders around a main one. What `protect` names inside the main one is protected in its copies too. */
export function createFolders(dir: string, protect: readonly string[]): Folders {
  const main = createWorkspace(dir, protect);
  const inside = protect.flatMap((prefix) =>
    [resolve(dir), main.root]
      .map((root) => relative(root, resolve(prefix)))
      .flatMap((path) => (leadsOut(path) ? [] : path + (prefix.endsWith("/") ? "/" : ""))),
  );
  const at = (folder: string) => createWorkspace(folder, [...protect, ...inside.map((path) => join(folder, path))]);
  return {
    ...main,
    at,
    of(caller) {
      const folder = caller.network.composition.enabled
        .map(({ services }) => (services.agentFolder as AgentFolder | undefined)?.(caller))
        .find((named) => named !== undefined);
      return folder === undefined ? main : at(folder);
    },
  };
}

type Asks = Extract<Tool["approval"], object>;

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
      approval:
        typeof tool.approval === "function"
          ? (input, caller) => (toolOf(caller).approval as Asks)(input, caller)
          : (tool.approval ?? false),
      preview: tool.preview && ((input, caller) => toolOf(caller).preview?.(input, caller) ?? ""),
      run: (input, context) => toolOf(context).run?.(input, context),
    };
  });
}
