/** Keeps the first and last characters of a text that arrives in pieces, `limit` of them in all. */
export function boundedOutput(limit: number): { add(piece: string): void; text(): string } {
  const headLimit = Math.floor(limit / 2);
  const tailLimit = limit - headLimit;
  let head = "";
  let tail = "";
  let total = 0;
  return {
    add(piece) {
      total += piece.length;
      const room = headLimit - head.length;
      head += piece.slice(0, room);
      tail += piece.slice(room);
      tail = tail.slice(Math.max(0, tail.length - tailLimit));
    },
    text() {
      if (total <= limit) return head + tail;
      // Half of a surrogate pair is not valid text, and providers refuse a request that holds one.
      const start = head.replace(/[\ud800-\udbff]$/, "");
      const end = tail.replace(/^[\udc00-\udfff]/, "");
      return `${start}\n[${total - start.length - end.length} characters left out]\n${end}`;
    },
  };
}

/** The text with its middle left out, if it is longer than `length`. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const bounded = boundedOutput(length);
  bounded.add(text);
  return bounded.text().toWellFormed();
}
