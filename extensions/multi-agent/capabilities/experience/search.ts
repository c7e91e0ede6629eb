import type { NetworkState, Scope } from "@datanet/core";
import type { DataOf } from "@datanet/effect";
import type MiniSearch from "minisearch";
import { lessonReviewed } from "./lessons.ts";

/** An accepted lesson, with where it came from. */
export type Served = DataOf<typeof lessonReviewed> & { key: string; network: string; time: number };

const UNSPACED =
  "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}ー\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const RUNS = new RegExp(`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\\p{L}\\p{M}\\p{N}])+`, "gu");

/** Words, and in scripts without spaces each pair of characters: a dictionary cuts a query and a text differently. */
function tokenize(text: string): string[] {
  const plain = text
    .normalize("NFKD")
    .replace(/(?<=\p{sc=Latin})\p{M}+/gu, "")
    .normalize("NFC");
  return [...plain.matchAll(RUNS)].flatMap(([word, unspaced]) => {
    const characters = [...(unspaced ?? "")];
    return unspaced ? characters.map((character, index) => character + (characters[index + 1] ?? "")) : word;
  });
}

interface Index {
  search: MiniSearch<Served>;
  served: Map<string, Served>;
}

const indexes = new WeakMap<NetworkState, Index>();

/** The accepted lessons of the scope that fit a query, best first. The index takes in only what has changed. */
export async function findLessons({ network, query }: Scope, text: string): Promise<Served[]> {
  const [{ default: Search }, verdicts] = await Promise.all([import("minisearch"), query(lessonReviewed)]);
  const now = new Map<string, Served>();
  for (const { network, fact } of verdicts) {
    const key = `${network}\n${fact.data.id}\n${fact.data.title}`;
    if (fact.data.accepted) now.set(key, { ...fact.data, key, network, time: fact.time });
    else now.delete(key);
  }
  const { search, served } = indexes.get(network) ?? {
    search: new Search<Served>({ idField: "key", fields: ["title", "problem", "solution"], tokenize }),
    served: new Map<string, Served>(),
  };
  for (const [key, lesson] of served) if (!now.has(key)) search.remove(lesson);
  for (const [key, lesson] of now) {
    if (served.has(key)) now.set(key, served.get(key) as Served);
    else search.add(lesson);
  }
  indexes.set(network, { search, served: now });
  const prefix = (term: string) => term.length > 3 || !/^[ -~]*$/.test(term);
  const found = search.search(text, { boost: { title: 2 }, prefix, fuzzy: (term) => term.length > 5 && 0.2 });
  return found.map(({ id }) => now.get(id) as Served);
}
