import { statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, test } from "vitest";
import { fact, write } from "../../src/testing/store-contract/fixture.ts";
import { open, storePath } from "./files.ts";

const TURNS = ["s", "s", "t", "s", "s", "t", "t"];

test.for(["DELETE FROM segments", "UPDATE segments SET log = 'u'", "UPDATE segments SET previous = previous + 9"])(
  "a session is not read short after: %s",
  async (damage) => {
    const path = storePath();
    const store = open(path);
    for (const id of TURNS.keys())
      for (const [index, log] of TURNS.entries()) await write(store, `${id}`, [fact(index + 1, { log })]);
    const db = new DatabaseSync(path);
    db.exec(`${damage} WHERE last = (SELECT id + 1 FROM networks WHERE number = network)`);
    db.close();
    for (const [index, log] of TURNS.entries())
      await expect(store.read(`${index}`, { log })).rejects.toMatchObject({ code: "store-corrupt" });
  },
);

test.for([100, 130, 170, 260])("a large commit of %i-character facts fills the file's pages", async (length) => {
  const path = storePath();
  const store = open(path);
  const facts = Array.from({ length: 10_000 }, (_, index) => fact(index + 1, { data: "x".repeat(length) }));
  await write(store, "a", facts);
  await store.close();
  expect(statSync(path).size).toBeLessThan(facts.length * (length + 36) * 1.2);
});
