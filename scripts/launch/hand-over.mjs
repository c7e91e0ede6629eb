import { spawn } from "node:child_process";
import { constants } from "node:os";
import { isatty } from "node:tty";
import { fileURLToPath } from "node:url";
import { fail } from "./tools.mjs";

const tether = fileURLToPath(new URL("tether.mjs", import.meta.url));

/** Becomes `node ARGS`. Where Node cannot replace a process, it stands in for one: same streams, signals and end. */
export function handOver(node, args, cwd, env) {
  process.chdir(cwd);
  process.execve?.(node, [node, ...args], env);

  // A terminal signals its whole group, and the child must stay in that group for job control, so those signals are
  // not passed on. Elsewhere the child gets a group of its own and hears each signal from here alone.
  const onTerminal = [0, 1, 2].some(isatty);
  const child = spawn(node, [tether, ...args], { env, stdio: [0, 1, 2, "pipe"], detached: !onTerminal });
  for (const signal of ["SIGINT", "SIGQUIT", "SIGHUP", "SIGTERM"]) {
    process.on(signal, () => (!onTerminal || signal === "SIGTERM") && child.kill(signal));
  }
  child.on("error", (error) => fail(`Cannot run ${node} (${error.message}). Delete .tools/node and try again.`));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}
