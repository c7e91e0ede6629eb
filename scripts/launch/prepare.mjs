import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestOf, packagesIn } from "./packages.mjs";
import { root, runTool, say } from "./tools.mjs";

const { packageManager } = manifestOf(".");
const withPnpm = ["npx", "-y", "--prefer-offline", "--loglevel=error", `--package=${packageManager}`, "--"];

/** The command that runs the pinned pnpm. */
export const pnpm = [...withPnpm, "pnpm"];

const packages = packagesIn("packages", "extensions", "apps");
const inEachPackage = (...names) => packages.flatMap((folder) => names.map((name) => join(folder, name)));
const manifests = ["package.json", "pnpm-lock.yaml", "pnpm-workspace.yaml", ...inEachPackage("package.json")];

/** A text that changes whenever a file at or under `path` does. It reads no file, so that it costs little. */
function stamp(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return `${path} ${stats?.size} ${stats?.mtimeMs}\n`;
  return stamps(readdirSync(join(root, path)).map((name) => join(path, name)));
}

const stamps = (paths) => paths.map(stamp).join("");

/** Does `work`, unless its inputs and outputs are as it last left them. */
function whenChanged(name, inputs, outputs, work) {
  const file = join(root, "node_modules", `.${name}-stamp`);
  // Taken first, so that an edit made during the work counts as a change.
  const before = stamps(inputs);
  if (existsSync(file) && readFileSync(file, "utf8") === before + stamps(outputs)) return;
  rmSync(file, { force: true });
  work();
  writeFileSync(file, before + stamps(outputs));
}

/** Installs the dependencies, if that is needed. */
export function install() {
  whenChanged("install", manifests, [], () => {
    say(`Installing dependencies with ${packageManager}.`);
    runTool([...pnpm, "install", "--frozen-lockfile"]);
  });
}

/** Installs and builds, if that is needed. */
export function build() {
  install();
  const settings = ["tsconfig.base.json", "tsconfig.json", "tsup.config.ts", "turbo.json"];
  const scripts = ["scripts/declarations.mjs", "scripts/imports.mjs"];
  const sources = inEachPackage("src", "capabilities", "tables", "vite.config.ts", "tsconfig.json");
  whenChanged("build", [...manifests, ...settings, ...scripts, ...sources], inEachPackage("dist", "studio"), () => {
    say("Building the packages.");
    // turbo runs each package's script through the pnpm on PATH.
    runTool([...withPnpm, "turbo", "run", "build", "--output-logs=errors-only"]);
    runTool([process.execPath, "scripts/declarations.mjs"]);
  });
}
