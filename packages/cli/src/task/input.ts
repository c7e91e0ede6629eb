import { DataNetError } from "@datanet/core";
import { textOf } from "./text.ts";

const MOST_BYTES = 16_000_000;

const refuse = (message: string) => new DataNetError("invalid-input", message);

/** The task that was given as an argument, or else on standard input. */
export async function taskFrom(argument: string | undefined): Promise<string> {
  const task = argument ?? (process.stdin.isTTY ? "" : await readInput());
  if (task.trim()) return task;
  throw refuse("The task is empty. Give it as an argument, or on standard input.");
}

async function readInput(): Promise<string> {
  let text = "";
  let size = 0;
  for await (const piece of textOf(process.stdin, "Standard input")) {
    size += Buffer.byteLength(piece);
    if (size > MOST_BYTES) throw refuse("Standard input is over 16 MB. Put it in a file, and name that in the task.");
    text += piece;
  }
  return text.replaceAll("\r\n", "\n");
}
