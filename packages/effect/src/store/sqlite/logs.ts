import { type Fact, NETWORK_LOG } from "../../fact.ts";
import { answerFrom } from "../query.ts";
import type { FactFilter, FactRange } from "../store.ts";
import { checksum, Damage } from "./checksum.ts";
import type { Sql } from "./connection.ts";
import { findNetwork } from "./networks.ts";
import type { NetworkRow } from "./rows.ts";
import { factsOf, OWN_PART, type Part, SESSION_PART, type Segment } from "./segments.ts";

// Each segment names the one before it in its log, and the last is on record, so that none can go missing unnoticed.
// While segments of one log follow each other, that record is the network's row and no index names the log: a commit
// then writes three pages where it would write five.

/** Where a log's last segment ends, or -1 if it has none. */
function headOf(sql: Sql, network: NetworkRow, log: string): number {
  if (log === network.lastLog) return network.position;
  const select = "SELECT position FROM heads WHERE network = ? AND log = ?";
  return (network.position > 0 && sql.arrays<[number]>(select, network.id, log)[0]?.[0]) || -1;
}

/** Adds segments to their logs, and moves the network's `lastLog` and `position` on. Call it inside a transaction. */
export function appendSegments(sql: Sql, network: NetworkRow, segments: Segment[]): void {
  const { id, number } = network;
  for (const { facts, log, own, session } of segments) {
    const first = network.position + 1;
    const last = network.position + facts.length;
    const previous = headOf(sql, network, log);
    const ownSum = checksum([id, first, last, NETWORK_LOG, first - 1], own);
    const sessionSum = checksum([id, first, last, log, previous], session);
    const insert = "INSERT INTO segments VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
    sql.run(insert, number, first, last, ownSum, own, log, previous, sessionSum, session);
    if (log !== network.lastLog) {
      const leave = "INSERT INTO heads VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET position = excluded.position";
      sql.run(leave, id, network.lastLog ?? NETWORK_LOG, network.position);
    }
    network.lastLog = log;
    network.position = last;
    for (const { namespace, type } of facts)
      if (namespace) sql.run("INSERT OR IGNORE INTO kinds VALUES (?, ?, ?, ?)", number, namespace, type, last);
  }
}

const NEXT_RETURN = `SELECT first - 1 FROM segments INDEXED BY returns
  WHERE network = ? AND log = ? AND last > ? AND previous != first - 1 ORDER BY last LIMIT 1`;

/** The rows of a log that end after a position, or with no log those of the whole network. */
function* partsOf(sql: Sql, { number }: NetworkRow, log: string | undefined, after: number): Generator<Part> {
  const columns = log ? SESSION_PART : log === undefined ? `${OWN_PART}, ${SESSION_PART}` : OWN_PART;
  const select = `SELECT ${columns} FROM segments INDEXED BY sequence WHERE network = ? AND last > ? ORDER BY last`;
  for (let from = after; ;) {
    for (const row of sql.each<Part>(select, number, from)) {
      if (log && row[2] !== log) break;
      yield row;
      from = row[1];
    }
    const next = (log && sql.arrays<[number]>(NEXT_RETURN, number, log, from)[0]?.[0]) || 0;
    if (!(next > from)) return;
    from = next;
  }
}

/** All the facts in a range, or an error. Call it inside a transaction. */
export function readFacts(sql: Sql, id: string, range: FactRange): Fact[] {
  const { log, after = 0, through = Infinity, limit = Infinity } = range;
  const network = findNetwork(sql, id);
  if (!network) return [];
  const end = Math.min(through, network.position);
  const facts: Fact[] = [];
  let reached = after;
  const missing = () => new Damage(`"${id}" lacks a fact after position ${reached}`);
  for (const row of partsOf(sql, network, log, after)) {
    for (const fact of factsOf(id, row)) if (fact.position > after && fact.position <= end) facts.push(fact);
    if (row[1] <= reached || row[3] > reached) throw missing();
    reached = row[1];
    if (reached >= end || facts.length >= limit) return facts.length > limit ? facts.slice(0, limit) : facts;
  }
  if (reached < end && (!log || reached < headOf(sql, network, log))) throw missing();
  return facts;
}

/** The facts of one type in every network, oldest first. */
export function queryFacts(sql: Sql, type: string, { scope, namespace, limit }: FactFilter) {
  const candidates = namespace
    ? "kinds JOIN segments USING (network, last) JOIN networks ON number = network WHERE namespace = ? AND type = ?"
    : "segments JOIN networks ON number = network WHERE instr(own || session, ?)";
  const select = `SELECT id, ${OWN_PART}, ${SESSION_PART} FROM ${candidates}
    ${scope === undefined ? "" : "AND scope IS ?"} ORDER BY segments.rowid`;
  const values = [...(namespace ? [namespace, type] : [JSON.stringify(type)]), ...(scope === undefined ? [] : [scope])];
  const found = sql
    .arrays<[string, ...unknown[]]>(select, ...values)
    .flatMap(([network, ...row]) => factsOf(network, row).map((fact) => ({ network, fact })));
  return answerFrom(found, type, { namespace, limit });
}
