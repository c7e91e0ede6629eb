import * as z from "zod";

/** A value that reads back from a log exactly as it was written. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** The schema of {@link Json}. */
export const Json: z.ZodType<Json> = z.json();

/** About how long a value's JSON text is, without making that text. */
export function jsonLength(value: unknown): number {
  if (typeof value === "string") return value.length + 2;
  if (typeof value !== "object" || value === null) return 4;
  let length = 1;
  if (Array.isArray(value)) for (const item of value) length += jsonLength(item) + 1;
  else for (const field in value) length += field.length + jsonLength(value[field as never]) + 4;
  return length;
}

/** A copy of a JSON value. It shares the strings, and is many times faster than `structuredClone`. */
export function copyJson<Value>(value: Value): Value {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copyJson) as Value;
  const copy: Record<string, unknown> = { ...(value as object) };
  for (const field in copy) if (typeof copy[field] === "object") copy[field] = copyJson(copy[field]);
  return copy as Value;
}

/** Whether a value is an object, and neither `null` nor a list. */
export const isObject = <Value>(value: Value): value is Exclude<Value, unknown[]> & object =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const DEEPEST = 64;

/** Whether a value reads back from a log as it is: plain, not nested without end, and with no number that overflowed. */
export function isStorable(value: unknown, depth = 0): value is Json {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return true;
  if (typeof value !== "object") return Number.isFinite(value);
  if (depth >= DEEPEST) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (!isStorable(item, depth + 1)) return false;
    return true;
  }
  for (const field in value) if (!isStorable(value[field as never], depth + 1)) return false;
  return Object.getPrototypeOf(value) === Object.prototype;
}
