import { unreadable } from "../../tables/locate.ts";
import { Column } from "./column.ts";
import { type Mark, readNumber } from "./number.ts";
import type { Row } from "./rows.ts";
import { type Settings, shown } from "./settings.ts";

const WORDS =
  "(?:grand |sub-?)?totals?|sum|totaal|totale|totalt|summa|suma|somme|(?:gesamt|zwischen)?summe|gesamt|insgesamt|итого|合计|合計|总计";
const TOTAL = new RegExp(`^(?:${WORDS}|.{1,60} total|total (?:général|general|geral)) ?:?$`, "i");
const MENTIONS_TOTAL = new RegExp(`^(?:${WORDS})(?!\\p{L})`, "iu");
/** The most rows at a file's end that may be a total and footnotes. */
const FOOT_ROWS = 12;

const labelOf = ({ cells }: Row) => cells.find(Boolean) ?? "";

/** Goes through a file's rows, to find each column's type and the rows that are not data. */
export class Survey {
  readonly columns: Column[];
  /** The numbers of the rows that are left out. */
  readonly dropped = new Set<number>();
  readonly notes: string[] = [];
  rows = 0;
  readonly #settings: Settings;
  readonly #foot: Row[] = [];
  #short: number | undefined;

  constructor(names: string[], settings: Settings) {
    this.columns = names.map((name) => new Column(name));
    this.#settings = settings;
  }

  add(row: Row): void {
    if (this.#foot.push(row) > FOOT_ROWS) this.#take(this.#foot.shift() as Row);
  }

  end(): void {
    const foot = this.#foot;
    const isNote = ({ cells }: Row) => cells.length > 1 && !cells.slice(1).some(Boolean) && !readNumber(cells[0] ?? "");
    const lastData = foot.findLastIndex((row) => !isNote(row));
    const [last, after] = [foot[lastData], foot[lastData + 1]];
    // Text under a table is a footnote if an empty row or a total sets it off.
    if (last && after && (after.number > last.number + 1 || TOTAL.test(labelOf(last))))
      for (const row of foot.splice(lastData + 1)) this.#drop(row, "a footnote");
    const final = foot.pop();
    for (const row of foot) this.#take(row);
    if (final) this.#takeLast(final);
    if (this.#short)
      this.notes.push(`Some rows, the first being row ${this.#short}, lack cells at the end: those are NULL.`);
  }

  /** Each column's decimal mark: by its own cells, the setting, or the other columns. Throws if that leaves a doubt. */
  marks(delimiter: string): Mark[] {
    const { path, decimal } = this.#settings;
    const numeric = this.columns.filter(({ isNumeric }) => isNumeric);
    const seen = ([".", ","] as const).filter((mark) => numeric.some(({ only }) => only[mark]));
    // One column of versions or lists must not settle it against what the delimiter suggests.
    const shared = seen.length === 1 && delimiter !== (seen[0] === "." ? ";" : ",") ? seen[0] : undefined;
    return this.columns.map(({ name, only, ambiguous, isNumeric }) => {
      const own = only["."] ? "." : only[","] ? "," : undefined;
      if (!isNumeric || !ambiguous) return own ?? ".";
      if (own && decimal !== "auto" && own !== decimal)
        throw unreadable(
          path,
          `has ${only[own]} of column ${shown(name)}, which does not fit "decimal": "${decimal}".`,
        );
      const mark = own ?? (decimal === "auto" ? shared : decimal);
      if (mark && !own && decimal === "auto")
        this.notes.push(`${ambiguous} is read with the decimal mark "${mark}", which other columns have.`);
      if (mark) return mark;
      const advice = 'Set "decimal" to "." or ",".';
      throw unreadable(
        path,
        `has ${ambiguous} of column ${shown(name)}, whose mark could be for decimals or for thousands. ${advice}`,
      );
    });
  }

  /** The last row is surely a total if it says so and adds up. With only one of the two, the user must say. */
  #takeLast(row: Row): void {
    const { totals } = this.#settings;
    const sums = this.columns.flatMap((column, index) => {
      const reading = readNumber(row.cells[index] ?? "");
      const isSum = (mark: Mark) =>
        column.sums[mark] !== 0 && Math.abs((reading?.[mark] ?? NaN) - column.sums[mark]) < 0.011;
      return reading ? isSum(".") || isSum(",") : [];
    });
    const isLabelled = MENTIONS_TOTAL.test(labelOf(row)) || TOTAL.test(labelOf(row));
    // Among very few rows, one is the sum of the others by chance.
    const addsUp = row.cells[0] ? this.rows > 2 && sums.every(Boolean) : this.rows > 1 && sums.includes(true);
    if (totals === "keep" || sums.length === 0 || !(isLabelled || addsUp)) this.#take(row);
    else if (totals === "drop" || (isLabelled && sums.includes(true))) this.#drop(row, "a total");
    else throw this.#doubt(row);
  }

  #take(row: Row): void {
    const { totals } = this.#settings;
    if (totals !== "keep" && TOTAL.test(labelOf(row)) && row.cells.some((cell) => readNumber(cell))) {
      if (totals === "auto") throw this.#doubt(row);
      this.#drop(row, "a total");
      return;
    }
    this.rows++;
    if (row.isShort) this.#short ??= row.number;
    for (const [index, column] of this.columns.entries()) column.add(row.cells[index] ?? "", row.number);
  }

  #drop(row: Row, what: string): void {
    const { size } = this.dropped.add(row.number);
    if (size <= 3) this.notes.push(`Row ${row.number} (${shown(labelOf(row))}) is left out as ${what}.`);
    else if (size === 4) this.notes.push("More such rows are left out.");
  }

  #doubt(row: Row) {
    const advice = 'Set "totals" to drop if such rows add up others, or to keep if they are data.';
    return unreadable(this.#settings.path, `may have a total in row ${row.number} (${shown(labelOf(row))}). ${advice}`);
  }
}
