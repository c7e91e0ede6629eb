import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The line that is wrong, and what it should be. */
export const BUG = { old: "[...numbers].sort()", new: "[...numbers].sort((a, b) => a - b)" };

/** What the agent adds to the changelog, with a command that would add it twice if it ran twice. */
export const NOTE = "- Sort by value in median()";

// The files are strings so that they travel in the bundle, and no test runner or linter takes them for ours.
const FILES = {
  "package.json": `{ "name": "stats", "private": true, "type": "module" }\n`,
  "CHANGELOG.md": "# Changes\n\n- Add median()\n",
  "median.js": `export function median(numbers) {
  const sorted = ${BUG.old};
  const middle = Math.floor(sorted.length / 2);
  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
}
`,
  "median.test.js": `import assert from "node:assert/strict";
import test from "node:test";
import { median } from "./median.js";

test("takes the mean of two middle values", () => assert.equal(median([4, 1, 3, 2]), 2.5));
test("orders numbers of any length", () => assert.equal(median([10, 9, 100]), 10));
`,
};

/** A temporary folder, and the project inside it. */
export interface SampleFolder {
  root: string;
  project: string;
}

/** Writes a small project with one failing test into a new temporary folder. */
export function copySample(): SampleFolder {
  const root = mkdtempSync(join(tmpdir(), "datanet-demo-"));
  const project = join(root, "stats");
  mkdirSync(project);
  for (const [name, content] of Object.entries(FILES)) writeFileSync(join(project, name), content);
  return { root, project };
}
