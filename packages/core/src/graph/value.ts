import { DataNetError, isObject, type Json } from "@datanet/effect";
import type { ValuePath } from "./facts.ts";

/** A copy of `whole` with `value` at `path`. The last step may add a key, or an item at the end of a list. */
export function withValueAt(whole: Json | undefined, path: ValuePath, value: Json, depth = 0): Json {
  const key = path[depth];
  if (key === undefined) return value;
  if (Array.isArray(whole) && typeof key === "number" && key <= whole.length) {
    return whole.toSpliced(key, 1, withValueAt(whole[key], path, value, depth + 1));
  }
  if (isObject(whole)) {
    return { ...whole, [key]: withValueAt(Object.hasOwn(whole, key) ? whole[key] : undefined, path, value, depth + 1) };
  }
  throw new DataNetError("invalid-change", `The value has no place ${JSON.stringify(path.slice(0, depth + 1))}.`);
}
