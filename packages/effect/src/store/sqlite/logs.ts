import type { SQLInputValue } from "node:sqlite";
import type { Fact } from "../../fact.ts";
import type { FactRange } from "../store.ts";
import { Damage } from "./checksum.ts";
import { checkNetwork, FACT_COLUMNS, type FactRow, factRow, type NetworkRow, toFact } from "./rows.ts";

// Each fact names the one before it in its log, and `heads` names the last, so that none can go missing unnoticed.

/** Runs statements on the store's file. */
export interface Sql {
  rows<Row>(sql: string, ...values: SQLInputValue[]): Row[];
  arrays<Row extends unknown[]>(sql: string, ...values: SQLInputValue[]): Row[];
  run(sql: string, ...values: SQLInputValue[]): unknown;
}

const headOf = ({ arrays }: Sql, id: string, log: string) =>
  arrays<[number]>("SELECT position FROM heads WHERE network = ? AND log = ?", id, log)[0]?.[0] ?? 0;

/** A network's row. One that is lost must not pass for a network that never was. */
export function findNetwork({ rows }: Sql, id: string): NetworkRow | undefined {
  // One statement, so that both answers are of the same moment.
  const sql = `SELECT networks.*, EXISTS (SELECT 1 FROM heads WHERE network = wanted) AS begun
    FROM (SELECT ? AS wanted) LEFT JOIN networks ON id = wanted`;
  const [row] = rows<NetworkRow & { begun: number }>(sql, id);
  if (row?.begun && !row.position) throw new Damage(`the entry of "${id}" is missing`);
  if (!row?.number) return undefined;
  checkNetwork(row);
  return row;
}

/** Adds facts to their logs. Call it inside a transaction. `heads` is what this ownership has written so far. */
export function appendFacts(
  sql: Sql,
  { id, number }: NetworkRow,
  facts: readonly Fact<string>[],
  heads: Map<string, number>,
): void {
  const moved = new Set<string>();
  for (const fact of facts) {
    const row = factRow(id, fact, heads.get(fact.log) ?? headOf(sql, id, fact.log));
    sql.run("INSERT INTO facts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", number, ...(row as SQLInputValue[]));
    heads.set(fact.log, fact.position);
    moved.add(fact.log);
  }
  for (const log of moved) sql.run("REPLACE INTO heads VALUES (?, ?, ?)", id, log, heads.get(log) as number);
}

/** All the facts in a range, or an error. Call it inside a transaction. */
export function readFacts(sql: Sql, id: string, range: FactRange): Fact[] {
  const { log, after = 0, through = Number.MAX_SAFE_INTEGER, limit = -1 } = range;
  const network = findNetwork(sql, id);
  if (!network) return [];
  // Left to itself, SQLite walks the whole network to find one log.
  const select = `SELECT ${FACT_COLUMNS} FROM facts INDEXED BY ${log === undefined ? "sequence" : "logs"}
    WHERE network = ? ${log === undefined ? "" : "AND log = ?"} AND position > ? AND position <= ?
    ORDER BY position LIMIT ?`;
  const rowsIn = (...bounds: number[]) =>
    sql.arrays<FactRow>(select, network.number, ...(log === undefined ? [] : [log]), ...bounds);
  const missing = () => new Damage(`"${id}" lacks a fact after position ${reached}`);
  let reached = after;
  const follow = (row: FactRow) => {
    const fact = toFact(id, row);
    if (fact.position <= reached || (log === undefined ? fact.position - 1 : row[7]) > reached) throw missing();
    reached = fact.position;
    return fact;
  };

  const facts = rowsIn(after, through, limit).map(follow);
  const last = log === undefined ? network.position : headOf(sql, id, log);
  if (facts.length === limit || reached >= Math.min(through, last)) return facts;
  // A log may have no fact at the end of the range. Its next one shows that none was skipped.
  const [next] = rowsIn(reached, last, 1);
  if (!next || next[0] <= through) throw missing();
  follow(next);
  return facts;
}
