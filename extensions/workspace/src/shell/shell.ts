import { defineTool, runCommand, type Tool } from "@datanet/core";
import * as z from "zod";
import { matchCommand } from "./command-rule.ts";

const LONGEST_MS = 3_600_000;

/** The `shell` tool. */
export function shell(cwd: string, defaultTimeoutMs = 120_000): Tool {
  const longestMs = Math.max(LONGEST_MS, defaultTimeoutMs);
  return defineTool({
    name: "shell",
    description:
      "Run a bash command in the workspace root, with no input. Background processes end with it. " +
      `timeout: seconds, default ${defaultTimeoutMs / 1000}.`,
    input: z.object({ command: z.string(), timeout: z.number().positive().optional() }),
    effect: "once",
    approval: true,
    match: (pattern, { command }) => matchCommand(pattern, command),
    preview: ({ command }) => command,
    async run({ command, timeout }, { signal, progress }) {
      const timeoutMs = timeout ? Math.min(timeout * 1000, longestMs) : defaultTimeoutMs;
      const { output, exitCode, timedOut } = await runCommand(command, { cwd, timeoutMs, signal, progress });
      let ending = exitCode === undefined ? "Killed by a signal." : `Exit code ${exitCode}.`;
      if (timedOut) {
        const advice = timeoutMs < longestMs ? "Give a larger timeout if it needs longer." : "Split up the work.";
        ending = `Timed out after ${timeoutMs / 1000} seconds and was killed. ${advice}`;
      }
      return `${output}${output === "" || output.endsWith("\n") ? "" : "\n"}[${ending}]`;
    },
  });
}
