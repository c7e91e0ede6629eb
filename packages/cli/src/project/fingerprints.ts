import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { DataNetError, messageOf } from "@datanet/core";

const MOST_FILES = 20_000;
const MOST_BYTES = 200_000_000;
/** What a pack imports from its dependencies is checked as it is imported. The other two change at every run. */
const SKIPPED = ["node_modules", ".git", ".datanet"];

/** A digest of each file, by its path. */
export type Fingerprints = Record<string, string>;

/** The SHA-256 of some text or bytes. */
export const digestOf = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

/** The fingerprints of some files, and of all the files under some folders, through links too. */
export function fingerprintsOf(paths: readonly string[]): Fingerprints {
  const files: Fingerprints = {};
  const folders = new Set<string>();
  let [count, bytes] = [0, 0];
  const visit = (path: string): void => {
    if (!existsSync(path)) return;
    const stats = statSync(path);
    bytes += stats.size;
    if (++count > MOST_FILES || bytes > MOST_BYTES)
      throw new Error(`a pack may hold ${MOST_FILES} files and ${MOST_BYTES / 1e6} MB. Give it a folder of its own`);
    if (stats.isFile()) files[path] = digestOf(readFileSync(path));
    if (!stats.isDirectory() || folders.has(realpathSync(path))) return;
    folders.add(realpathSync(path));
    for (const name of readdirSync(path).sort()) if (!SKIPPED.includes(name)) visit(join(path, name));
  };
  for (const path of paths) {
    try {
      visit(path);
    } catch (cause) {
      throw new DataNetError("invalid-pack", `${path} cannot be checked for changes: ${messageOf(cause)}.`, { cause });
    }
  }
  return files;
}

/** The files that were changed, added or removed. */
export const changesBetween = (before: Fingerprints, now: Fingerprints): string[] =>
  Object.keys({ ...before, ...now }).filter((path) => before[path] !== now[path]);
