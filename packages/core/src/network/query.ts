import type { Fact, FactType, Store } from "@datanet/effect";
import { networkCreated } from "./header.ts";
import type { NetworkState } from "./state.ts";

/** A fact, and the id of the network that it is in. */
export interface Found<Data> {
  network: string;
  fact: Fact<Data>;
}

/**
 * A capability's stored facts of one type in the networks of one scope. A network with no scope finds only its own,
 * since the others may be other users'. What a network only copied does not count.
 */
export async function queryScope<Data>(
  store: Store,
  type: FactType<Data>,
  capability: string,
  { id: asking, header: { scope } }: NetworkState,
): Promise<Found<Data>[]> {
  const all = await store.query(type.type, { namespace: `${capability}/`, scope: scope ?? null });
  const found = scope === undefined ? all.filter(({ network }) => network === asking) : all;
  const copied = new Map<string, number>();
  for (const network of new Set(found.map(({ network }) => network))) {
    const [first] = await store.read(network, { limit: 1 });
    copied.set(network, first && networkCreated.is(first) ? (first.data.copied ?? 0) : Infinity);
  }
  return found.filter(({ network, fact }) => fact.position > (copied.get(network) as number)) as Found<Data>[];
}
