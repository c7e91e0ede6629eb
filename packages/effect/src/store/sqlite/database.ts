import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { DataNetError, messageOf } from "../../error.ts";
import { Damage } from "./checksum.ts";
import { clearMarks, marksCheck } from "./marks.ts";

/** The version of the tables below, kept in the file's `user_version`. */
const FORMAT = 1;
/** "DNet", kept in the file's `application_id`. */
const APPLICATION = 0x444e6574;
const BUSY_MS = 30_000;

const TABLES = `
  CREATE TABLE networks (
    number INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE, epoch INTEGER NOT NULL, owner TEXT,
    position INTEGER NOT NULL DEFAULT 0, updated INTEGER, status TEXT, scope TEXT, wakeAt INTEGER, waits INTEGER,
    detail TEXT, lastLog TEXT, checksum INTEGER
  );
  CREATE INDEX timers ON networks (wakeAt) WHERE wakeAt IS NOT NULL;
  CREATE INDEX waiting ON networks (waits) WHERE waits IS NOT NULL;
  CREATE INDEX statuses ON networks (status);
  CREATE INDEX scopes ON networks (scope) WHERE scope IS NOT NULL;
  CREATE TABLE segments (
    network INTEGER NOT NULL, first INTEGER NOT NULL, last INTEGER NOT NULL, ownChecksum INTEGER NOT NULL,
    own TEXT NOT NULL, log TEXT NOT NULL, previous INTEGER NOT NULL, sessionChecksum INTEGER NOT NULL,
    session TEXT NOT NULL
  );
  CREATE UNIQUE INDEX sequence ON segments (network, last);
  CREATE INDEX returns ON segments (network, log, last) WHERE previous != first - 1;
  CREATE TABLE kinds (
    network INTEGER, namespace TEXT, type TEXT, last INTEGER, PRIMARY KEY (namespace, type, network, last)
  ) WITHOUT ROWID;
  CREATE INDEX kindsOfNetwork ON kinds (network);
  CREATE TABLE heads (network TEXT, log TEXT, position INTEGER NOT NULL, PRIMARY KEY (network, log)) WITHOUT ROWID;
  CREATE TABLE inbox (
    network TEXT NOT NULL, id TEXT NOT NULL, data TEXT NOT NULL, checksum INTEGER NOT NULL, UNIQUE (network, id)
  );
  PRAGMA application_id = ${APPLICATION};
  PRAGMA user_version = ${FORMAT};`;

/** SQLite's primary result codes, of those that we tell apart. */
export const SQLITE = { busy: 5, readOnly: 8, io: 10, corrupt: 11, full: 13, cannotOpen: 14, notADatabase: 26 };

/** The primary result code of an error from SQLite. */
export const resultCode = (error: unknown): number => ((error as { errcode?: number }).errcode ?? 0) & 0xff;

/** Gives a function that runs `body` holding the file's one write lock, and stores all of its changes or none. */
export function transactor(db: DatabaseSync): (body: () => void) => void {
  const [begin, commit] = [db.prepare("BEGIN IMMEDIATE"), db.prepare("COMMIT")];
  return (body) => {
    begin.run();
    try {
      body();
      commit.run();
    } finally {
      if (db.isTransaction) db.exec("ROLLBACK");
    }
  };
}

/** Opens the store's file. Without `create`, a store that nobody has written to yet is left as it is. */
export function openDatabase(path: string, create: boolean): DatabaseSync | undefined {
  if (!existsSync(path)) {
    if (!create) return undefined;
    createPrivately(path);
  }
  const requireMarked = marksCheck(path);
  const db = new DatabaseSync(path, { timeout: BUSY_MS });
  try {
    // `fullfsync` makes macOS flush the drive's own cache. What is removed must not stay readable in the file.
    db.exec("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA trusted_schema = OFF; PRAGMA secure_delete = ON");
    const isMade = hasTables(db, path);
    requireMarked(isMade ? db : undefined);
    if (isMade) return db;
    if (create) {
      // A segment with a tool result is a kilobyte or two, and half as large a page would often stay a third empty.
      db.exec("PRAGMA page_size = 8192");
      useWriteAheadLog(db);
      transactor(db)(() => hasTables(db, path) || db.exec(TABLES));
      return db;
    }
  } catch (error) {
    db.close();
    throw error;
  }
  db.close();
  return undefined;
}

