import type { Location } from "../store/location.ts";
import { err } from "./print.ts";

/** A word as a POSIX shell needs it. */
export const quote = (word: string): string =>
  /^[\w@%+:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** A command line to paste, which starts as the user started this one and finds the same store. */
export function commandLine(location: Location | undefined, ...words: string[]): string {
  const store = location?.named && !location.isImplied ? ["--store", location.path] : [];
  return [process.env.DATANET_COMMAND?.trim() || "datanet", ...[...words, ...store].map(quote)].join(" ");
}

/** What to do about a conversation that a program started through the library. */
export const GO_ON_ELSEWHERE = "Go on with it in the program that started it.";

/** Prints what the user can do next, with each command on a line of its own. */
export function hint(purpose: string, ...commands: string[]): void {
  err.line(["dim", `${purpose}:`]);
  for (const command of commands) err.line("  ", ["cyan", command]);
}

/** Prints the command that goes on with a conversation, unless it is `foreign` and the command would be refused. */
export function hintToGoOn(purpose: string, command: string, foreign = false): void {
  if (foreign) err.line(["dim", GO_ON_ELSEWHERE]);
  else hint(purpose, command);
}
