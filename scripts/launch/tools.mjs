import { spawnSync } from "node:child_process";
import { writeSync } from "node:fs";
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

// npm only warns about `engines`.
if (Number.parseInt(process.versions.node, 10) < 26)
  fail(`This needs Node 26 or later, and has ${process.version}.`, 2);

/** The environment of the development tools: this Node first on PATH, and no telemetry. */
const toolEnv = {
  ...process.env,
  PATH: [dirname(process.execPath), join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  DO_NOT_TRACK: "1",
};

/** Runs a program in the root, with its output on standard error unless told otherwise. Exits if it fails. */
export function runTool([program, ...args], { env, stdio = ["ignore", 2, 2] } = {}) {
  const { status, signal, error } = spawnSync(program, args, { cwd: root, env: { ...toolEnv, ...env }, stdio });
  if (status === 0) return;
  fail(`"${[program, ...args].join(" ")}" failed (${error?.message ?? signal ?? `exit code ${status}`}).`, status ?? 1);
}

/** Replaces this process with `node ARGS`, which then has its streams and its signals. */
export function handOver(args, cwd = root, env = toolEnv) {
  process.chdir(cwd);
  process.execve(process.execPath, [process.execPath, ...args], env);
}
