import { closeSync, existsSync, openSync, readdirSync, readFileSync, realpathSync, rmSync, writeSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import { DataNetError } from "../../error.ts";
import { checksum } from "./checksum.ts";

// SQLite takes a write-ahead log that is missing or damaged for one that ends there, and the calls in the lost part
// would run again. So each owner notes, outside the database, how far its last commit came.

const WIDTH = 63;

/** The folder beside a store that holds its owners' locks and marks. */
export const ownersFolder = (store: string) =>
  `${existsSync(store) ? realpathSync(store) : join(realpathSync(dirname(store)), basename(store))}-owners`;

/** The file of the mark that belongs to an owner's lock. */
export const markOf = (lock: string) => `${lock}.mark`;

function marksOf(store: string): string[] {
  const folder = ownersFolder(store);
  try {
    return readdirSync(folder).flatMap((name) => (name.endsWith(markOf("")) ? join(folder, name) : []));
  } catch {
    // There has been no owner, or this user may only read the store.
    return [];
  }
}

/** One owner's mark. It is never flushed: one that lags or is lost only detects less. */
export class Mark {
  readonly #file: number;

  constructor(lock: string) {
    this.#file = openSync(markOf(lock), "wx", 0o600);
  }

  note(network: number, position: number): void {
    try {
      writeSync(this.#file, `${network} ${position} ${checksum([network, position], "")}`.padEnd(WIDTH), 0);
    } catch {
      // The commit stands, so its caller must not hear of a failure.
    }
  }

  close(): void {
    closeSync(this.#file);
  }
}

/** Forgets the marks of a store that has been deleted. */
export function clearMarks(store: string): void {
  for (const file of marksOf(store)) rmSync(file, { force: true });
}

function readMark(file: string): number[] {
  try {
    return readFileSync(file, "latin1").split(" ", 3).map(Number);
  } catch {
    // Its owner has just closed.
    return [];
  }
}

/** Reads the marks now, and gives a function that throws if the store, read afterwards, has not come that far. */
export function marksCheck(store: string): (db: DatabaseSync | undefined) => void {
  const marks = marksOf(store).map(readMark);
  // A number that was given out and has no row belongs to a network that was removed.
  const reached = `SELECT coalesce((SELECT position >= :position FROM networks WHERE number = :network),
    (SELECT seq >= :network FROM sqlite_sequence)) AS holds`;
  return (db) => {
    for (const [network = 0, position = 0, sum] of marks) {
      if (sum !== checksum([network, position], "") || db?.prepare(reached).get({ network, position })?.holds) continue;
      throw new DataNetError(
        "store-corrupt",
        `The store ${store} has lost its latest commits, as when its -wal file is deleted or damaged. Restore it with ` +
          `that file. To go on from what is left, where calls may run again, delete ${ownersFolder(store)}.`,
      );
    }
  };
}
