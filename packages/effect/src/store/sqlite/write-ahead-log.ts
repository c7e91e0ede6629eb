import { statSync } from "node:fs";
import type { DatabaseSync } from "node:sqlite";
import { connect } from "./database.ts";

/** About the 1,000 pages at which SQLite would do it. */
const LONGEST_LOG = 4 * 2 ** 20;

/**
 * Gives a function to call after each commit, which copies a long log into the database. Before 3.51.3, SQLite can
 * lose commits if another process starts the log anew during that copy, so it is made under the write lock.
 */
export function checkpointer(db: DatabaseSync): () => void {
  const path = db.location() as string;
  db.exec(`PRAGMA wal_autocheckpoint = 0; PRAGMA journal_size_limit = ${LONGEST_LOG}`);
  return () => {
    let lock: DatabaseSync | undefined;
    try {
      if (statSync(`${path}-wal`).size <= LONGEST_LOG) return;
      // A connection cannot make the copy inside its own transaction.
      lock = connect(path);
      lock.exec("BEGIN IMMEDIATE");
      db.exec("PRAGMA wal_checkpoint(PASSIVE)");
    } catch {
      // The commit stands, and the next one tries again.
    } finally {
      lock?.close();
    }
  };
}
