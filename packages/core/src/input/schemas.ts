import { Json } from "@datanet/effect";
import * as z from "zod";

/** In characters: several times the largest context of any model. */
const LONGEST_MESSAGE = 16_000_000;
/** In characters, about as its JSON text has them. */
const LARGEST_JSON = 16_000_000;
const DEEPEST_JSON = 100;
const LONGEST_ID = 200;

/** The id of a network, a node or a run. */
export const Id = z
  .string()
  .min(1)
  .max(LONGEST_ID)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "holds a control character");

/** Text that is more than white space. */
export const Filled = z.string().regex(/\S/, "is empty");

/** A message to an agent. */
export const Text = Filled.max(LONGEST_MESSAGE);

/** Whether objects and lists go deeper than we walk. A circular value does. */
export function nestsTooDeep(value: unknown, left = DEEPEST_JSON): boolean {
  if (typeof value !== "object" || value === null) return false;
  return left === 0 || Object.values(value).some((child) => nestsTooDeep(child, left - 1));
}

/** Which limit a value passes, if any. It stops there, since a value that shares its parts can be far larger than memory. */
export function excessOf(whole: unknown): string | undefined {
  let room = LARGEST_JSON;
  function walk(value: unknown, depth: number): string | undefined {
    const isLeaf = typeof value !== "object" || value === null;
    room -= isLeaf ? String(value).length + 1 : 2;
    if (room < 0) return `is larger than ${LARGEST_JSON} characters`;
    if (isLeaf) return undefined;
    if (depth === DEEPEST_JSON) return `is circular, or nests more than ${DEEPEST_JSON} deep`;
    for (const part of Array.isArray(value) ? value : Object.entries(value).flat()) {
      const excess = walk(part, depth + 1);
      if (excess) return excess;
    }
    return undefined;
  }
  return walk(whole, 0);
}

/** A value from a program, as it will read back from the log. */
export const StoredJson: z.ZodType<Json> = z
  .custom((value) => !excessOf(value), { error: ({ input }) => excessOf(input) })
  .pipe(Json);

/** A list whose length is checked before its items are, so that one far too long costs nothing. */
export function listOf<Item extends z.ZodType>(item: Item, most: number) {
  const short = (list: z.input<Item>[], context: z.RefinementCtx) => {
    if (Array.isArray(list) && list.length > most) context.addIssue(`has more than ${most} items`);
    return list;
  };
  return z.preprocess(short, z.array(item));
}

/** A schema for a function, of which only that much can be checked. */
export const Callback = z.custom((value) => typeof value === "function", "expected a function");

/** A schema for a zod schema. */
export const Schema = z.custom<z.ZodType>((value) => value instanceof z.ZodType, "expected a zod 4 schema");
