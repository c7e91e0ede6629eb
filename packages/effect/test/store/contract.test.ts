import { memoryStore, sqliteStore } from "@datanet/effect";
import { storeContract } from "@datanet/effect/testing";
import { describe, test } from "vitest";
import { storePath } from "./files.ts";

describe.each([
  ["memoryStore", memoryStore],
  ["sqliteStore", () => sqliteStore(storePath())],
])("%s", (_, createStore) => {
  for (const { name, run } of storeContract) test(name, () => run(createStore));
});
