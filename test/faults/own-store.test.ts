import { writeFileSync } from "node:fs";
import { join } from "node:path";
import workspace from "@datanet/workspace";
import { createAgent, scriptedModel } from "datanet";
import { expect, onTestFinished, test } from "vitest";
import { scratch } from "./child.ts";

test("with nothing configured, the file tools leave alone a store inside the workspace, and only that", async () => {
  const dir = scratch(onTestFinished);
  writeFileSync(join(dir, "data.csv"), "a,b");
  const reads = ["data", "data-wal", "data-shm", "data.csv"].map((path) => ({ name: "read_file", input: { path } }));
  await using agent = await createAgent({
    store: join(dir, "data"),
    packs: [workspace],
    profile: { config: { workspace: { dir } } },
    model: scriptedModel([{ calls: [...reads, { name: "list_files", input: {} }] }, "Done."]),
  });
  await agent.run("Look around");
  const results = (await agent.messages()).filter(({ role }) => role === "tool").map(({ text }) => text.trim());
  expect(results).toEqual([
    ...Array(3).fill(expect.stringContaining("is private")),
    expect.stringContaining("a,b"),
    "data.csv",
  ]);
});
