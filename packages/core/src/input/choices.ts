import { closest, distance } from "fastest-levenshtein";

const MOST_LISTED = 30;

/** A sentence for an unknown name: the valid ones, and the nearest if it is near. */
export function choices(name: string, valid: Iterable<string>): string {
  const names = [...valid];
  if (names.length === 0) return "There are none.";
  const wanted = name.slice(0, 100).toLowerCase();
  const nearest = closest(wanted, names);
  const hint =
    distance(wanted, nearest.toLowerCase()) <= Math.max(2, wanted.length / 3) ? ` Did you mean "${nearest}"?` : "";
  return `Choose from: ${names.slice(0, MOST_LISTED).join(", ")}${names.length > MOST_LISTED ? ", …" : "."}${hint}`;
}
