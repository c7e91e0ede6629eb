import { redact } from "../secrets/secrets.ts";

/** Longer than any key. */
const LONGEST_HELD = 4096;

/** Passes on a text that arrives in pieces, without its keys. The last word waits, since it may be half of one. */
export function redactedPieces(pass: (piece: string) => void): { add(piece: string): void; end(): void } {
  let held = "";
  return {
    add(piece) {
      const text = redact(held + piece);
      let cut = Math.max(0, text.length - LONGEST_HELD);
      if ((text.codePointAt(cut - 1) ?? 0) > 0xffff) cut++;
      cut += Math.max(...[" ", "\t", "\r", "\n"].map((space) => text.slice(cut).lastIndexOf(space))) + 1;
      held = text.slice(cut);
      if (cut > 0) pass(text.slice(0, cut));
    },
    end() {
      if (held) pass(held);
    },
  };
}
