import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { messageOf } from "@datanet/core";
import type { Engine } from "../../tables/engine.ts";
import { type DataFile, stampOf, unreadable } from "../../tables/locate.ts";

/** "DNet": the `application_id` of DataNet's own stores. */
const STORE = 0x444e6574;

/** Changes whenever the database or its write-ahead log does. Under root, even a reader touches the log's ctime. */
export function versionOf({ absolute }: DataFile): string {
  const log = statSync(`${absolute}-wal`, { throwIfNoEntry: false });
  return [stampOf(absolute), log?.size, log?.mtimeMs, existsSync(`${absolute}-shm`)].join();
}

/** Even a read-only connection makes a WAL database's two side files, unless it is opened in one of these ways. */
function modeOf({ absolute }: DataFile, head: string): { query: string; pragma?: string; isLocked: boolean } {
  if (head.charCodeAt(19) !== 2) return { query: "mode=ro", isLocked: true };
  if (!existsSync(`${absolute}-wal`)) return { query: "immutable=1", isLocked: false };
  if (existsSync(`${absolute}-shm`)) return { query: "mode=ro&readonly_shm=1", isLocked: true };
  const vfs = process.platform === "win32" ? "win32-none" : "unix-none";
  return { query: `mode=ro&vfs=${vfs}`, pragma: "PRAGMA locking_mode = EXCLUSIVE", isLocked: false };
}

/** Opens a user's database so that nothing on disk changes. Unless it `isLocked`, a writer can spoil a read. */
export async function openDatabase(engine: Engine, file: DataFile): Promise<{ isLocked: boolean }> {
  const refuse = (error: unknown): never => {
    throw unreadable(file.path, `cannot be read as a SQLite database: ${messageOf(error)}.`);
  };
  const head = await engine.head(file.absolute).catch(refuse);
  if (!head.startsWith("SQLite format 3\0")) refuse("it is another kind of file, or is encrypted");
  const { query, pragma = "", isLocked } = modeOf(file, head);
  await engine.ask({ op: "open", location: `${pathToFileURL(file.absolute)}?${query}`, readOnly: true }).catch(refuse);
  await engine.exec(`PRAGMA busy_timeout = 3000; ${pragma}`).catch(refuse);
  const [row] = await engine.rows("SELECT application_id FROM pragma_application_id").catch(refuse);
  if (row?.[0] === STORE) throw unreadable(file.path, "is a DataNet store, which no agent may read.");
  return { isLocked };
}

/** The statements that made the database's tables and views. */
export async function describeDatabase(engine: Engine): Promise<string> {
  const rows = await engine.rows(
    "SELECT sql FROM sqlite_schema WHERE type IN ('table', 'view') AND name NOT GLOB 'sqlite_*' ORDER BY name",
  );
  return rows.map(([sql]) => `${sql};`).join("\n") || "It has no tables.";
}
