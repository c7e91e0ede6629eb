import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pnpm } from "../launch/prepare.mjs";
import { root, runTool, say } from "../launch/tools.mjs";

const LEFT_OUT = ["node_modules", ".data", ".datanet", ".git", ".tools", ".turbo"];

/** Goes through a release of the built packages in a temporary copy, and publishes nothing. */
export function rehearseRelease() {
  const copy = mkdtempSync(join(tmpdir(), "datanet-release-"));
  process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
  cpSync(root, copy, { recursive: true, filter: (path) => path === root || !LEFT_OUT.includes(basename(path)) });
  const run = (...args) => runTool([...pnpm, "--dir", copy, ...args]);
  run("install", "--frozen-lockfile");
  run("exec", "changeset", "version");
  // With --force it does not ask the registry which versions are there.
  run("--recursive", "publish", "--dry-run", "--force", "--no-git-checks");
  say("The release would work. Nothing was published, and this folder is unchanged.");
}
