import { keyMayStartAt, redact } from "./secrets.ts";

/** Passes on a text that arrives in pieces, without its keys. An end that may be the start of one waits for the rest. */
export function redactedPieces(pass: (piece: string) => void): { add(piece: string): void; end(): void } {
  let held = "";
  return {
    add(piece) {
      const text = redact(held + piece);
      const cut = keyMayStartAt(text);
      held = text.slice(cut);
      if (cut > 0) pass(text.slice(0, cut));
    },
    end() {
      if (held) pass(held);
      held = "";
    },
  };
}
