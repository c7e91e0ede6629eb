/** This much of a key in a row is no coincidence. */
const TELLING = 8;
/** A shorter key is a placeholder, whose parts are ordinary words. */
const SHORTEST_KEY = 16;
const WORD = /[\w+/=%\\.~*…•-]+/g;
const MASK = /[*…•]+|\.{3,}|x{4,}/i;

/** The text without the words that show a part of a key: endpoints echo one cut short, escaped or masked in the middle. */
export function withoutKeyParts(text: string, secrets: readonly string[]): string {
  const keys = secrets.filter(({ length }) => length >= SHORTEST_KEY);
  return text.replace(WORD, (word) => (keys.some((key) => showsPartOf(word, key)) ? "[redacted]" : word));
}

function showsPartOf(word: string, key: string): boolean {
  for (let at = 0; at + TELLING <= word.length; at++) if (key.includes(word.slice(at, at + TELLING))) return true;
  const [start = "", end] = word.replace(/(?<!\.)\.$/, "").split(MASK);
  return end !== undefined && (start + end).length > 3 && key.startsWith(start) && key.endsWith(end);
}
