/** The stores that have their file open, with its real path. */
export const openStores = new Map<object, string>();

/**
 * The files and folders of every SQLite store that this process has open. Nothing else in it may open one: closing
 * such a file drops SQLite's locks on it.
 */
export const openStoreFiles = (): string[] =>
  [...new Set(openStores.values())].flatMap((path) =>
    ["", "-wal", "-shm", "-journal", "-owners"].map((end) => path + end),
  );
