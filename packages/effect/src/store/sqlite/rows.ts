import type { Fact } from "../../fact.ts";
import type { Batch, NetworkInfo } from "../store.ts";

/** The columns of a {@link FactRow}. */
export const FACT_COLUMNS = "facts.position, log, type, time, namespace, key, settles, data";

/** A row of the `facts` table, as an array: node:sqlite makes those much faster than objects. */
export type FactRow = [number, string, string, number, string, string, number, string, network?: string];

/** A row of the `networks` table. */
export interface NetworkRow {
  number: number;
  id: string;
  epoch: number;
  owner: string | null;
  position: number;
  updated: number;
  status: string;
  scope: string | null;
  wakeAt: number | null;
  detail: string;
}

/** A batch with its JSON as text. This can throw, so it is done before anything is written. */
export function encodeBatch(batch: Batch): Omit<Batch, "facts"> & { facts: Fact<string>[]; detail: string } {
  const facts = batch.facts.map((fact) => ({ ...fact, data: JSON.stringify(fact.data ?? null) }));
  return { ...batch, facts, detail: JSON.stringify(batch.summary.detail) };
}

/** The fact that a row holds. */
export function toFact([position, log, type, time, namespace, key, settles, data]: FactRow): Fact {
  return { position, log, type, time, namespace, key, settles: settles === 1, data: JSON.parse(data) };
}

/** What a row says of its network. */
export function toInfo(row: NetworkRow, owned: boolean): NetworkInfo {
  const { id, position, updated, status, scope, wakeAt, detail } = row;
  const summary = { status, scope: scope ?? undefined, wakeAt: wakeAt ?? undefined, detail: JSON.parse(detail) };
  return { ...summary, id, position, updated, owned };
}
