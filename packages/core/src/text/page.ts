/** What suits one tool result. */
const PAGE_CHARACTERS = 20_000;

/** About `length` characters of a text from `offset`, and where the next page starts if there is one. */
export function pageOf(
  whole: string,
  offset: number,
  length = PAGE_CHARACTERS,
): { text: string; next: number | undefined } {
  // A page never ends between the two halves of a character.
  const end = offset + length + ((whole.codePointAt(offset + length - 1) ?? 0) > 0xffff ? 1 : 0);
  return { text: whole.slice(offset, end), next: end < whole.length ? end : undefined };
}
