import { spawnSync } from "node:child_process";
import { existsSync, writeSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/** The repository's folder. */
export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Tells the user, on standard error: standard output belongs to the command. */
export const say = (message) => writeSync(2, `datanet: ${message}\n`);

/** Says why, and exits. */
export function fail(message, code = 1) {
  say(message);
  process.exit(code);
}

/** Runs a program in the root, with its output on standard error unless told otherwise. Exits if it fails. */
export function runTool([program, ...args], env = process.env, stdio = ["ignore", 2, 2]) {
  const { status, signal, error } = spawnSync(program, args, { cwd: root, env, stdio });
  if (status === 0) return;
  fail(`"${[program, ...args].join(" ")}" failed (${error?.message ?? signal ?? `exit code ${status}`}).`, status ?? 1);
}

/** The environment of the development tools: the chosen Node first on PATH, and no telemetry. */
export const toolEnv = (node) => ({
  ...process.env,
  PATH: [dirname(node), join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
});

/** The path of a Node that can run DataNet: this one, or else one that it keeps in `.tools/node`. */
export function findNode() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  // Node 23 is older than 22.19 where `node:sqlite` is concerned.
  if (major >= 24 || (major === 22 && minor >= 19)) return process.execPath;

  const prefix = join(root, ".tools/node");
  const [fromConda, fromNpm] = [join(prefix, "bin/node"), join(prefix, "node_modules/node/bin/node")];
  const kept = [fromConda, fromNpm].find(existsSync);
  if (kept) return kept;

  const need = `Node ${process.versions.node} is too old, so installing Node 24 into .tools/node`;
  if (spawnSync("micromamba", ["--version"]).status === 0) {
    say(`${need}, from conda-forge.`);
    runTool(["micromamba", "create", "-qy", "-p", prefix, "--override-channels", "-c", "conda-forge", "nodejs=24"]);
    return fromConda;
  }
  say(`${need}, from npm's community-built "node" package.`);
  runTool(["npm", "install", "--prefix", prefix, "--loglevel=error", "--no-audit", "--no-fund", "node@24"]);
  return fromNpm;
}
