const PAGE_CHARACTERS = 20_000;

/** As much of a text from `offset` as suits one tool result, and where the next page starts if there is one. */
export function pageOf(whole: string, offset: number): { text: string; next: number | undefined } {
  // A page never ends between the two halves of a character.
  const end = offset + PAGE_CHARACTERS + ((whole.codePointAt(offset + PAGE_CHARACTERS - 1) ?? 0) > 0xffff ? 1 : 0);
  return { text: whole.slice(offset, end), next: end < whole.length ? end : undefined };
}
