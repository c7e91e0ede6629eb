import type { Json } from "../json.ts";
import type { Store } from "./store.ts";

interface Watcher {
  listener(): void;
  onRelayed: ((data: Json) => void) | undefined;
}

/** Those in this process who watch a store's networks. */
export class Watchers {
  readonly #byNetwork = new Map<string, Set<Watcher>>();

  /** How many networks are watched. */
  get size(): number {
    return this.#byNetwork.size;
  }

  readonly watch: Store["watch"] = (network, listener, onRelayed) => {
    const watcher = { listener, onRelayed };
    const watchers = this.#byNetwork.getOrInsertComputed(network, () => new Set()).add(watcher);
    return () => {
      if (watchers.delete(watcher) && watchers.size === 0) this.#byNetwork.delete(network);
    };
  };

  readonly relay = (network: string, data: Json): void => {
    if (this.#byNetwork.size > 0) for (const { onRelayed } of this.#byNetwork.get(network) ?? []) onRelayed?.(data);
  };

  /** Tells a network's watchers to look, once the present task is done. */
  notify(network: string): void {
    if (this.#byNetwork.size > 0)
      for (const { listener } of this.#byNetwork.get(network) ?? []) queueMicrotask(listener);
  }

  notifyAll(): void {
    for (const network of this.#byNetwork.keys()) this.notify(network);
  }

  clear(): void {
    this.#byNetwork.clear();
  }
}
