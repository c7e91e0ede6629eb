import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";

/** A folder that goes when the process exits. It is in the repository, since /tmp may be memory and never flush. */
export function scratch(name) {
  const parent = join(import.meta.dirname, "../../.data/bench");
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, `${name}-`));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  // Ctrl-C would otherwise skip the handler above.
  process.on("SIGINT", () => process.exit(130));
  return folder;
}

/** The size of a store with all its indexes, as it will be once its write-ahead log is folded in. */
export function storedBytes(path) {
  const db = new DatabaseSync(path, { readOnly: true });
  const { bytes } = db.prepare("SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size").get();
  db.close();
  return bytes;
}
