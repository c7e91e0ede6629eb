import { realpathSync } from "node:fs";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { DataNetError } from "../../error.ts";
import { openDatabase, storeError, transactor } from "./database.ts";
import { openStores } from "./open-files.ts";
import { Owners } from "./owners.ts";
import { checkpointer } from "./write-ahead-log.ts";

/** Runs statements on the store's file. One that nobody has written to reads as empty. */
export type Sql = Pick<Connection, "rows" | "arrays" | "each" | "run">;

/** A store's file, opened when it is first needed and created by the first write. */
export class Connection {
  /** Present once the file is open. */
  owners: Owners | undefined;
  closed = false;
  readonly #path: string;
  readonly #statements = new Map<string, StatementSync>();
  /** How much text the present transaction has written. */
  #bytes = 0;
  #db: DatabaseSync | undefined;
  #writing: { transact(body: () => void): void; checkpoint(bytes: number): void } | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  /** Turns whatever `body` throws into an error that says what to do. */
  guard<Result>(body: () => Result): Result {
    try {
      return body();
    } catch (error) {
      throw storeError(this.#path, error);
    }
  }

  /** Stores all of the changes that `body` makes, or none. */
  write(body: () => void): void {
    this.guard(() => {
      const db = this.#open(true) as DatabaseSync;
      this.#writing ??= { transact: transactor(db), checkpoint: checkpointer(db) };
      this.#bytes = 0;
      this.#writing.transact(body);
      this.#writing.checkpoint(this.#bytes);
    });
  }

  /** Gives `body` the file as it is at one moment. */
  read<Result>(body: () => Result): Result {
    return this.guard(() => {
      this.run("SAVEPOINT reading");
      try {
        return body();
      } finally {
        if (this.#db?.isTransaction) this.run("RELEASE reading");
      }
    });
  }

  rows<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    return (this.#prepare(sql, false)?.all(...values) ?? []) as Row[];
  }

  /** node:sqlite makes arrays much faster than objects. */
  arrays<Row extends unknown[]>(sql: string, ...values: SQLInputValue[]): Row[] {
    return (this.#prepare(sql, true)?.all(...values) ?? []) as unknown as Row[];
  }

  /** {@link arrays}, read only as far as they are asked for. */
  each<Row extends unknown[]>(sql: string, ...values: SQLInputValue[]): Iterable<Row> {
    return (this.#prepare(sql, true)?.iterate(...values) ?? []) as Iterable<Row>;
  }

  /** Returns how many rows it changed. */
  run(sql: string, ...values: SQLInputValue[]): number | bigint | undefined {
    for (const value of values) if (typeof value === "string") this.#bytes += value.length;
    return this.#prepare(sql, false)?.run(...values).changes;
  }

  close(): void {
    this.closed = true;
    this.#statements.clear();
    this.owners?.close();
    if (this.#db) openStores.delete(this.#db);
    this.#db?.close();
    this.#db = undefined;
  }

  #open(create: boolean): DatabaseSync | undefined {
    if (this.closed) throw new DataNetError("closed", `The store ${this.#path} is closed.`);
    this.#db ??= openDatabase(this.#path, create);
    if (this.#db && !this.owners) {
      this.owners = new Owners(this.#path);
      openStores.set(this.#db, realpathSync(this.#path));
    }
    return this.#db;
  }

  #prepare(sql: string, asArrays: boolean): StatementSync | undefined {
    let statement = this.#statements.get(sql);
    if (statement) return statement;
    statement = this.#open(false)?.prepare(sql);
    statement?.setReturnArrays(asArrays);
    if (statement) this.#statements.set(sql, statement);
    return statement;
  }
}
