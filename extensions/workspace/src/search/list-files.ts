import { defineTool, type Tool } from "@datanet/core";
import * as z from "zod";
import { matchTree } from "../paths/path-rule.ts";
import type { Workspace } from "../paths/workspace.ts";

const MOST_LINES = 500;

/** The `list_files` tool. */
export function listFiles(workspace: Workspace): Tool {
  return defineTool({
    name: "list_files",
    description: "List files under path (default: the workspace root), except git-ignored ones. glob: e.g. *.ts",
    input: z.object({ path: z.string().optional(), glob: z.string().optional() }),
    effect: "read",
    match: (glob, { path }) => matchTree(workspace, glob, path),
    run: ({ path = ".", glob }, { signal }) =>
      workspace.visit(path, "read", async (start) => {
        const { findFiles } = await import("./find-files.ts");
        const { entries, notes } = await findFiles(workspace, start, glob, signal);
        const paths = entries.map((entry) => entry.path);
        if (paths.length === 0) notes.unshift("[No files. To see into a git-ignored folder, give it as path.]");
        const lines = paths.length > MOST_LINES ? outline(paths, start.path === "." ? "" : `${start.path}/`) : paths;
        return [...lines, ...notes].join("\n");
      }),
  });
}

/** Opens folders from the top down while they fit, so that one large folder does not crowd out the others. */
function outline(paths: string[], top: string): string[] {
  const shown = childrenOf(top, paths);
  // A Map's iterator also visits what is added on the way.
  for (const [name, inside] of shown) {
    if (!name.endsWith("/")) continue;
    const children = childrenOf(name, inside);
    if (shown.size - 1 + children.size > MOST_LINES) continue;
    shown.delete(name);
    for (const child of children) shown.set(...child);
  }
  const lines = [...shown].map(([name, inside]) => (name.endsWith("/") ? `${name} (${inside.length} files)` : name));
  const cut = lines.length > MOST_LINES ? `; ${lines.length - MOST_LINES} more entries left out` : "";
  return [
    ...lines.sort().slice(0, MOST_LINES),
    `[${paths.length} files in all${cut}. Narrow path or glob to see more.]`,
  ];
}

function childrenOf(folder: string, paths: string[]): Map<string, string[]> {
  return Map.groupBy(paths, (path) => path.slice(0, path.indexOf("/", folder.length) + 1 || undefined));
}
