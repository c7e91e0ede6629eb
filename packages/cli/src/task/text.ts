import { DataNetError, messageOf } from "@datanet/core";

const LONGEST_LINE = 500_000_000;
const BYTE_ORDER_MARKS = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

/** A stream's text, piece by piece: UTF-8, or the UTF-16 that its byte-order mark names. */
export async function* textOf(stream: AsyncIterable<Buffer>, name: string): AsyncGenerator<string, void> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  try {
    for await (const chunk of stream) {
      decoder ??= new TextDecoder(BYTE_ORDER_MARKS.get(chunk.toString("hex", 0, 2)) ?? "utf-8", { fatal: true });
      const text = decoder.decode(chunk, { stream: true });
      // UTF-16 with no mark passes for UTF-8 that is full of these.
      if (text.includes("\0")) throw new TypeError("It holds NUL characters.");
      yield text;
    }
    if (decoder) yield decoder.decode();
  } catch (cause) {
    const problem =
      cause instanceof TypeError
        ? "is neither whole UTF-8 text nor UTF-16 with a byte-order mark. Save it as UTF-8."
        : `cannot be read (${messageOf(cause)}).`;
    throw new DataNetError("invalid-input", `${name} ${problem}`, { cause });
  }
}

/** The lines of a text. Unlike in `readline`, U+2028 ends none, since JSON may hold it in a string. */
export async function* linesOf(pieces: AsyncIterable<string>): AsyncGenerator<string, undefined> {
  let open = "";
  let afterReturn = false;
  for await (const piece of pieces) {
    const [first, ...others] = (afterReturn ? piece.replace(/^\n/, "") : piece).split(/\r\n?|\n/);
    afterReturn = piece.endsWith("\r");
    open += first;
    if (open.length > LONGEST_LINE) throw new DataNetError("invalid-input", "A line is longer than 500 MB.");
    for (const next of others) {
      yield open;
      open = next;
    }
  }
  yield open;
}
