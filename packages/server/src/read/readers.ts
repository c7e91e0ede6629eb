import { Composition, Network, type NetworkState } from "@datanet/core";
import { unknownId } from "@datanet/core/internal";
import type { NetworkInfo, Store } from "@datanet/effect";
import { Tracks } from "./tracks.ts";

/** A stored network as it is now, with no tools. */
export interface Reading {
  info: NetworkInfo;
  state: NetworkState;
  /** The time of its first fact. */
  began: number;
  tracks: Tracks;
}

interface Reader {
  /** Tells it from a network that had its id before. */
  first: string;
  network: Promise<Network>;
  tracks: Tracks;
  facts: number;
}

/** How much is kept open between requests. One network that is larger by itself is still kept. */
export interface CacheBound {
  networks: number;
  facts: number;
}

/** Keeps the networks that were read last, so that reading one again folds only what is new. They never write. */
export class Readers {
  readonly #store: Store;
  readonly #bound: CacheBound;
  /** Least recently used first. */
  readonly #open = new Map<string, Reader>();

  constructor(store: Store, bound: CacheBound) {
    this.#store = store;
    this.#bound = bound;
  }

  async read(info: NetworkInfo): Promise<Reading> {
    const { id } = info;
    const store = this.#store;
    const [created] = await store.read(id, { limit: 1 });
    if (!created) throw unknownId(id);
    const reader = this.#readerOf(info, JSON.stringify(created));
    const forget = (error: unknown) => {
      if (this.#open.get(id) === reader) this.#open.delete(id);
      throw error;
    };
    const state = await reader.network.then((network) => network.state()).catch(forget);
    if (state.header.scope !== info.scope) throw unknownId(id);
    return { info, state, began: created.time, tracks: reader.tracks };
  }

  #newReader(id: string, first: string): Reader {
    const store = this.#store;
    const tracks = new Tracks(store, id);
    const network = Composition.mount([tracks.capability]).then((composition) =>
      Network.open({ id, store, composition }),
    );
    return { first, network, tracks, facts: 0 };
  }

  /** A reader that only reads holds nothing but memory, so one that a request is still using is just let go of. */
  #readerOf({ id, position }: NetworkInfo, first: string): Reader {
    const known = this.#open.get(id);
    const reader = known?.first === first ? known : this.#newReader(id, first);
    reader.facts = position;
    this.#open.delete(id);
    this.#open.set(id, reader);
    let facts = this.#open.values().reduce((sum, each) => sum + each.facts, 0);
    for (const [oldest, each] of this.#open) {
      if (each === reader || (this.#open.size <= this.#bound.networks && facts <= this.#bound.facts)) break;
      this.#open.delete(oldest);
      facts -= each.facts;
    }
    return reader;
  }
}
