import { realpathSync, statSync } from "node:fs";
import { relative, resolve, sep } from "node:path";
import { DataNetError, isInside, messageOf, type NetworkState } from "@datanet/core";

/** A file that a node may open. */
export interface DataFile {
  /** As the node names it. */
  path: string;
  absolute: string;
  bytes: number;
  /** Changes whenever the file does. */
  stamp: string;
}

/** The error for a file that cannot be used. */
export const unreadable = (path: string, problem: string) => new DataNetError("unreadable-data", `${path} ${problem}`);

/** A value that changes whenever a file does, and is empty if there is none. */
export function stampOf(absolute: string): string {
  const stats = statSync(absolute, { bigint: true, throwIfNoEntry: false });
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}:${stats.ctimeNs}` : "";
}

/** Where a node's path leads. An imported graph can name any path, so it is confined as the file tools are. */
export function locate(path: string, { composition }: NetworkState): DataFile {
  const workspace = composition.service<{ locate(path: string, access: "read"): { absolute: string } }>("workspace");
  if (!workspace && composition.components().some(({ key }) => key === "capabilities/workspace"))
    throw unreadable(path, "cannot be read while the workspace is turned off.");
  try {
    const absolute = workspace ? workspace.locate(path, "read").absolute : inWorkingDirectory(path);
    const stats = statSync(absolute);
    if (!stats.isFile()) throw unreadable(path, "is not a file.");
    if (stats.size === 0) throw unreadable(path, "is empty.");
    if (/-(wal|shm|journal)$/i.test(absolute)) throw unreadable(path, "is a database's side file. Name the database.");
    return { path, absolute, bytes: stats.size, stamp: stampOf(absolute) };
  } catch (error) {
    if (error instanceof DataNetError) throw error;
    if ((error as NodeJS.ErrnoException).code !== "ENOENT")
      throw unreadable(path, `cannot be read: ${messageOf(error)}`);
    throw unreadable(path, `does not exist. A path starts at the ${workspace ? "workspace" : "working directory"}.`);
  }
}

function inWorkingDirectory(path: string): string {
  const root = realpathSync.native(".");
  const absolute = realpathSync.native(path);
  if (!isInside(root, absolute))
    throw unreadable(path, "is outside the working directory. Copy it there, or run from a folder that holds it.");
  if ([absolute, resolve(path)].some((name) => relative(root, name).toLowerCase().split(sep).includes(".datanet")))
    throw unreadable(path, "is private to DataNet.");
  return absolute;
}
