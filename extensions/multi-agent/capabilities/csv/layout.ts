import type { Options } from "csv-parse";
import { parse } from "csv-parse/sync";
import { unreadable } from "../../tables/locate.ts";
import { readNumber } from "./number.ts";
import { type Settings, shown } from "./settings.ts";

const SAMPLE_ROWS = 200;
const MOST_COLUMNS = 2000;

/** Where a file's table starts, and how to split it. */
export interface Layout {
  options: Options & { delimiter: string };
  /** The number of the first row of data, as a spreadsheet counts them. */
  firstRow: number;
  /** As the file has them. */
  header: string[];
  /** The rows above the header that are not empty. */
  titles: string[];
}

interface Row {
  cells: string[];
  number: number;
  /** The line on which it ends. */
  line: number;
}

const splitting = (delimiter: string) => ({
  delimiter,
  record_delimiter: ["\r\n", "\n", "\r"],
  relax_column_count: true,
  // Together these let a quote stand inside a bare cell, as in 5", and still refuse one that is left open.
  relax_quotes: true,
  trim: true,
  max_record_size: 2 ** 22,
});
const filled = ({ cells }: Row) => cells.filter(Boolean).length;
const numbers = ({ cells }: Row) => cells.filter((cell) => readNumber(cell));

/** The first rows that are not empty. The sample may end inside a cell, so a fault only ends the list. */
function rowsOf(sample: string, options: Options): { rows: Row[]; fault?: string } {
  const rows: Row[] = [];
  let number = 0;
  const on_record = (cells: string[], { lines }: { lines: number }) => {
    number++;
    if (cells.some(Boolean) && !(number === 1 && /^sep=/i.test(cells[0] ?? "")))
      rows.push({ cells, number, line: lines });
    return cells;
  };
  try {
    parse(sample, { ...options, to: SAMPLE_ROWS, on_record });
    return { rows };
  } catch (error) {
    return { rows, fault: `${(error as { code?: string }).code}` };
  }
}

/** How many rows a delimiter splits, and to break a tie how many evenly. It must split the first row, or most. */
function agreement(rows: Row[]): number {
  const groups = [...Map.groupBy(rows, ({ cells }) => cells.length)];
  const [width = 0, most = []] = groups.sort(([a, as], [b, bs]) => bs.length - as.length || b - a)[0] ?? [];
  return width > 1 || (rows[0]?.cells.length ?? 0) > 1
    ? rows.filter(({ cells }) => cells.length > 1).length + most.length / 1000
    : 0;
}

function delimiterOf(sample: string, { path, delimiter }: Settings): string {
  if (delimiter !== "auto") return delimiter === "tab" ? "\t" : delimiter;
  const declared = /^"?sep=([^"\r\n])/i.exec(sample)?.[1];
  if (declared) return declared;
  const [best, next] = [",", ";", "\t", "|"]
    .map((mark) => {
      const { rows } = rowsOf(sample, splitting(mark));
      return { mark, score: agreement(rows) };
    })
    .sort((a, b) => b.score - a.score);
  // A single column, whose commas are part of its cells.
  if (!best?.score) return "\x1f";
  if (best.score !== next?.score) return best.mark;
  throw unreadable(path, `splits equally well at ${shown(best.mark)} and ${shown(next.mark)}. Set "delimiter".`);
}

/** The first row that fills most columns. Titles above it fill few, or are set off from a fuller row by an empty one. */
function headerOf(rows: Row[], path: string): Row {
  const used = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, index) => (cell ? index : []))));
  const fullest = Math.min(used.size, Math.max(...rows.map(filled)));
  const wide = rows.filter((row) => filled(row) > fullest / 2);
  const advice = 'Set "header" to the number of the row that names the columns, or to none.';
  let header = wide[0] as Row;
  const firstData = wide.findIndex((row, index) => index > 0 && numbers(row).length > 0);
  const rival = wide.slice(1, Math.max(firstData, 1)).find((row) => filled(row) > filled(header));
  if (rival) {
    if (rows.some(({ number }) => number === rival.number - 1))
      throw unreadable(path, `could have its header in row ${header.number} or row ${rival.number}. ${advice}`);
    header = rival;
  }
  const figures = numbers(header);
  const areYears = figures.length > 1 && figures.every((cell) => /^(19|20)\d\d$/.test(cell));
  if (figures[0] === undefined || areYears) return header;
  throw unreadable(
    path,
    `has the number ${shown(figures[0])} in row ${header.number}, which would be its header. ${advice} If that row is split wrongly, set "delimiter".`,
  );
}

/** Works out a file's layout from its start. */
export function layoutOf(sample: string, settings: Settings): Layout {
  const { path } = settings;
  const options = splitting(delimiterOf(sample, settings));
  const { rows, fault } = rowsOf(sample, options);
  const [first] = rows;
  if (!first) throw unreadable(path, fault ? `has a first row that cannot be split (${fault}).` : "has no rows.");
  const width = Math.max(...rows.map(({ cells }) => cells.length));
  if (width > MOST_COLUMNS) throw unreadable(path, `has more than ${MOST_COLUMNS} columns.`);
  if (settings.header === "none") {
    const header = Array<string>(width).fill("");
    return { options: { ...options, from_line: first.number }, firstRow: first.number, header, titles: [] };
  }
  const header = settings.header === "auto" ? headerOf(rows, path) : rows.find((row) => row.number === settings.header);
  if (!header) throw unreadable(path, `has nothing in row ${settings.header}, which "header" names.`);
  return {
    options: { ...options, from_line: header.line + 1 },
    firstRow: header.number + 1,
    header: header.cells,
    titles: rows.slice(0, rows.indexOf(header)).map(({ cells }) => cells.filter(Boolean).join(" ")),
  };
}

/** A different name for each column, as SQL compares names. */
export function namesOf(header: string[]): string[] {
  const given = header.map((cell) => cell.replace(/\s+/g, " ").normalize());
  const reserved = new Set(given.map((name) => name.toLowerCase()));
  const taken = new Set<string>();
  return given.map((wanted, index) => {
    const base = wanted || `column_${index + 1}`;
    const isFree = (name: string) =>
      !taken.has(name.toLowerCase()) && (name === wanted || !reserved.has(name.toLowerCase()));
    let name = base;
    for (let copy = 2; !isFree(name); copy++) name = `${base}_${copy}`;
    taken.add(name.toLowerCase());
    return name;
  });
}
