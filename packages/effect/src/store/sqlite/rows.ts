import { DataNetError } from "../../error.ts";
import type { Fact } from "../../fact.ts";
import type { Batch, Command, NetworkInfo } from "../store.ts";
import { checksum, Damage } from "./checksum.ts";

/** The columns of a {@link FactRow}. */
export const FACT_COLUMNS = "facts.position, log, type, time, namespace, key, settles, previous, data, facts.checksum";

/** A row of the `facts` table, as an array: node:sqlite makes those much faster than objects. */
export type FactRow = [
  position: number,
  log: string,
  type: string,
  time: number,
  namespace: string,
  key: string,
  settles: number,
  previous: number,
  data: string,
  checksum: number,
  network?: string,
];

/** A row of the `networks` table. */
export interface NetworkRow {
  number: number;
  id: string;
  epoch: number;
  owner: string | null;
  position: number;
  updated: number | null;
  status: string;
  scope: string | null;
  wakeAt: number | null;
  detail: string;
  checksum: number | null;
}

/** A row of the `inbox` table. */
export type CommandRow = [id: string, data: string, checksum: number];

/** Node 22 cuts a text off at a NUL, so such a row would read as damaged ever after. JSON holds none. */
export function refuseNul(...names: (string | undefined)[]): void {
  const name = names.find((each) => each?.includes("\0"));
  if (name) throw new DataNetError("invalid-name", `${JSON.stringify(name)} holds a NUL character. Leave that out.`);
}

/** A batch with its JSON as text. This can throw, so it is done before anything is written. */
export function encodeBatch(batch: Batch): Omit<Batch, "facts"> & { facts: Fact<string>[]; detail: string } {
  refuseNul(batch.summary.status, batch.summary.scope);
  for (const { log, type, namespace, key } of batch.facts) refuseNul(log, type, namespace, key);
  const facts = batch.facts.map((fact) => ({ ...fact, data: JSON.stringify(fact.data ?? null) }));
  return { ...batch, facts, detail: JSON.stringify(batch.summary.detail) };
}

/** The row of a fact. `previous` is the position of the fact before it in its log, or 0. */
export function factRow(network: string, fact: Fact<string>, previous: number): FactRow {
  const { position, log, type, time, namespace, key, settles, data } = fact;
  const flag = settles ? 1 : 0;
  const sum = checksum([network, position, log, type, time, namespace, key, flag, previous], data);
  return [position, log, type, time, namespace, key, flag, previous, data, sum];
}

/** The fact that a row holds. */
export function toFact(network: string, row: FactRow): Fact {
  const [position, log, type, time, namespace, key, settles, previous, data, sum] = row;
  if (sum !== checksum([network, position, log, type, time, namespace, key, settles, previous], data))
    throw new Damage(`fact ${position} of "${network}" has changed`);
  return { position, log, type, time, namespace, key, settles: settles === 1, data: JSON.parse(data) };
}

/** The row of a command. */
export function commandRow(network: string, { id, data }: Command): CommandRow {
  const text = JSON.stringify(data);
  return [id, text, checksum([network, id], text)];
}

/** The command that a row holds. */
export function toCommand(network: string, [id, data, sum]: CommandRow): Command {
  if (sum !== checksum([network, id], data)) throw new Damage(`a command for "${network}" has changed`);
  return { id, data: JSON.parse(data) };
}

/** The checksum of what a commit writes to a network's row. */
export const networkChecksum = ({ number, id, position, updated, status, scope, wakeAt, detail }: NetworkRow) =>
  checksum([number, id, position, updated, status, scope, wakeAt], detail);

/** Throws unless the row is as its last commit left it. */
export function checkNetwork(row: NetworkRow): void {
  if (row.position !== 0 && row.checksum !== networkChecksum(row))
    throw new Damage(`the entry of "${row.id}" has changed`);
}

/** What a row says of its network. */
export function toInfo(row: NetworkRow, owned: boolean): NetworkInfo {
  checkNetwork(row);
  const { id, position, updated, status, scope, wakeAt, detail } = row;
  const summary = { status, scope: scope ?? undefined, wakeAt: wakeAt ?? undefined, detail: JSON.parse(detail) };
  return { ...summary, id, position, updated: updated as number, owned };
}
