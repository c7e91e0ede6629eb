import { resolve } from "node:path";
import { DataNetError, type Store, sqliteStore } from "@datanet/core";

const shared = new Map<string, { store: Store; users: number }>();

/** A store, and how to let go of it. */
export interface StoreHandle {
  store: Store;
  release(): Promise<void>;
}

/** The file of the store: the given path, `DATANET_STORE`, or `.datanet/store.db` in the working directory. */
export function storePath(given?: string): string {
  const path = given || process.env.DATANET_STORE?.trim() || ".datanet/store.db";
  const scheme = /^([a-z][a-z0-9+.-]+):\/\//i.exec(path)?.[1];
  if (scheme)
    throw new DataNetError("invalid-config", `The store must be the path of a file, and not a ${scheme}:// URL.`);
  if (path === ":memory:") throw new DataNetError("invalid-config", 'Use memoryStore() in place of ":memory:".');
  return resolve(path);
}

/** Everyone in a process who names one file gets one store, so that their writes share commits. */
export function openStore(given: string | Store | undefined): StoreHandle {
  if (given !== undefined && typeof given !== "string") {
    if (typeof given?.own === "function") return { store: given, release: async () => {} };
    throw new DataNetError("invalid-config", "The store must be the path of a file, or a store such as memoryStore().");
  }
  const path = storePath(given);
  const entry = shared.get(path) ?? { store: sqliteStore(path), users: 0 };
  shared.set(path, entry);
  entry.users++;
  const release = async () => {
    if (--entry.users > 0) return;
    shared.delete(path);
    await entry.store.close();
  };
  return { store: entry.store, release };
}
