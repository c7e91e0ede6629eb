import { pageOf } from "@datanet/core";
import * as z from "zod";

/** Text of at most this many characters. The limit stays out of the JSON Schema, where local servers would unroll it. */
export const textUpTo = (length: number) =>
  z.string().refine((text) => text.length <= length, `is longer than ${length} characters`);

/** The same, and more than white space. */
export const wordsUpTo = (length: number) => textUpTo(length).refine((text) => text.trim(), "is empty");

/** The start of a text, on one line. */
export const gist = (text = "", length = 80) =>
  text
    .slice(0, length * 4)
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, length)
    .toWellFormed() + (text.length > length ? "…" : "");

/** One page of a long text, which says where the next one starts. */
export function paged(whole: string, offset = 0): string {
  const { text, next } = pageOf(whole, offset);
  return next === undefined ? text : `${text}\n[${whole.length} characters in all. Go on with offset ${next}.]`;
}
