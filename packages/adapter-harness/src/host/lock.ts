import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setTimeout as sleep } from "node:timers/promises";
import { DataNetError } from "@datanet/core";

const SQLITE_BUSY = 5;
const POLL_MS = 20;
const PATIENCE_MS = 30_000;

/** Makes the folder for Harness's files, which hold whole conversations, private and ignored by git. */
export function makePrivate(dir: string): void {
  if (mkdirSync(dir, { recursive: true, mode: 0o700 })) writeFileSync(join(dir, ".gitignore"), "*\n");
}

/**
 * Takes a session's lock, and returns its release. Harness lets two writers spoil a log, and one that has lost its
 * network may still be writing its last events. SQLite's lock ends with its process, however that ends.
 */
export async function lockSession(dir: string, id: string): Promise<() => void> {
  makePrivate(dir);
  mkdirSync(join(dir, "locks"), { recursive: true });
  // Named by the id, as Harness names the folder of the session, so that `datanet rm` finds both.
  const lock = new DatabaseSync(join(dir, "locks", encodeURIComponent(id)));
  for (let waited = 0; waited < PATIENCE_MS; waited += POLL_MS) {
    try {
      lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      return () => lock.close();
    } catch (error) {
      if ((error as { errcode?: number }).errcode !== SQLITE_BUSY) {
        lock.close();
        throw error;
      }
    }
    await sleep(POLL_MS);
  }
  lock.close();
  throw new DataNetError("session-busy", `Another process has the Harness session "${id}" open. End it, and resume.`);
}
