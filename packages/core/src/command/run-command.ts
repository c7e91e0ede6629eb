import { DataNetError, messageOf } from "@datanet/effect";
import { redactedPieces } from "../secrets/redacted-pieces.ts";
import { boundedOutput } from "../text/clip.ts";
import { outlasts } from "./outlasts.ts";
import type { ProcessTree } from "./process-tree.ts";
import type { Sandbox } from "./sandbox.ts";

const DEFAULT_MAX_OUTPUT = 30_000;

/** How long output is still read once the tree is gone. Only a process that escaped the tree makes a call wait it out. */
const DRAIN_MS = 1000;

/** How a command ended. */
export interface CommandResult {
  /** Absent when a signal ended it. */
  exitCode: number | undefined;
  timedOut: boolean;
  /** Standard output and error in the order written, with the middle left out past `maxOutput` characters. */
  output: string;
}

/**
 * Runs a shell command, with no input and no keys in its environment. Its processes end with the command, the time
 * limit, the signal, or this process. On abort it rejects with the signal's reason, once they are gone.
 * `progress` gets the output as it comes. Keys are redacted from both.
 */
export async function runCommand(
  command: string,
  options: {
    cwd: string;
    timeoutMs: number;
    maxOutput?: number;
    signal?: AbortSignal;
    progress?: ((text: string) => void) | undefined;
    sandbox?: Sandbox | undefined;
  },
): Promise<CommandResult> {
  const { cwd, timeoutMs, maxOutput = DEFAULT_MAX_OUTPUT, signal, progress, sandbox } = options;
  if (process.platform === "win32") {
    const message = "Commands need a POSIX shell. On Windows, run under WSL, or give a function as the check.";
    throw new DataNetError("command-not-started", message);
  }
  const { startCommand } = await import("./process-tree.ts");
  signal?.throwIfAborted();
  const confinement = await sandbox?.(cwd);
  const { leader, end } = await startCommand(command, cwd, confinement).catch((cause) => {
    confinement?.release();
    const advice = "Check that the folder exists, and put a very long command in a script file.";
    throw new DataNetError("command-not-started", `Could not start the command (${messageOf(cause)}). ${advice}`, {
      cause,
    });
  });

  const output = boundedOutput(maxOutput);
  const pieces = redactedPieces((piece) => {
    output.add(piece);
    progress?.(piece);
  });
  leader.stdout?.setEncoding("utf8").on("data", pieces.add);
  const closed = new Promise((resolve) => leader.once("close", resolve));
  const exited = new Promise((resolve) => leader.once("exit", resolve));

  const timedOut = await outlasts(exited, timeoutMs, signal);
  await end();
  confinement?.release();
  await outlasts(closed, DRAIN_MS);
  leader.stdout?.destroy();
  pieces.end();
  signal?.throwIfAborted();
  return { exitCode: timedOut ? undefined : (leader.exitCode ?? undefined), timedOut, output: output.text() };
}

/**
 * Starts a program that is spoken to over its standard streams. `env` is all of its environment. Its processes end
 * with `end()` or with this process. It needs a POSIX system.
 */
export async function startProgram(
  program: readonly string[],
  options: { cwd: string; env: Record<string, string> },
): Promise<ProcessTree> {
  return (await import("./process-tree.ts")).startProgram(program, options);
}
