import { constants } from "node:os";
import { EXIT } from "../output/exit.ts";

/** npm passes on a Ctrl-C that the terminal has sent here too, and the two are one. */
const ECHO_MS = 500;

/** Catches the signals that ask the process to end. The first is the result's `reason`; a second Ctrl-C exits. */
export function catchSignals(): AbortSignal {
  const controller = new AbortController();
  let firstAt = Infinity;
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(name, () => {
      if (name === "SIGINT" && performance.now() - firstAt > ECHO_MS) process.exit(EXIT.cancelled);
      firstAt = Math.min(firstAt, performance.now());
      controller.abort(name);
    });
  }
  return controller.signal;
}

/** The exit code by which a shell knows that this signal ended a process. */
export const exitCodeOf = ({ reason }: AbortSignal): number => 128 + constants.signals[reason as NodeJS.Signals];
