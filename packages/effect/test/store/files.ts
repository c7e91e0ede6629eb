import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sqliteStore } from "@datanet/effect";
import { onTestFinished } from "vitest";

/** The path of a store that does not exist yet, in a folder that lasts for one test. */
export function storePath(name = "store.db"): string {
  const folder = mkdtempSync(join(tmpdir(), "datanet-store-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** A SQLite store that is closed after the test. */
export function open(path: string) {
  const store = sqliteStore(path);
  onTestFinished(() => store.close());
  return store;
}
