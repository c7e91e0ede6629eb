import { readFileSync, statSync } from "node:fs";
import { DataNetError, messageOf } from "@datanet/effect";

const LARGEST_BYTES = 4_000_000;

/** How to read a file that a person wrote. */
export interface ReadOptions {
  /** The code of the error for a file that is refused. */
  code?: string;
  /** 4 MB by default. */
  maxBytes?: number;
}

/** A file's text as it was typed, with the encoding that its byte-order mark names. */
export function decodeFile(file: string, { code = "invalid-config", maxBytes = LARGEST_BYTES }: ReadOptions = {}) {
  const refuse = (reason: string, cause?: unknown) => new DataNetError(code, `${file}: ${reason}`, { cause });
  let bytes: Buffer;
  try {
    // Checked before opening, because a pipe would block and a device may never end.
    const stats = statSync(file);
    if (!stats.isFile()) throw new Error("it is not a regular file.");
    if (stats.size > maxBytes) throw new Error(`it has ${stats.size} bytes, and the limit is ${maxBytes}.`);
    bytes = readFileSync(file);
  } catch (cause) {
    throw refuse((cause as { code?: string }).code === "ENOENT" ? "there is no such file." : messageOf(cause), cause);
  }
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.toString("hex", 0, 2)] ?? "utf-8";
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch (cause) {
    throw refuse(`it is not valid ${encoding.toUpperCase()}. Save it as UTF-8.`, cause);
  }
  if (text.includes("\0")) throw refuse("it is binary, UTF-32, or UTF-16 with no byte-order mark. Save it as UTF-8.");
  return { text, encoding, marked: encoding !== "utf-8" || bytes.toString("hex", 0, 3) === "efbbbf" };
}

/** A file of UTF-8 or UTF-16 text, with LF line ends. */
export const readTextFile = (file: string, options?: ReadOptions): string =>
  decodeFile(file, options).text.replace(/\r\n?/g, "\n");
