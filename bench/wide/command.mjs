import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { withMock } from "../peers/with-mock.mjs";
import { ofFacts, ofNetworks } from "./inputs.mjs";

const BIN = join(import.meta.dirname, "../../packages/cli/dist/bin.js");

/** Runs the command on a copy of the store, from its process's start to its exit. It prints at least so many lines. */
function datanet({ given, dir }, args, lines) {
  const store = join(dir, "store");
  cpSync(given, store, { recursive: true });
  const { status, output } = spawnSync(
    process.execPath,
    ["--import", import.meta.resolve("./on-exit.mjs"), BIN, ...args],
    {
      cwd: dir,
      env: { ...process.env, DATANET_STORE: join(store, "store.db") },
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: Infinity,
    },
  );
  const [, printed, problems, figures] = output;
  assert.equal(status, 0, problems);
  assert.ok(printed.split("\n").length > lines, `it prints ${lines} lines or more`);
  return JSON.parse(figures);
}

export const workloads = {
  help: { ...ofNetworks, most: 1.5, run: (job) => datanet(job, ["--help"], 20) },
  run: {
    ...ofNetworks,
    most: 1.5,
    run: (job) =>
      withMock({ steps: 0 }, (url) => datanet(job, ["run", "Hello", "--model", "mock", "--base-url", url], 1)),
  },
  ls: { ...ofNetworks, run: (job) => datanet(job, ["ls", "--limit", String(job.size)], job.size) },
  prune: { ...ofNetworks, run: (job) => datanet(job, ["prune", "--older-than", "0d"], job.size) },
  show: { ...ofFacts, run: (job) => datanet(job, ["show", "long"], job.size / 10) },
  log: { ...ofFacts, run: (job) => datanet(job, ["log", "long"], job.size) },
};
