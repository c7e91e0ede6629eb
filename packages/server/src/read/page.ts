import type { Fact, Store } from "@datanet/effect";

/** The most facts that one read of the store holds. */
const CHUNK = 500;

/** A page in one direction: the first `after` a position, or else the last, `before` one if that is given. */
export interface PageQuery {
  log?: string | undefined;
  after?: number | undefined;
  before?: number | undefined;
  limit: number;
}

/** A range of facts, a chunk at a time, with a turn for other work between chunks. */
export async function* chunksOf(
  store: Store,
  id: string,
  range: { log?: string | undefined; after: number; through: number },
): AsyncGenerator<Fact[], void> {
  for (let { after } = range; ;) {
    const facts = await store.read(id, { ...range, after, limit: CHUNK });
    yield facts;
    if (facts.length < CHUNK) return;
    after = (facts.at(-1) as Fact).position;
    await new Promise(setImmediate);
  }
}

/** A page of what `pick` makes of a network's facts up to `position`, oldest first. */
export async function readPage<Item>(
  store: Store,
  { id, position }: { id: string; position: number },
  { log, after, before = Infinity, limit }: PageQuery,
  pick: (fact: Fact) => Item | undefined,
): Promise<{ items: Item[]; more: boolean }> {
  const picked = (facts: Fact[]) => facts.map(pick).filter((item) => item !== undefined);
  let through = Math.min(position, before - 1);
  let items: Item[] = [];
  if (after !== undefined) {
    for await (const facts of chunksOf(store, id, { log, after, through }))
      if (items.push(...picked(facts)) > limit) break;
    return { items: items.slice(0, limit), more: items.length > limit };
  }
  // A store reads only forwards, so a window moves back. It widens where a log is sparse and narrows where it is dense.
  for (let width = limit + 1; through > 0 && items.length <= limit;) {
    const from = Math.max(0, through - width);
    const facts = await store.read(id, { log, after: from, through, limit: CHUNK + 1 });
    if (facts.length > CHUNK) width = Math.max(CHUNK, Math.floor(width / 4));
    else [items, through, width] = [[...picked(facts), ...items], from, facts.length < CHUNK / 2 ? width * 2 : width];
  }
  return { items: items.slice(-limit), more: items.length > limit };
}
