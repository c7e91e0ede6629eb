import { relative, resolve } from "node:path";
import { leadsOut } from "@datanet/core";
import picomatch from "picomatch";
import type { Workspace } from "./workspace.ts";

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

const LOGINS = [
  /(^|\/)\.env(\.(?!(example|sample|template|dist)$)[^/]+)?$/i,
  /(^|\/)(\.(envrc|netrc|pgpass|pypirc|git-credentials|dev\.vars)|id_(rsa|dsa|ecdsa|ed25519))$/i,
  /(^|\/)\.(aws\/credentials|docker\/config\.json|kube\/config)$/i,
];
const MAYBE_KEYS = /((^|\/)\.npmrc|(?<!example|sample|template)\.env|\.key|key\.pem|\.tfstate(\.backup)?)$/i;

/** Whether a file's name says that it holds a person's logins. */
export const holdsLogins = (path: string): boolean => LOGINS.some((name) => name.test(path));

/**
 * Whether a file's name says that it may hold keys, which would go to the model's provider and into the log. Builds and
 * tests need some of these, such as `.npmrc` or a test's certificate.
 */
export const holdsKeys = (path: string): boolean => holdsLogins(path) || MAYBE_KEYS.test(path);

/** The same for a path from a model, wherever it leads. */
export const leadsToKeys = (workspace: Workspace, path: string): boolean =>
  holdsKeys(destination(workspace, path) ?? "");
