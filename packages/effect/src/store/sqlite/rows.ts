import { type Batch, type Command, type NetworkInfo, refuseNul } from "../store.ts";
import { checksum, Damage } from "./checksum.ts";
import { type Segment, segmentsOf } from "./segments.ts";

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
  waits: 1 | null;
  detail: string;
  lastLog: string | null;
  checksum: number | null;
}

/** A row of the `inbox` table. */
export type CommandRow = [id: string, data: string, checksum: number];

/** A batch with its JSON as text. This can throw, so it is done before anything is written. */
export function encodeBatch({
  facts,
  applied,
  summary,
  release,
}: Batch): Batch & { segments: Segment[]; detail: string } {
  refuseNul(summary.status, summary.scope);
  for (const { log, type, namespace } of facts) refuseNul(log, namespace && type, namespace);
  return { facts, applied, summary, release, segments: segmentsOf(facts), detail: JSON.stringify(summary.detail) };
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
export const networkChecksum = (row: Omit<NetworkRow, "epoch" | "owner" | "checksum">) =>
  checksum(
    [row.number, row.id, row.position, row.updated, row.status, row.scope, row.wakeAt, row.waits, row.lastLog],
    row.detail,
  );

/** Throws unless the row is as its last commit left it. */
export function checkNetwork(row: NetworkRow): void {
  if (row.position !== 0 && row.checksum !== networkChecksum(row))
    throw new Damage(`the entry of "${row.id}" has changed`);
}

/** What a row says of its network. */
export function toInfo(row: NetworkRow, owned: boolean): NetworkInfo {
  checkNetwork(row);
  const { id, position, updated, status, scope, wakeAt, waits, detail } = row;
  const summary = { status, scope: scope ?? undefined, wakeAt: wakeAt ?? undefined, detail: JSON.parse(detail) };
  return { ...summary, waits: waits ? true : undefined, id, position, updated: updated as number, owned };
}
