import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { DataNetError } from "@datanet/core";
import picomatch from "picomatch";
import type { Place, Workspace } from "../paths/workspace.ts";
import { isIgnored, type Rules, rulesAround, rulesInside } from "./gitignore.ts";

const MOST_FILES = 500_000;
const GLOB_MS = 2000;
const SKIPPED_NAME = /^\.(git|datanet)$/i;

/** Anything but a folder, by its path from the workspace's root. Links are entries and are never followed. */
export interface Entry {
  path: string;
  regular: boolean;
}

/** The entries at or under a place that are neither ignored nor private, sorted, with notes on what was missed. */
export async function findFiles(
  workspace: Workspace,
  start: Place,
  glob: string | undefined,
  signal: AbortSignal,
): Promise<{ entries: Entry[]; notes: string[] }> {
  const stats = await lstat(start.absolute);
  if (!stats.isDirectory()) return { entries: [{ path: start.path, regular: stats.isFile() }], notes: [] };

  const isProtected = workspace.protection();
  const rootLength = join(workspace.root, "/").length;
  const entries: Entry[] = [];
  let unreadable = 0;

  async function walk(folder: string, around: Rules): Promise<void> {
    signal.throwIfAborted();
    const [children, rules] = await Promise.all([
      readdir(folder, { withFileTypes: true }).catch(() => void unreadable++),
      rulesInside(around, folder),
    ]);
    for (const child of children?.sort((a, b) => (a.name < b.name ? -1 : 1)) ?? []) {
      if (entries.length >= MOST_FILES) return;
      const absolute = folder + child.name;
      if (SKIPPED_NAME.test(child.name) || isProtected(absolute)) continue;
      if (isIgnored(rules, child.isDirectory() ? `${absolute}/` : absolute)) continue;
      // Results are read a line at a time, where such a name would pass for two.
      if (/[\r\n]/.test(child.name)) unreadable++;
      else if (child.isDirectory()) await walk(`${absolute}/`, rules);
      else entries.push({ path: absolute.slice(rootLength), regular: child.isFile() });
    }
  }
  const folder = join(start.absolute, "/");
  await walk(folder, await rulesAround(workspace.root, folder));

  const notes = [];
  if (entries.length >= MOST_FILES) notes.push(`[Only the first ${MOST_FILES} files were seen. Narrow path.]`);
  if (unreadable > 0) notes.push(`[Left out ${unreadable} unreadable folders or names.]`);
  return { entries: glob ? matching(entries, glob, folder.length - rootLength) : entries, notes };
}

/** A glob with no slash is tried on the name. Any other is tried from the root and from where the walk started. */
function matching(entries: Entry[], glob: string, startLength: number): Entry[] {
  const filter = () => {
    const negated = glob.startsWith("!");
    const matches = picomatch(glob.slice(Number(negated)), { dot: true, basename: !glob.includes("/") });
    return entries.filter(({ path }) => (matches(path) || matches(path.slice(startLength))) !== negated);
  };
  try {
    // A glob becomes a backtracking regular expression, which only a script's time limit can interrupt.
    return runInNewContext("filter()", { filter }, { timeout: GLOB_MS });
  } catch (cause) {
    throw new DataNetError("invalid-pattern", "glob is invalid or too slow. Use a simple one, such as *.ts.", {
      cause,
    });
  }
}
