import { CODE, type Mark, MISSING, readNumber } from "./number.ts";
import { shown } from "./settings.ts";

const LOCAL_DATE =
  /^(\d{1,2}[./-]\d{1,2}[./-]\d{2,4}|\d{4}[./]\d{1,2}[./]\d|\d{1,2}[ -][a-z]{3,9}[ -]\d\d|[a-z]{3,9} \d{1,2}, \d{4})/i;
const ROUNDED_ID = /^\d[.,]\d{1,5}E\+(1[1-9]|2\d)$/;

/** What all the cells of a column show about its type. Each piece of evidence is the first cell that gave it. */
export class Column {
  readonly name: string;
  /** The sum of its numbers under each decimal mark. */
  readonly sums = { ".": 0, ",": 0 };
  /** A number that fits only this mark. */
  readonly only: Partial<Record<Mark, string>> = {};
  /** A number that fits both marks, with different values. */
  ambiguous: string | undefined;
  isEmpty = true;
  #numbers = 0;
  #texts = 0;
  #missing = 0;
  #isWhole = true;
  readonly #units = new Set<string>();
  readonly #first: Partial<Record<"text" | "code" | "missing" | "date" | "rounded", string>> = {};

  constructor(name: string) {
    this.name = name;
  }

  add(cell: string, row: number): void {
    if (cell === "") return;
    this.isEmpty = false;
    const at = () => `${shown(cell)} in row ${row}`;
    const reading = readNumber(cell);
    if (!reading) {
      if (MISSING.test(cell)) {
        if (this.#missing++ === 0) this.#first.missing = at();
      } else if (this.#texts++ === 0) this.#first.text = at();
      if (LOCAL_DATE.test(cell)) this.#first.date ??= at();
      return;
    }
    this.#numbers++;
    const { ".": point, ",": comma, unit } = reading;
    if (CODE.test(cell)) this.#first.code ??= at();
    if (ROUNDED_ID.test(cell)) this.#first.rounded ??= at();
    this.#units.add(unit);
    this.sums["."] += point ?? 0;
    this.sums[","] += comma ?? 0;
    if (comma === undefined) this.only["."] ??= at();
    else if (point === undefined) this.only[","] ??= at();
    else if (point !== comma) this.ambiguous ??= at();
    this.#isWhole &&= point === comma && Number.isSafeInteger(point);
  }

  /** Why a column that holds numbers cannot be one of numbers. */
  get #obstacle(): string | undefined {
    const { text, code } = this.#first;
    const units = [...this.#units];
    if (text) return `not all of it is numbers (${this.#texts} cells, such as ${text})`;
    if (code) return `it holds codes or long ids, such as ${code}`;
    if (this.only["."] && this.only[","]) return `it mixes decimal marks: ${this.only["."]} and ${this.only[","]}`;
    // A bare number may be in the currency of the rest, but 0.5 beside 50% is on another scale.
    const isMixed = units.filter(Boolean).length > 1 || (units.includes("%") && units.length > 1);
    return isMixed ? `it mixes units: ${units.map((unit) => unit || "none").join(", ")}` : undefined;
  }

  get isNumeric(): boolean {
    return this.#numbers > 0 && !this.#obstacle;
  }

  /** Whole numbers that were written as such stay integers. */
  get type(): "TEXT" | "INTEGER" | "REAL" {
    return !this.isNumeric ? "TEXT" : this.#isWhole ? "INTEGER" : "REAL";
  }

  /** What whoever uses the column must know. */
  get cautions(): string[] {
    const { missing, date, rounded } = this.#first;
    const [unit] = [...this.#units].filter(Boolean);
    const cautions = this.isNumeric
      ? [
          missing && `has NULL for ${this.#missing} cells such as ${missing}`,
          unit && `is in ${unit}`,
          rounded && `has ${rounded}, which may be an id that a spreadsheet has rounded`,
        ]
      : [
          this.#numbers > 0 && `is text, because ${this.#obstacle}. Sums and comparisons of it as numbers can be wrong`,
          date &&
            `has dates as text, such as ${date}. They do not sort by time: check which part is the day, and use substr()`,
        ];
    return cautions.flatMap((caution) => (caution ? `${shown(this.name)} ${caution}.` : []));
  }
}
