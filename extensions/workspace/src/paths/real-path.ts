import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

const MOST_LINKS = 40;

/** Where an absolute path leads once every link is followed, also when a link dangles or the end does not exist. */
export function realPath(path: string, linksFollowed = 0): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT" || linksFollowed > MOST_LINKS) throw error;
  }
  const folder = realPath(dirname(path), linksFollowed);
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  return realPath(resolve(folder, readlinkSync(entry)), linksFollowed + 1);
}
