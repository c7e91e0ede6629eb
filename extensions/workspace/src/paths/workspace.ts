import { realpathSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { DataNetError, leadsOut, openStoreFiles, realPath } from "@datanet/core";
import { fileError } from "./file-error.ts";

/** A place inside the workspace, with no link left in its path. */
export interface Place {
  absolute: string;
  /** From the workspace's root, which is itself `.`. */
  path: string;
}

/** The folder that the file tools are confined to. */
export interface Workspace {
  root: string;
  /** Where a model's path leads. Throws if the tools may not go there. */
  locate(path: string, access: "read" | "write"): Place;
  /** Runs `work` where the path leads, and turns system errors into advice. */
  visit<T>(path: string, access: "read" | "write", work: (place: Place) => Promise<T>): Promise<T>;
  /** How the paths that must never be opened start. One that ends in a slash is a whole name. */
  prefixes(): string[];
  /** A test for real paths that must never be opened, as the links on disk stand now. */
  protection(): (absolute: string) => boolean;
}

// Letter case is ignored throughout because the file system may ignore it.
const PRIVATE_FOLDER = /(^|\/)\.datanet(\/|$)/i;
const GIT_FOLDER = /(^|\/)\.git(\/|$)/i;

/** Confines paths to `dir`, less its private folders, the open stores and the `protect` prefixes. */
export function createWorkspace(dir: string, protect: readonly string[]): Workspace {
  const root = realFolder(dir);
  const prefixes = () =>
    [...protect, join(root, ".datanet/"), ...openStoreFiles().map((path) => `${path}/`)].map(realPrefix);
  const protection = () => under(prefixes());

  function locate(given: string, access: "read" | "write"): Place {
    const refuse = (reason: string) => new DataNetError("path-refused", `${given} ${reason}`);
    if (given.includes("\0")) throw refuse("holds a NUL character. Give a plain path.");
    const spelled = resolve(root, given);
    const absolute = realPath(spelled);
    const path = relative(root, absolute) || ".";
    if (leadsOut(path)) throw refuse("leads outside the workspace. Use a path inside it, relative to its root.");

    // Either end of a link may carry the name.
    const names = [path, relative(root, spelled)].filter((name) => !leadsOut(name));
    if (names.some((name) => PRIVATE_FOLDER.test(name)) || protection()(absolute)) {
      throw refuse("is private to the program that runs you. Leave it alone.");
    }
    if (
      access === "write" &&
      (names.some((name) => GIT_FOLDER.test(name)) || under([realPrefix(join(root, ".git/"))])(absolute))
    ) {
      throw refuse("is git's own data and cannot be written. Use a git command in the shell.");
    }
    return { absolute, path };
  }

  return {
    root,
    locate,
    prefixes,
    protection,
    async visit(path, access, work) {
      try {
        return await work(locate(path, access));
      } catch (error) {
        throw fileError(error, path);
      }
    },
  };
}

const realPrefix = (prefix: string) => realPath(resolve(prefix)) + (prefix.endsWith("/") ? "/" : "");

function under(prefixes: readonly string[]): (absolute: string) => boolean {
  const real = prefixes.map((prefix) => prefix.toLowerCase());
  return (absolute) => real.some((prefix) => `${absolute.toLowerCase()}/`.startsWith(prefix));
}

function realFolder(dir: string): string {
  try {
    // The trailing slash makes a file fail too.
    return realpathSync.native(`${resolve(dir)}/`);
  } catch (cause) {
    const message = `The workspace ${resolve(dir)} is not a folder. Create it, or name another.`;
    throw new DataNetError("invalid-workspace", message, { cause });
  }
}