function createPrivately(path: string): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (basename(folder) === ".datanet") writeFileSync(join(folder, ".gitignore"), "*\n");
  clearMarks(path);
  try {
    // Never open a file that exists: closing it would drop the locks that another thread's connection holds on it.
    writeFileSync(path, "", { flag: "wx", mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

function hasTables(db: DatabaseSync, path: string): boolean {
  const { application, format, tables } = db
    .prepare(`SELECT application_id AS application, user_version AS format,
      (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version`)
    .get() as { application: number; format: number; tables: number };
  if (application === 0 && tables === 0) return false;
  if (application !== APPLICATION) {
    throw new DataNetError(
      "store-foreign",
      `${path} is another program's database. Choose another path for the store.`,
    );
  }
  if (format > FORMAT) {
    const message = `The store ${path} has format ${format}, and this DataNet reads up to format ${FORMAT}.`;
    throw new DataNetError("store-newer", `${message} Upgrade DataNet to open it.`);
  }
  refuseAdditions(db, path);
  return true;
}

/** A trigger, a view or a computed column would let a file that came from elsewhere put words in its writer's mouth. */
function refuseAdditions(db: DatabaseSync, path: string): void {
  const bare = (sql: string) => sql.replace(/\s/g, "");
  const ours = TABLES.split(";").map(bare);
  const entries = db.prepare("SELECT name, sql FROM sqlite_schema WHERE sql NOT NULL").all();
  for (const { name, sql } of entries as { name: string; sql: string }[]) {
    if (ours.includes(bare(sql)) || /^CREATE TABLE sqlite_\w+\([\w,]+\)$/.test(sql)) continue;
    const problem = `The store ${path} holds "${name}", which is not as its format defines it.`;
    throw new DataNetError("store-foreign", `${problem} Move it aside, or choose another path.`);
  }
}

/** Processes that create one store at once can be told "busy" here at once, whatever the time-out. */
function useWriteAheadLog(db: DatabaseSync): void {
  const deadline = performance.now() + BUSY_MS;
  for (;;) {
    try {
      db.exec("PRAGMA journal_mode = WAL");
      return;
    } catch (error) {
      if (resultCode(error) !== SQLITE.busy || performance.now() > deadline) throw error;
    }
  }
}

/** A failure of the file, as one message that says what to do. */
export function storeError(path: string, cause: unknown): DataNetError {
  if (cause instanceof DataNetError) return cause;
  const fail = (code: string, problem: string, advice: string) =>
    new DataNetError(code, `The store ${path} ${problem} (${messageOf(cause)}). ${advice}`, { cause });
  const result = resultCode(cause);
  const system = (cause as NodeJS.ErrnoException).code ?? "";
  if (result === SQLITE.corrupt || result === SQLITE.notADatabase || cause instanceof Damage) {
    return fail("store-corrupt", "is damaged", "Restore it from a backup, or move it aside to start a new one.");
  }
  if (result === SQLITE.readOnly || ["EACCES", "EPERM", "EROFS"].includes(system)) {
    return fail("store-read-only", "is read-only", "Make it and its folder writable, or choose another path.");
  }
  if (result === SQLITE.full || system === "ENOSPC")
    return fail("store-full", "is full", "Free some space and resume.");
  if (result === SQLITE.busy) return fail("store-busy", "is locked", "Close the program that holds it and try again.");
  // A quota, a limit on the size of files and a failing disk all look like this.
  if (result === SQLITE.io)
    return fail("store-failed", "failed", "Check its disk and the space left on it, and resume.");
  const problem = result === SQLITE.cannotOpen ? "cannot be opened" : "failed";
  return fail("store-failed", problem, "Check that the path is a file in a folder that you can write to.");
}
