import { resolve } from "node:path";
import { SharedCommit } from "../shared-commit.ts";
import { type Batch, networkBusy, type Ownership, ownershipLost, refuseNul, type Store, takeBatch } from "../store.ts";
import { Watchers } from "../watchers.ts";
import { Connection } from "./connection.ts";
import { appendSegments, queryFacts, readFacts } from "./logs.ts";
import { claimNetwork, findNetwork, listNetworks, removeNetwork } from "./networks.ts";
import type { Owners } from "./owners.ts";
import {
  type CommandRow,
  commandRow,
  encodeBatch,
  type NetworkRow,
  networkChecksum,
  toCommand,
  toInfo,
} from "./rows.ts";

/** SQLite cannot call across processes, so this is how soon one hears of another's commit or death. */
const POLL_MS = 20;

/** A store in one SQLite file, safe through power loss. The first write creates the file. */
export function sqliteStore(file = ".datanet/store.db"): Store {
  const sql = new Connection(resolve(file));
  /** The networks that this store owns. */
  const held = new Map<string, { onCommand(): void }>();
  const watchers = new Watchers();
  let poll: NodeJS.Timeout | undefined;
  /** The network that the present transaction wrote to last. */
  let written: NetworkRow | undefined;

  const commits = new SharedCommit((body) => {
    written = undefined as NetworkRow | undefined;
    sql.write(body);
    if (written) sql.owners?.mark(written.number, written.position);
  });

  function isOwned(row: NetworkRow | undefined): boolean {
    const { owners } = sql;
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
      watchers.notifyAll();
      try {
        const posted = sql.rows<{ network: string }>("SELECT DISTINCT network FROM inbox");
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
    if (isOwned(findNetwork(sql, id))) return undefined;
    const row = claimNetwork(sql, id, (sql.owners as Owners).register());
    const owner = { onCommand };
    held.set(id, owner);
    adjustPolling();
    return {
      epoch: row.epoch,
      position: row.position,
      async inbox() {
        const select = "SELECT id, data, checksum FROM inbox WHERE network = ? ORDER BY rowid";
        return sql.guard(() => sql.arrays<CommandRow>(select, id).map((command) => toCommand(id, command)));
      },
      commit: (batch) =>
        commits
          .add<void>(() => (held.get(id) === owner ? write(row, batch) : ownershipLost(id)))
          .catch(async (error) => {
            if (held.get(id) === owner) letGo(id);
            await disown(row);
            throw error;
          }),
    };
  }

  /** Stores a batch, and moves `row` on past it. If the transaction then fails, the ownership ends and `row` with it. */
  function write(row: NetworkRow, take: () => Batch): Error | undefined {
    const { id, number, epoch, owner, position } = row;
    const batch = takeBatch(id, position, () => encodeBatch(take()));
    if (batch instanceof Error || batch.release) letGo(id);
    if (batch instanceof Error) return batch;
    const { facts, segments, applied, summary, detail, release } = batch;
    const { status, scope = null, wakeAt = null } = summary;
    const waits = summary.waits ? 1 : null;
    const end = position + facts.length;
    const updated = facts.at(-1)?.time ?? row.updated;
    const lastLog = segments.at(-1)?.log ?? row.lastLog;
    const sum = networkChecksum({ number, id, position: end, updated, status, scope, wakeAt, waits, detail, lastLog });
    const advance =
      "UPDATE networks SET position = ?, updated = ?, detail = ?, lastLog = ?, checksum = ? WHERE number = ? AND epoch = ?";
    if (!sql.run(advance, end, updated, detail, lastLog, sum, number, epoch)) return ownershipLost(id);
    // Apart, since naming a column rewrites its index even if the value stays.
    if (release || status !== row.status || scope !== row.scope || wakeAt !== row.wakeAt || waits !== row.waits) {
      const restate = "UPDATE networks SET owner = ?, status = ?, scope = ?, wakeAt = ?, waits = ? WHERE number = ?";
      sql.run(restate, release ? null : owner, status, scope, wakeAt, waits, number);
      Object.assign(row, { status, scope, wakeAt, waits });
    }
    appendSegments(sql, row, segments);
    watchers.notify(id);
    for (const command of applied) sql.run("DELETE FROM inbox WHERE network = ? AND id = ?", id, command);
    row.updated = updated;
    if (segments.length > 0) written = row;
    return undefined;
  }

  function letGo(id: string): void {
    held.delete(id);
    adjustPolling();
  }

  /** Tells other processes that an ownership has ended in a failed write. */
  async function disown({ number, epoch }: NetworkRow): Promise<void> {
    try {
      await commits.add(() =>
        sql.run("UPDATE networks SET owner = NULL WHERE number = ? AND epoch = ?", number, epoch),
      );
    } catch {
      // Giving up the lock needs no write, but would also give up every other network that this store owns.
      if (held.size === 0) sql.owners?.close();
    }
  }

  return {
    async own(id, onCommand) {
      refuseNul(id);
      // Looking first means that a process which only follows never takes the write lock.
      if (sql.guard(() => isOwned(findNetwork(sql, id)))) return undefined;
      return commits
        .add(() => take(id, onCommand))
        .catch((error) => {
          if (held.get(id)?.onCommand === onCommand) letGo(id);
          throw error;
        });
    },

    async post(id, command) {
      refuseNul(id, command.id);
      await commits.add(() =>
        sql.run("INSERT OR IGNORE INTO inbox VALUES (?, ?, ?, ?)", id, ...commandRow(id, command)),
      );
      held.get(id)?.onCommand();
    },

    watch(id, listener, onRelayed) {
      const stop = watchers.watch(id, listener, onRelayed);
      adjustPolling();
      return () => {
        stop();
        adjustPolling();
      };
    },

    relay: watchers.relay,

    read: async (id, range = {}) => sql.read(() => readFacts(sql, id, range)),

    query: async (type, filter = {}) => sql.guard(() => queryFacts(sql, type, filter)),

    info: async (id) =>
      sql.guard(() => {
        const row = findNetwork(sql, id);
        return row?.position ? toInfo(row, isOwned(row)) : undefined;
      }),

    list: async (filter = {}) => sql.guard(() => listNetworks(sql, filter).map((row) => toInfo(row, isOwned(row)))),

    async remove(id, only) {
      await commits.add(() => {
        // Unchecked, so that a damaged network can be removed.
        const [row] = sql.rows<NetworkRow>("SELECT * FROM networks WHERE id = ?", id);
        const isWanted = () => sql.rows("SELECT 1 FROM inbox WHERE network = ?", id).length > 0;
        const moved = only && (row?.position !== only.at || isWanted());
        return moved || isOwned(row) ? networkBusy(id) : removeNetwork(sql, id, row?.number ?? null);
      });
      watchers.notify(id);
    },

    async close() {
      if (sql.closed) return;
      commits.flush();
      held.clear();
      watchers.clear();
      adjustPolling();
      sql.close();
    },
  };
}
