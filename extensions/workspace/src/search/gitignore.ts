import { existsSync } from "node:fs";
import { lstat, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import ignore, { type Ignore } from "ignore";

/** The .gitignore files in force in a folder, innermost first. Every folder's path here ends with a slash. */
export type Rules = readonly { folder: string; patterns: Ignore }[];

const OPTIONS = { ignorecase: false, allowRelativePaths: true };

/** Whether git would ignore a path. The innermost file that speaks of it decides. */
export function isIgnored(rules: Rules, path: string): boolean {
  for (const { folder, patterns } of rules) {
    const { ignored, unignored } = patterns.test(path.slice(folder.length));
    if (ignored || unignored) return ignored;
  }
  return false;
}

/** The rules inside a folder that is not ignored, from those around it. */
export async function rulesInside(around: Rules, folder: string): Promise<Rules> {
  const rules = around.map((outer) => {
    const name = folder.slice(outer.folder.length);
    if (!outer.patterns.ignores(name)) return outer;
    // An inner file brought the folder back, so this one must stop ignoring its content for the folder's sake.
    const exception = `!/${name.replace(/[\\*?[\]]/g, "\\$&")}`;
    return { folder: outer.folder, patterns: ignore(OPTIONS).add(outer.patterns).add(exception) };
  });
  const file = `${folder}.gitignore`;
  // As in git, one that is a link or cannot be read does not count.
  const text = await lstat(file)
    .then((stats) => (stats.isFile() ? readFile(file, "utf8") : ""))
    .catch(() => "");
  return text ? [{ folder, patterns: ignore(OPTIONS).add(text) }, ...rules] : rules;
}

/**
 * The rules around the folder where a walk starts, from the top of the workspace's repository down. Rules that ignore
 * that folder are dropped, since whoever names a folder wants to see into it.
 */
export async function rulesAround(root: string, start: string): Promise<Rules> {
  let folder = join(repositoryOf(root) ?? root, "/");
  let rules: Rules = [];
  for (const name of start.slice(folder.length).split("/").filter(Boolean)) {
    rules = await rulesInside(rules, folder);
    folder += `${name}/`;
    if (isIgnored(rules, folder)) rules = [];
  }
  // `tmp/*` spares the folder but ignores all in it, which shows on a name that no pattern would spell out.
  return isIgnored(rules, `${start}\u0001/`) ? [] : rules;
}

function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
