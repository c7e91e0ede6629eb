// The root's `prepare` script. To install from git, npm clones the repository, runs `npm install` in the clone, runs
// this twice, and keeps the root's `files`. So nothing of this is kept but `dist`, which gets the command with all its
// dependencies at their locked versions.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build, pnpm } from "../launch/prepare.mjs";
import { root, runTool } from "../launch/tools.mjs";

// pnpm runs it too, on each install in a clone, the one below included.
if (!process.env.npm_config_user_agent?.startsWith("pnpm/")) {
  const remove = (folder) => rmSync(join(root, folder), { recursive: true, force: true });
  // What npm has installed knows nothing of the workspace.
  if (existsSync(join(root, "node_modules/.package-lock.json"))) remove("node_modules");
  build();
  remove("dist");
  // npm leaves symbolic links out of a package, and can hang on hard ones.
  const noLinks = ["--config.node-linker=hoisted", "--config.package-import-method=copy"];
  runTool([...pnpm, "--filter=@datanet/cli", "deploy", "--prod", ...noLinks, "dist"]);
}
