import { Json } from "@datanet/effect";
import * as z from "zod";

/** In characters: several times the largest context of any model. */
const LONGEST_MESSAGE = 16_000_000;
const DEEPEST_JSON = 100;

/** The id of a network, a node or a run. */
export const Id = z
  .string()
  .min(1)
  .max(200)
  .regex(/^[^\p{Cc}\p{Cs}]*$/u, "holds a control character");

/** A message to an agent. */
export const Text = z.string().max(LONGEST_MESSAGE).regex(/\S/, "is empty");

/** Whether objects and lists go deeper than we walk. A circular value does. */
export function nestsTooDeep(value: unknown, left = DEEPEST_JSON): boolean {
  if (typeof value !== "object" || value === null) return false;
  return left === 0 || Object.values(value).some((child) => nestsTooDeep(child, left - 1));
}

/** A value from a program, as it will read back from the log. */
export const StoredJson: z.ZodType<Json> = z
  .custom((value) => !nestsTooDeep(value), `is circular, or nests more than ${DEEPEST_JSON} deep`)
  .pipe(Json);

/** A schema for a function, of which only that much can be checked. */
export const Callback = z.custom((value) => typeof value === "function", "expected a function");

/** A schema for a zod schema. */
export const Schema = z.custom<z.ZodType>((value) => value instanceof z.ZodType, "expected a zod 4 schema");
