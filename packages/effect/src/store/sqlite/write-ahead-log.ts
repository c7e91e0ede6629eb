import { statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

/** About how much is written between two copies. The log then starts anew, over bytes that are quick to flush. */
const BYTES_BETWEEN_COPIES = 4 * 2 ** 20;
/** A longer file is cut back to this. */
const LONGEST_LOG = 2 * BYTES_BETWEEN_COPIES;
/** The pages that the smallest commit adds. */
const BYTES_OF_A_COMMIT = 28 * 2 ** 10;

/**
 * Gives a function to call after each commit with the bytes that it held, which copies a long log into the database.
 * Before 3.51.3, SQLite can lose commits if another process starts the log anew during that copy, so it is made under
 * the write lock.
 */
export function checkpointer(db: DatabaseSync): (bytes: number) => void {
  const path = db.location() as string;
  db.exec(`PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LONGEST_LOG}`);
  // Only once: after a file's size is read, Linux stores its next times exactly, and that slows the next flush.
  const left = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size ?? 0;
  let written = left > LONGEST_LOG ? left : 0;
  return (bytes) => {
    written += bytes + BYTES_OF_A_COMMIT;
    if (written < BYTES_BETWEEN_COPIES) return;
    let lock: DatabaseSync | undefined;
    try {
      // A connection cannot make the copy inside its own transaction.
      lock = new DatabaseSync(path);
      lock.exec("BEGIN IMMEDIATE");
      db.exec("PRAGMA wal_checkpoint(PASSIVE)");
      written = 0;
    } catch {
      // The commit stands, and the next one tries again.
    } finally {
      lock?.close();
    }
  };
}
