import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { resultCode, SQLITE } from "./database.ts";
import { Mark, markOf, ownersFolder } from "./marks.ts";

const OWNER_ID = /^[0-9a-f-]{36}$/;

/**
 * Tells live owners from dead ones. Each holds an exclusive lock on a small file of its own, which the system lets
 * go the moment the process ends, so neither process ids nor time-outs are involved.
 */
export class Owners {
  readonly #folder: string;
  #own: { id: string; lock: DatabaseSync; mark: Mark } | undefined;

  constructor(storePath: string) {
    this.#folder = ownersFolder(storePath);
  }

  /** This store's id as an owner. Call it inside a transaction, so that nobody sweeps a file before it is locked. */
  register(): string {
    if (this.#own) return this.#own.id;
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    for (const id of readdirSync(this.#folder)) {
      if (OWNER_ID.test(id) && !this.isAlive(id)) this.#sweep(id);
    }
    const id = randomUUID();
    const lock = new DatabaseSync(join(this.#folder, id));
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    this.#own = { id, lock, mark: new Mark(join(this.#folder, id)) };
    return id;
  }

  /** Notes that a network is stored as far as this position. */
  mark(network: number, position: number): void {
    this.#own?.mark.note(network, position);
  }

  isMine(id: string): boolean {
    return id === this.#own?.id;
  }

  isAlive(id: string): boolean {
    if (!OWNER_ID.test(id)) return false;
    const path = join(this.#folder, id);
    let probe: DatabaseSync | undefined;
    try {
      probe = new DatabaseSync(path, { readOnly: true });
      probe.exec("PRAGMA schema_version");
      return false;
    } catch (error) {
      if (resultCode(error) === SQLITE.busy) return true;
      if (existsSync(path)) throw error;
      return false;
    } finally {
      probe?.close();
    }
  }

  close(): void {
    if (!this.#own) return;
    this.#own.lock.close();
    this.#own.mark.close();
    this.#sweep(this.#own.id);
    this.#own = undefined;
  }

  #sweep(id: string): void {
    for (const name of [markOf(id), id]) rmSync(join(this.#folder, name), { force: true });
  }
}
