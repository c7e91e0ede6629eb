import { messageOf } from "@datanet/core";
import { type Engine, quoted } from "../../tables/engine.ts";
import { type DataFile, stampOf, unreadable } from "../../tables/locate.ts";
import type { Column } from "./column.ts";
import { layoutOf, namesOf } from "./layout.ts";
import { readNumber } from "./number.ts";
import { rowsOf } from "./rows.ts";
import { type Settings, shown } from "./settings.ts";
import { Survey } from "./survey.ts";
import { encodingOf, textOf } from "./text.ts";

const SAMPLE_CHARACTERS = 2 ** 18;
const OTHER_FORMATS: [string, string][] = [
  ["PK\x03\x04", "a workbook or an archive. Save the sheet as CSV."],
  ["\xd0\xcf\x11\xe0", "an Excel workbook. Save the sheet as CSV."],
  ["\x1f\x8b", "compressed. Unpack it."],
  ["SQLite format 3", 'a SQLite database. Give it as a node of the kind "sqlite".'],
];

/** A file as it was loaded. */
export interface Table {
  name: string;
  rows: number;
  columns: Column[];
  /** What was left out or assumed. */
  notes: string[];
}

async function sampleOf(text: AsyncIterable<string>): Promise<string> {
  let sample = "";
  for await (const piece of text) {
    sample += piece;
    if (sample.length > SAMPLE_CHARACTERS) break;
  }
  return sample;
}

/** Reads a file into a table: once to learn its types, since the last row may change them, and once to store it. */
export async function loadTable(engine: Engine, name: string, file: DataFile, settings: Settings): Promise<Table> {
  const { path, absolute } = file;
  const head = await engine.head(absolute).catch((error) => {
    throw unreadable(path, `cannot be read: ${messageOf(error)}`);
  });
  const other = OTHER_FORMATS.find(([magic]) => head.startsWith(magic));
  if (other) throw unreadable(path, `is ${other[1]}`);
  const encoding = settings.encoding === "auto" ? await encodingOf(file, head) : settings.encoding;
  const layout = layoutOf(await sampleOf(textOf(file, encoding)), settings);
  const batches = () => rowsOf(textOf(file, encoding), layout, path);

  const survey = new Survey(namesOf(layout.header), settings);
  for await (const batch of batches()) {
    if (engine.isStopped) throw unreadable(path, "was closed while it was read. Try again.");
    for (const row of batch) survey.add(row);
  }
  survey.end();
  const marks = survey.marks(layout.options.delimiter);
  const kept = survey.columns.flatMap((column, index) =>
    column.isEmpty && !layout.header[index] ? [] : { column, index, mark: column.isNumeric && marks[index] },
  );
  const columns = kept.map(({ column }) => column);

  await engine.exec(
    `BEGIN; CREATE TABLE ${quoted(name)} (${columns.map((each) => `${quoted(each.name)} ${each.type}`)})`,
  );
  const sql = `INSERT INTO ${quoted(name)} VALUES (${columns.map(() => "?")})`;
  let storing: Promise<unknown> | undefined;
  for await (const batch of batches()) {
    const rows = batch
      .filter(({ number }) => !survey.dropped.has(number))
      .map(({ cells }) =>
        kept.map(({ index, mark }) => (mark ? (readNumber(cells[index] ?? "")?.[mark] ?? null) : cells[index] || null)),
      );
    await storing;
    storing = engine.ask({ op: "insert", sql, rows });
    // It is awaited after the next batch has been read.
    storing.catch(() => {});
  }
  await storing;
  await engine.exec("COMMIT");
  if (stampOf(absolute) !== file.stamp) throw unreadable(path, "changed while it was read. Try again.");

  const notes = [...survey.notes];
  if (layout.titles.length > 0)
    notes.unshift(`Left out above the header: ${layout.titles.slice(0, 5).map(shown).join(", ")}.`);
  if (encoding === "windows-1252" && settings.encoding === "auto")
    notes.push('It is not UTF-8, and was read as Windows-1252. If letters look wrong, the user must set "encoding".');
  return { name, rows: survey.rows, columns, notes };
}
