import { Readable } from "node:stream";
import { CsvError, parse } from "csv-parse";
import { unreadable } from "../../tables/locate.ts";
import type { Layout } from "./layout.ts";
import { shown } from "./settings.ts";

/** A row of data, as wide as the header. */
export interface Row {
  number: number;
  cells: string[];
  /** It had fewer cells than the header. */
  isShort: boolean;
}

/** How a spreadsheet is told to keep a cell as text. */
const AS_TEXT = /^="(.*)"$/;

/** The rows below the header, a batch at a time, without those that are empty or repeat the header. */
export async function* rowsOf(text: AsyncIterable<string>, layout: Layout, path: string): AsyncGenerator<Row[]> {
  const { options, header } = layout;
  const parser = Readable.from(text).compose(parse(options));
  let number = layout.firstRow - 1;
  let batch: Row[] = [];
  let size = 0;
  try {
    for await (const record of parser as AsyncIterable<string[]>) {
      number++;
      const cells = header.map((_, index) => (record[index] ?? "").trim().replace(AS_TEXT, "$1"));
      const extra = record.slice(header.length).find(Boolean);
      if (extra !== undefined) {
        const advice = `Quote cells that hold ${shown(options.delimiter)}, or set "delimiter" or "header".`;
        throw unreadable(
          path,
          `has more cells in row ${number} than its header has, such as ${shown(extra)}. ${advice}`,
        );
      }
      if (!cells.some(Boolean) || cells.every((cell, index) => cell === header[index])) continue;
      batch.push({ number, cells, isShort: record.length < header.length });
      for (const cell of cells) size += cell.length + 8;
      if (size < 2 ** 18) continue;
      yield batch;
      [batch, size] = [[], 0];
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const advice = "A cell that holds a quote must be in quotes, with its own quotes doubled.";
    throw unreadable(
      path,
      `is not valid CSV: ${shown(error.message.split(":")[0] ?? "")} by line ${error.lines}. ${advice}`,
    );
  }
  yield batch;
}
