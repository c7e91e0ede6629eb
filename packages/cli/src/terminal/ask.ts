import { createInterface } from "node:readline";
import { setImmediate, setTimeout as sleep } from "node:timers/promises";
import { err, type Span } from "../output/print.ts";

/** Long enough to read what the terminal already holds. */
const SETTLE_MS = 40;
const CTRL_C = 3;

/** Whether a person is there to see a question and answer it. */
export const canAsk = (): boolean => process.stdin.isTTY === true && process.stderr.isTTY === true;

/** While keys are read one by one, the terminal does not turn Ctrl-C into a signal. */
const interrupt = () => process.emit("SIGINT", "SIGINT");

/** Reads an answer. Lines that are pasted together are one. Gives nothing on Ctrl-D, or once `signal` has fired. */
export function ask(prompt: Span[], signal: AbortSignal, history: string[] = []): Promise<string | undefined> {
  if (signal.aborted || process.stdin.readableEnded) return Promise.resolve(undefined);
  const { stdin: input, stderr: output } = process;
  const reader = createInterface({ input, output, signal, history, prompt: err.render(...prompt) });
  const lines: string[] = [];
  let settling: NodeJS.Timeout | undefined;
  reader.prompt();
  return new Promise((resolve) => {
    // A paste that does not end in a line break leaves its last line open, to be finished by hand.
    const settle = () => reader.line === "" && reader.close();
    reader.on("line", (line) => {
      lines.push(line);
      reader.setPrompt("");
      clearTimeout(settling);
      settling = setTimeout(settle, SETTLE_MS);
    });
    reader.on("SIGINT", interrupt).on("error", () => reader.close());
    reader.on("close", () => {
      clearTimeout(settling);
      if (lines.length === 0) err.line();
      resolve(lines.length === 0 || signal.aborted ? undefined : lines.join("\n"));
    });
  });
}

/** Drops what was typed before a question was on the screen, so that it cannot answer it. */
export async function dropTypeahead(): Promise<void> {
  const drop = (keys: Buffer) => keys.includes(CTRL_C) && interrupt();
  process.stdin.setRawMode(true).on("data", drop).resume();
  await sleep(SETTLE_MS);
  // On a busy machine the timer can be due before the terminal has been read even once.
  await setImmediate();
  process.stdin.off("data", drop).pause().setRawMode(false);
}
