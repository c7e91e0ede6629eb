import { DataNetError } from "@datanet/core";

const MOST_BYTES = 16_000_000;
const BYTE_ORDER_MARKS = new Map([
  ["fffe", "utf-16le"],
  ["feff", "utf-16be"],
]);

const refuse = (message: string) => new DataNetError("invalid-input", message);

/** The task that was given as an argument, or else on standard input. */
export async function taskFrom(argument: string | undefined): Promise<string> {
  const task = argument ?? (process.stdin.isTTY ? "" : decode(await readInput()));
  if (task.trim()) return task;
  throw refuse("The task is empty. Give it as an argument, or on standard input.");
}

async function readInput(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    size += chunk.length;
    if (size > MOST_BYTES) throw refuse("Standard input is over 16 MB. Put it in a file, and name that in the task.");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function decode(bytes: Buffer): string {
  const decoder = new TextDecoder(BYTE_ORDER_MARKS.get(bytes.toString("hex", 0, 2)) ?? "utf-8", { fatal: true });
  try {
    const text = decoder.decode(bytes);
    // UTF-16 with no mark passes for UTF-8 that is full of these.
    if (!text.includes("\0")) return text.replaceAll("\r\n", "\n");
  } catch {
    // Refused below.
  }
  throw refuse("Standard input is neither UTF-8 text nor UTF-16 with a byte-order mark. Save it as UTF-8.");
}
