import * as z from "zod";

function isEncoding(label: string): boolean {
  try {
    return label === "auto" || !!new TextDecoder(label);
  } catch {
    return false;
  }
}

/** The value of a `csv` node. What is left at `auto` is worked out from the file, or refused if that is ambiguous. */
export const Settings = z.strictObject({
  path: z.string().min(1).describe("The file, inside the workspace."),
  encoding: z
    .string()
    .refine(isEncoding, "is not a known encoding, such as utf-8, utf-16le, windows-1250 or shift_jis")
    .default("auto")
    .describe("Such as shift_jis. By default UTF-8, UTF-16 with a byte-order mark, or else Windows-1252."),
  delimiter: z
    .string()
    .regex(/^(auto|tab|[^"\r\n])$/, "must be one character, or tab")
    .default("auto")
    .describe("What separates cells: one character, or tab."),
  header: z
    .union([z.enum(["auto", "none"]), z.coerce.number().int().min(1).max(100)], "must be a row from 1 to 100, or none")
    .default("auto")
    .describe("The number of the row that names the columns, or none."),
  decimal: z.enum(["auto", ".", ","]).default("auto").describe("The decimal mark."),
  totals: z.enum(["auto", "keep", "drop"]).default("auto").describe("What to do with rows that look like totals."),
});
export type Settings = z.infer<typeof Settings>;

/** A cell, short and safe to show. */
export const shown = (text: string) => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
