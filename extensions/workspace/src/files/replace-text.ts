import { isAscii, isUtf8 } from "node:buffer";
import { DataNetError } from "@datanet/core";
import { checkSize } from "./change.ts";
import { withLf } from "./line-ends.ts";

const LINES_NAMED = 5;

/** One character for each byte, so that string methods work on bytes and never decode them. */
const asBytes = (text: string) => Buffer.from(text).toString("latin1");
const refuse = (message: string) => new DataNetError("edit-refused", message);

/** Replaces text, taking LF and CRLF as the same. Every byte outside the replaced text stays as it is. */
export function replaceText(before: Buffer, old: string, next: string, all: boolean): { after: Buffer; count: number } {
  if (old === "") throw refuse("old is empty. Give the text to replace, or use write_file for a whole file.");
  if (withLf(old) === withLf(next)) throw refuse("old and new are the same. Put the changed text in new.");
  if (!isAscii(Buffer.from(next)) && !isUtf8(before)) {
    throw refuse("The file is not UTF-8, so new must be ASCII. Edit around other characters, or use the shell.");
  }
  const original = before.toString("latin1");
  const text = withLf(original);
  const wanted = withLf(asBytes(old));
  const replacement = asBytes(next);

  const first = text.indexOf(wanted);
  if (first === -1) throw refuse(`old was not found. ${adviceOnMissing(before, old)}`);
  if (!all && text.includes(wanted, first + 1)) {
    const advice = "Add nearby lines to old until it is unique, or set all to true.";
    throw refuse(`old occurs more than once (at lines ${linesOf(text, wanted)}). ${advice}`);
  }
  const kept = text.split(wanted);
  const count = kept.length - 1;
  checkSize(text.length + count * (replacement.length - wanted.length));
  return { after: Buffer.from(splice(original, kept, wanted.length, replacement), "latin1"), count };
}

/** Joins the kept pieces as `original` spells them. Each replacement takes the line end of the line it starts on. */
function splice(original: string, kept: string[], gap: number, replacement: string): string {
  const lf = withLf(replacement);
  const crlf = lf.replaceAll("\n", "\r\n");
  const lastBreak = original.lastIndexOf("\n");
  let at = 0;
  let nextBreak = -1;
  const take = (length: number) => {
    const from = at;
    for (let left = length; left > 0; left--) at += original[at] === "\r" && original[at + 1] === "\n" ? 2 : 1;
    return original.slice(from, at);
  };
  const pieces = kept.map((piece, index) => {
    if (index === 0) return take(piece.length);
    if (nextBreak < at) nextBreak = at > lastBreak ? lastBreak : original.indexOf("\n", at);
    take(gap);
    return (original[nextBreak - 1] === "\r" ? crlf : lf) + take(piece.length);
  });
  return pieces.join("");
}

function adviceOnMissing(before: Buffer, old: string): string {
  if (old.includes("\ufffd")) return "\ufffd stands for bytes that are not UTF-8: choose text on one side of it.";
  const squeeze = (text: string) => text.replace(/\s+/g, "");
  const nearly = squeeze(before.toString()).includes(squeeze(old));
  return `${nearly ? "The file has it with different whitespace. " : ""}Read the file again and copy the text exactly.`;
}

function linesOf(text: string, wanted: string): string {
  const lines: number[] = [];
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + 1)) {
    if (lines.length === LINES_NAMED) return `${lines.join(", ")} and more`;
    lines.push(text.slice(0, at).split("\n").length);
  }
  return lines.join(", ");
}
