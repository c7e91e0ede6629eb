import { resolve } from "node:path";
import { DataNetError, type Store, sqliteStore } from "@datanet/core";
import { variable } from "./environment.ts";
import { missingPackage } from "./missing-package.ts";

const DEFAULT_FILE = ".datanet/store.db";

const shared = new Map<string, { store: Store; name: string; users: number }>();

/** A store, and how to let go of it. */
export interface StoreHandle {
  store: Store;
  /** Its file, or its URL without the password. A store that was given as an object has none. */
  name?: string;
  release(): Promise<void>;
}

const named = (given: string | undefined) => given || variable("DATANET_STORE") || DEFAULT_FILE;
const isPostgres = (place: string) => /^\s*postgres(ql)?:/i.test(place);

/**
 * The file of the store: the given path, `DATANET_STORE`, or `.datanet/store.db` in the working directory. For a store
 * in PostgreSQL it is the last, so that what is kept beside a store has a place.
 */
export function storePath(given?: string): string {
  const path = named(given);
  if (isPostgres(path)) return resolve(DEFAULT_FILE);
  // Taken for a path, a URL in quotes or a connection string would put its password in a file's name.
  if (/:\/\/|(^|[\s;])(password|dbname|host)\s*=/i.test(path)) {
    const message = "The store must be the path of a file, or a URL that starts with postgres://.";
    throw new DataNetError("invalid-config", message);
  }
  if (path === ":memory:") throw new DataNetError("invalid-config", 'Use memoryStore() in place of ":memory:".');
  return resolve(path);
}

/** Opens a store by its path or URL. Everyone in a process who names one gets the same, so that their writes share commits. */
export async function openStore(given?: string | Store): Promise<StoreHandle> {
  if (given !== undefined && typeof given !== "string") {
    if (typeof given?.own === "function") return { store: given, release: async () => {} };
    const message = "The store must be the path of a file, a postgres:// URL, or a store such as memoryStore().";
    throw new DataNetError("invalid-config", message);
  }
  const cluster = isPostgres(named(given)) ? await loadCluster() : undefined;
  const place = cluster ? named(given) : storePath(given);
  let entry = shared.get(place);
  if (!entry) {
    const remote = cluster?.postgresStore(place);
    entry = { store: remote ?? sqliteStore(place), name: remote?.name ?? place, users: 0 };
    shared.set(place, entry);
  }
  const { store, name } = entry;
  entry.users++;
  const release = async () => {
    if (--entry.users > 0) return;
    shared.delete(place);
    await store.close();
  };
  return { store, name, release };
}

/** The name is a literal so that a bundle holds one core: a second would not know the URL's password as a secret. */
async function loadCluster() {
  try {
    return await import("@datanet/cluster");
  } catch (cause) {
    throw missingPackage("cluster-missing", "A postgres:// store", "cluster", cause);
  }
}
