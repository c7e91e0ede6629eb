import { statusOf } from "@datanet/core/internal";
import type { NetworkInfo } from "@datanet/effect";
import stringWidth from "string-width";
import type { StoreOptions } from "../options.ts";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { err, out } from "../output/print.ts";
import { statusStyle } from "../output/report.ts";
import { withStore } from "../store/stored.ts";

const AGES = [
  [86_400_000, "d"],
  [3_600_000, "h"],
  [60_000, "m"],
] as const;

/** `datanet ls` */
export default function ls({ limit = 200, ...options }: StoreOptions & { limit?: number }): Promise<number> {
  return withStore(options, async ({ store, location }) => {
    const found = await store.list({ limit: limit + 1 });
    const rows = found.slice(0, limit).map(rowOf);
    if (options.json) out.json(rows);
    else if (rows.length > 0) printTable(rows);
    else err.line(`There are no conversations in ${location.path}.`);
    if (found.length > limit) err.line(`These are the newest ${limit}. For more, give a higher --limit.`);
    return EXIT.completed;
  });
}

function rowOf(info: NetworkInfo) {
  const { title = "", usage } = Object(info.detail);
  return { id: info.id, status: statusOf(info), updated: new Date(info.updated), title: String(title), usage };
}

function printTable(rows: ReturnType<typeof rowOf>[]): void {
  const idWidth = rows.reduce((widest, { id }) => Math.max(widest, stringWidth(oneLine(id, 200))), 2) + 2;
  const room = Math.max(10, out.width(200) - idWidth - 22);
  out.line(["dim", `${padded("ID", idWidth)}${padded("STATUS", 13)}${padded("UPDATED", 9)}TASK`]);
  out.lines(
    rows.map(({ id, status, updated, title }) => [
      padded(oneLine(id, 200), idWidth),
      [statusStyle(status), padded(oneLine(status, 12), 13)],
      padded(ago(updated), 9),
      oneLine(title, room),
    ]),
  );
}

function ago(time: Date): string {
  const age = Date.now() - time.getTime();
  const [size, unit] = AGES.find(([size]) => age >= size) ?? [];
  return size ? `${Math.floor(age / size)}${unit} ago` : "now";
}
