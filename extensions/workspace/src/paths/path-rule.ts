import { relative, resolve } from "node:path";
import picomatch from "picomatch";
import { leadsOut, type Workspace } from "./workspace.ts";

/**
 * How much of a call on one file a rule's glob covers. Only where the path leads counts as the whole. A link whose
 * own name matches counts in part, so it can be denied by that name but not allowed by it.
 */
export function matchFile(workspace: Workspace, glob: string, path: string): "whole" | "part" | undefined {
  if (!glob) return undefined;
  const matches = picomatch(glob, { dot: true });
  const real = destination(workspace, path);
  if (real !== undefined && matches(real)) return "whole";
  return matches(relative(workspace.root, resolve(workspace.root, path))) ? "part" : undefined;
}

/** The same for a call on everything under a path, which a glob covers in part if it could match something there. */
export function matchTree(workspace: Workspace, glob: string, path = "."): "whole" | "part" | undefined {
  const real = destination(workspace, path);
  if (real === undefined) return undefined;
  const own = glob === "**" ? "whole" : matchFile(workspace, glob, path);
  if (own) return own;
  const { base, glob: rest } = picomatch.scan(glob);
  const holds = (folder: string, inner: string) => !leadsOut(relative(`/${folder}`, `/${inner}`));
  return holds(real, base) || (rest.includes("/") && holds(base, real)) ? "part" : undefined;
}

function destination(workspace: Workspace, path: string): string | undefined {
  try {
    return workspace.locate(path, "read").path;
  } catch {
    // The call itself refuses such a path, and says why.
    return undefined;
  }
}

/** Whether a file's name says that it holds keys, which would go to the model's provider and into the log. */
export const holdsKeys = (path: string): boolean =>
  /(^|\/)(\.env(\.(?!(example|sample|template|dist)$)[^/]+)?|\.envrc|\.netrc)$/i.test(path);

/** The same for a path from a model, wherever it leads. */
export const leadsToKeys = (workspace: Workspace, path: string): boolean =>
  holdsKeys(destination(workspace, path) ?? "");
