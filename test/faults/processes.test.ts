import { readFileSync } from "node:fs";
import { join } from "node:path";
import { sqliteStore } from "datanet";
import { expect, onTestFinished, test } from "vitest";
import { runChild, scratch } from "./child.ts";

test("processes that race for the same tasks on a new store, and die in them, do each once and agree", async () => {
  const folder = scratch(onTestFinished);
  const [path, effects] = [join(folder, "store.db"), join(folder, "effects")];
  const worker = (dieAt) => runChild("worker.ts", [path, effects, dieAt]);
  // Three that each die in their third call cannot do ten tasks, so all of them do die.
  const doomed = await Promise.all(["3", "3", "3"].map(worker));
  expect(doomed.map(({ signal }) => signal)).toEqual(Array(3).fill("SIGKILL"));
  const survivors = await Promise.all(["never", "never"].map(worker));

  const tasks = Array.from({ length: 10 }, (_, task) => `task ${task}`);
  const answers = tasks.map((task) => `Done: ${task}`);
  expect(readFileSync(effects, "utf8").trim().split("\n")).toEqual(tasks);
  for (const { lines } of survivors) expect(lines).toEqual(answers);
  for (const { lines } of doomed) expect(lines).toEqual(answers.slice(0, lines.length));
  const store = sqliteStore(path);
  const results = (await store.read("shared")).filter(({ type }) => type === "call/settled");
  await store.close();
  expect([results.length, results.filter(({ data }) => data.error === "interrupted").length]).toEqual([10, 3]);
});
