import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import type { DatabaseSync, SQLInputValue, StatementSync } from "node:sqlite";
import { DataNetError } from "../../error.ts";
import { SharedCommit } from "../shared-commit.ts";
import { type Batch, networkBusy, type Ownership, ownershipLost, type Store, takeBatch } from "../store.ts";
import { openDatabase, storeError, transact } from "./database.ts";
import { appendFacts, findNetwork, readFacts } from "./logs.ts";
import { openStores } from "./open-files.ts";
import { Owners } from "./owners.ts";
import {
  type CommandRow,
  commandRow,
  encodeBatch,
  FACT_COLUMNS,
  type FactRow,
  type NetworkRow,
  networkChecksum,
  refuseNul,
  toCommand,
  toFact,
  toInfo,
} from "./rows.ts";
import { checkpointer } from "./write-ahead-log.ts";

/** SQLite cannot call across processes, so this is how soon one hears of another's commit or death. */
const POLL_MS = 20;
const LAST = Number.MAX_SAFE_INTEGER;

/** A store in one SQLite file, safe through power loss. The first write creates the file. */
export function sqliteStore(file = ".datanet/store.db"): Store {
  const path = resolve(file);
  const statements = new Map<string, StatementSync>();
  /** The networks that this store owns. */
  const held = new Map<string, { onCommand(): void }>();
  const watchers = new Set<() => void>();
  let db: DatabaseSync | undefined;
  let owners: Owners | undefined;
  let poll: NodeJS.Timeout | undefined;
  let checkpoint: (() => void) | undefined;
  let closed = false;

  const commits = new SharedCommit((body) =>
    guard(() => {
      const writable = open(true) as DatabaseSync;
      checkpoint ??= checkpointer(writable);
      transact(writable, body);
      checkpoint();
    }),
  );

  function guard<Result>(body: () => Result): Result {
    try {
      return body();
    } catch (error) {
      throw storeError(path, error);
    }
  }

  function open(create: boolean): DatabaseSync | undefined {
    if (closed) throw new DataNetError("closed", `The store ${path} is closed.`);
    db ??= openDatabase(path, create);
    if (db && !owners) {
      owners = new Owners(path);
      openStores.set(db, realpathSync(path));
    }
    return db;
  }

  function prepare(sql: string): StatementSync | undefined {
    const statement = statements.get(sql) ?? open(false)?.prepare(sql);
    if (statement) statements.set(sql, statement);
    return statement;
  }

  const rows = <Row>(sql: string, ...values: SQLInputValue[]) =>
    guard(() => (prepare(sql)?.all(...values) ?? []) as Row[]);
  function arrays<Row>(sql: string, ...values: SQLInputValue[]): Row[] {
    guard(() => prepare(sql)?.setReturnArrays(true));
    return rows(sql, ...values);
  }
  const run = (sql: string, ...values: SQLInputValue[]) => prepare(sql)?.run(...values).changes;
  const tables = { rows, arrays, run };
  const find = (id: string) => guard(() => findNetwork(tables, id));

  function isOwned(row: NetworkRow | undefined): boolean {
    if (!row?.owner || !owners) return false;
    return owners.isMine(row.owner) ? held.has(row.id) : owners.isAlive(row.owner);
  }

  /** Polls while anything is owned or watched. Only a watcher keeps the process alive. */
  function adjustPolling(): void {
    if (held.size + watchers.size === 0) {
      clearInterval(poll);
      poll = undefined;
      return;
    }
    poll ??= setInterval(() => {
      for (const listener of watchers) listener();
      try {
        const posted = rows<{ network: string }>("SELECT DISTINCT network FROM inbox");
        for (const { network } of posted) held.get(network)?.onCommand();
      } catch {
        // Each owner meets the failure when it reads its inbox, and has somebody to tell.
        for (const owner of held.values()) owner.onCommand();
      }
    }, POLL_MS);
    if (watchers.size > 0) poll.ref();
    else poll.unref();
  }

  function take(id: string, onCommand: () => void): Ownership | undefined {
    if (isOwned(find(id))) return undefined;
    const claim = `INSERT INTO networks (id, epoch, owner) VALUES (?, 1, ?)
      ON CONFLICT (id) DO UPDATE SET epoch = epoch + 1, owner = excluded.owner RETURNING *`;
    const row = rows<NetworkRow>(claim, id, (owners as Owners).register())[0] as NetworkRow;
    const owner = { onCommand };
    const heads = new Map<string, number>();
    held.set(id, owner);
    adjustPolling();
    return {
      epoch: row.epoch,
      position: row.position,
      async inbox() {
        const commands = arrays<CommandRow>(
          "SELECT id, data, checksum FROM inbox WHERE network = ? ORDER BY rowid",
          id,
        );
        return guard(() => commands.map((command) => toCommand(id, command)));
      },
      commit: (batch) =>
        commits
          .add<void>(() => (held.get(id) === owner ? write(row, heads, batch) : ownershipLost(id)))
          .then(
            () => owners?.mark(row.number, row.position),
            async (error) => {
              if (held.get(id) === owner) letGo(id);
              await disown(row);
              throw error;
            },
          ),
    };
  }

  /** Stores a batch, and moves `row` on past it. If the transaction then fails, the ownership ends and `row` with it. */
  function write(row: NetworkRow, heads: Map<string, number>, take: () => Batch): Error | undefined {
    const { id, number, epoch, owner, position } = row;
    const batch = takeBatch(id, position, () => encodeBatch(take()));
    if (batch instanceof Error || batch.release) letGo(id);
    if (batch instanceof Error) return batch;
    const { facts, applied, summary, detail, release } = batch;
    const { status, scope = null, wakeAt = null } = summary;
    const [end, updated] = [position + facts.length, facts.at(-1)?.time ?? row.updated];
    const sum = networkChecksum({ ...row, position: end, updated, status, scope, wakeAt, detail });
    const advance = `UPDATE networks SET position = ?, updated = ?, owner = ?, status = ?, scope = ?, wakeAt = ?,
      detail = ?, checksum = ? WHERE number = ? AND epoch = ?`;
    const values = [end, updated, release ? null : owner, status, scope, wakeAt, detail, sum];
    if (!run(advance, ...values, number, epoch)) return ownershipLost(id);
    appendFacts(tables, row, facts, heads);
    for (const command of applied) run("DELETE FROM inbox WHERE network = ? AND id = ?", id, command);
    [row.position, row.updated] = [end, updated];
    return undefined;
  }

  function letGo(id: string): void {
    held.delete(id);
    adjustPolling();
  }

  /** Tells other processes that an ownership has ended in a failed write. */
  async function disown({ number, epoch }: NetworkRow): Promise<void> {
    try {
      await commits.add(() => run("UPDATE networks SET owner = NULL WHERE number = ? AND epoch = ?", number, epoch));
    } catch {
      // Giving up the lock needs no write, but would also give up every other network that this store owns.
      if (held.size === 0) owners?.close();
    }
  }

  return {
    async own(id, onCommand) {
      refuseNul(id);
      // Looking first means that a process which only follows never takes the write lock.
      if (guard(() => isOwned(find(id)))) return undefined;
      return commits
        .add(() => take(id, onCommand))
        .catch((error) => {
          if (held.get(id)?.onCommand === onCommand) letGo(id);
          throw error;
        });
    },

    async post(id, command) {
      refuseNul(id, command.id);
      await commits.add(() => run("INSERT OR IGNORE INTO inbox VALUES (?, ?, ?, ?)", id, ...commandRow(id, command)));
      held.get(id)?.onCommand();
    },

    watch(_id, listener) {
      watchers.add(listener);
      adjustPolling();
      return () => {
        watchers.delete(listener);
        adjustPolling();
      };
    },

    async read(id, range = {}) {
      return guard(() => {
        if (!open(false)) return [];
        run("SAVEPOINT reading");
        try {
          return readFacts(tables, id, range);
        } finally {
          if (db?.isTransaction) run("RELEASE reading");
        }
      });
    },

    async query(type, { scope, namespace, limit = -1 } = {}) {
      const sql = `SELECT ${FACT_COLUMNS}, id FROM facts JOIN networks ON number = network
        WHERE type = ? ${namespace ? "AND namespace = ? AND namespace != ''" : ""} ${scope === undefined ? "" : "AND scope IS ?"}
        ORDER BY time, facts.rowid LIMIT ?`;
      const found = arrays<Required<FactRow>>(
        sql,
        type,
        ...(namespace ? [namespace] : []),
        ...(scope === undefined ? [] : [scope]),
        limit,
      );
      return guard(() => found.map((row) => ({ network: row[10], fact: toFact(row[10], row) })));
    },

    async info(id) {
      const row = find(id);
      return row?.position ? guard(() => toInfo(row, isOwned(row))) : undefined;
    },

    async list({ status, scope, dueBy, after, limit = -1 } = {}) {
      const sql = `SELECT * FROM networks WHERE position > 0 AND status IS coalesce(?, status) AND scope IS coalesce(?, scope)
        AND number < ? ${dueBy === undefined ? "" : "AND wakeAt <= ?"} ORDER BY number DESC LIMIT ?`;
      const before = (after === undefined ? undefined : find(after)?.number) ?? LAST;
      const found = rows<NetworkRow>(
        sql,
        status ?? null,
        scope ?? null,
        before,
        ...(dueBy === undefined ? [] : [dueBy]),
        limit,
      );
      return guard(() => found.map((row) => toInfo(row, isOwned(row))));
    },

    remove: (id, only) =>
      commits.add<void>(() => {
        // Unchecked, so that a damaged network can be removed.
        const [row] = rows<NetworkRow>("SELECT * FROM networks WHERE id = ?", id);
        const moved =
          only && (row?.position !== only.at || rows("SELECT 1 FROM inbox WHERE network = ?", id).length > 0);
        if (moved || isOwned(row)) return networkBusy(id);
        run("DELETE FROM facts WHERE network = ?", row?.number ?? null);
        run("DELETE FROM networks WHERE id = ?", id);
        run("DELETE FROM heads WHERE network = ?", id);
        run("DELETE FROM inbox WHERE network = ?", id);
        return undefined;
      }),

    async close() {
      if (closed) return;
      commits.flush();
      closed = true;
      held.clear();
      watchers.clear();
      statements.clear();
      adjustPolling();
      owners?.close();
      if (db) openStores.delete(db);
      db?.close();
    },
  };
}
