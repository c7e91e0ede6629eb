import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { homedir, userInfo } from "node:os";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

const MOST_LINKS = 40;

/** Whether a relative path starts above the folder that it is relative to. */
export const leadsOut = (path: string): boolean =>
  path === ".." || path.startsWith("../") || path.startsWith(`..${sep}`);

/** Whether a path is a folder or lies under it. Both must be real. */
export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !leadsOut(way) && !isAbsolute(way);
}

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

/** This user's folder for DataNet under an XDG variable, which stands for `usual` in their home. */
export function userFolder(variable: string, usual: string): string {
  const base = process.env[variable] ?? "";
  // A relative path would find files that came with the working directory.
  const home = isAbsolute(homedir()) ? homedir() : userInfo().homedir;
  return join(isAbsolute(base) ? base : join(home, usual), "datanet");
}
