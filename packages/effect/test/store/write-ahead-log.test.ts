import { statSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../../src/store/sqlite/database.ts";
import { checkpointer } from "../../src/store/sqlite/write-ahead-log.ts";
import { open, storePath } from "./files.ts";

const MEGABYTE = 2 ** 20;

test("the log is copied into the database only while nobody else can write", () => {
  const path = storePath();
  const [db, other] = [openDatabase(path, true), new DatabaseSync(path)];
  onTestFinished(() => [db, other].forEach((each) => void each.close()));
  const checkpoint = checkpointer(db);
  db.exec(`INSERT INTO inbox VALUES ('a', 'b', zeroblob(${5 * MEGABYTE}), 0)`);
  other.exec("BEGIN IMMEDIATE");
  checkpoint(5 * MEGABYTE);
  expect(statSync(path).size).toBeLessThan(MEGABYTE);
  other.exec("ROLLBACK");
  checkpoint(0);
  expect(statSync(path).size).toBeGreaterThan(5 * MEGABYTE);
});

test("the log stays short while a store is written to", async () => {
  const path = storePath();
  const store = open(path);
  for (let id = 0; id < 12; id++) await store.post("a", { id: `${id}`, data: "x".repeat(MEGABYTE) });
  expect(statSync(`${path}-wal`).size).toBeLessThan(6 * MEGABYTE);
});
