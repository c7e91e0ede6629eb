import type { NetworkFilter } from "../store.ts";
import { Damage } from "./checksum.ts";
import type { Sql } from "./connection.ts";
import { checkNetwork, type NetworkRow } from "./rows.ts";

const COLUMNS = "number, id, epoch, owner, position, updated, status, scope, wakeAt, waits, detail, lastLog, checksum";
const NAMES = COLUMNS.split(", ");

function rowOf(values: unknown[]): NetworkRow {
  const row: Record<string, unknown> = {};
  for (let index = 0; index < NAMES.length; index++) row[NAMES[index] as string] = values[index];
  return row as unknown as NetworkRow;
}

/** A network's row. One that is lost must not pass for a network that never was. */
export function findNetwork(sql: Sql, id: string): NetworkRow | undefined {
  // One statement, so that both answers are of the same moment.
  const select = `SELECT ${COLUMNS}, EXISTS (SELECT 1 FROM heads WHERE network = wanted)
    FROM (SELECT ? AS wanted) LEFT JOIN networks ON id = wanted`;
  const [found = []] = sql.arrays(select, id);
  const row = rowOf(found);
  if (found.at(-1) && !row.position) throw new Damage(`the entry of "${id}" is missing`);
  if (!row.number) return undefined;
  checkNetwork(row);
  return row;
}

/** Gives a network, new or stored, to an owner under the next epoch. */
export function claimNetwork(sql: Sql, id: string, owner: string): NetworkRow {
  const claim = `INSERT INTO networks (id, epoch, owner) VALUES (?, 1, ?)
    ON CONFLICT (id) DO UPDATE SET epoch = epoch + 1, owner = excluded.owner RETURNING ${COLUMNS}`;
  return rowOf(sql.arrays(claim, id, owner)[0] as unknown[]);
}

/** Newest first. Only the conditions that are given are in the statement, so that each can use its index. */
export function listNetworks(sql: Sql, filter: NetworkFilter): NetworkRow[] {
  const { status, scope, dueBy, waits, after, limit = -1 } = filter;
  const given = Object.entries({
    "status = ?": status,
    "scope = ?": scope,
    "wakeAt <= ?": dueBy,
    "waits = ?": waits && 1,
    "number < ?": after === undefined ? undefined : findNetwork(sql, after)?.number,
  }).filter(([, value]) => value !== undefined);
  const index = dueBy === undefined ? waits && "waiting" : "timers";
  const select = `SELECT ${COLUMNS} FROM networks ${index ? `INDEXED BY ${index}` : ""}
    WHERE ${["position > 0", ...given.map(([condition]) => condition)].join(" AND ")} ORDER BY number DESC LIMIT ?`;
  return sql.arrays(select, ...given.map(([, value]) => value ?? null), limit).map(rowOf);
}

/** Deletes all that is stored of a network, and overwrites the bytes. */
export function removeNetwork(sql: Sql, id: string, number: number | null): void {
  for (const table of ["segments", "kinds"]) sql.run(`DELETE FROM ${table} WHERE network = ?`, number);
  for (const table of ["heads", "inbox"]) sql.run(`DELETE FROM ${table} WHERE network = ?`, id);
  sql.run("DELETE FROM networks WHERE id = ?", id);
}
