/** A decimal mark. */
export type Mark = "." | ",";

/** A cell that is a number. It has a value under each decimal mark that it fits. */
export interface Reading extends Record<Mark, number | undefined> {
  /** A currency or a percent sign. */
  unit: string;
}

const UNIT = String.raw`(?:[A-Z]{1,2}\$|\p{Sc}|%|USD|EUR|GBP|CHF|JPY|CNY|INR|CAD|AUD|SEK|NOK|DKK|PLN|kr|zł|Kč)`;
const DRESSED = new RegExp(
  String.raw`^([-−+(]?)\s?(${UNIT}?)\s?([-−(]?)([\d.,](?:[\d.,'’\s]*\d)?(?:[eE][-+]?\d+)?)(\)?)\s?(${UNIT}?)(\)?)$`,
  "u",
);
/** Groups of three, or the Indian groups of two. */
const bare = (point: string, group: string) =>
  new RegExp(
    String.raw`^(?:(?:\d+|[1-9]\d{0,2}(?:[${group}'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}(?!,))(?:${point}\d+)?|${point}\d+)(?:[eE][-+]?\d+)?$`,
  );
const BARE = { ".": bare("\\.", ","), ",": bare(",", ".") };
const LONGEST = 60;

/** What spreadsheets and exports write where a number is missing. */
export const MISSING = /^(n\/?a|n\.a\.|null|none|nan|\\N|[-–—?]|#[A-Z/0!?]+)$/i;

/** Digits that a number would spoil: a leading zero, a telephone's plus, or more than a float holds. */
export const CODE = /^(0\d+|\+\d{8,}|-?\d{16,})$/;

/** A cell as a number, if it is one. */
export function readNumber(cell: string): Reading | undefined {
  if (cell.length > LONGEST) return undefined;
  if (/^-?\d+$/.test(cell)) return { ".": Number(cell), ",": Number(cell), unit: "" };
  // Wide digits become ordinary ones, and a ledger's trailing minus goes in front.
  const text = cell.replace(/[！-９]/g, (wide) => wide.normalize("NFKC")).replace(/^(.*\d)-$/, "-$1");
  const [, sign = "", before = "", inner = "", digits, close = "", after = "", last = ""] = DRESSED.exec(text) ?? [];
  if (digits === undefined || (sign && inner) || (before && after)) return undefined;
  if (close + last !== (sign + inner === "(" ? ")" : "")) return undefined;
  const under = (mark: Mark) => {
    if (!BARE[mark].test(digits) || (mark === "," && /,.*,/.test(digits))) return undefined;
    const value = Number(digits.replace(mark === "." ? /[,'’\s]/g : /[.'’\s]/g, "").replace(",", "."));
    return Number.isFinite(value) ? (["", "+"].includes(sign + inner) ? value : -value) : undefined;
  };
  const reading = { ".": under("."), ",": under(","), unit: before + after };
  return (reading["."] ?? reading[","]) === undefined ? undefined : reading;
}
