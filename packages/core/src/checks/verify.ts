import { type Json, messageOf } from "@datanet/effect";
import * as z from "zod";
import type { AgentConfig } from "../agent/config.ts";
import { runCommand } from "../command/run-command.ts";
import { Callback } from "../input/schemas.ts";
import type { RunError } from "../run/facts.ts";
import { readOutput } from "./output.ts";

const CHECK_TIMEOUT_MS = 10 * 60_000;

/** What an agent has to show when it says that it is done. */
export interface Claim<Output = unknown> {
  text: string;
  output: Output;
  context: Json | undefined;
  signal: AbortSignal;
}

// biome-ignore lint/suspicious/noConfusingVoidType: a check made of assertions has no return statement.
type Finding = boolean | string | undefined | void;

/**
 * A command that must exit with 0, or a function that fails by throwing or by returning `false` or the reason.
 * A check runs again after a crash, so it must be safe to repeat.
 */
export type Check<Output = unknown> =
  | string
  | { command: string; cwd?: string | undefined; timeoutMs?: number | undefined }
  | { check(claim: Claim<Output>): Finding | Promise<Finding> }["check"];

const Command = z.string().regex(/\S/, "is empty");

/** The shape of a {@link Check}. */
export const CheckShape = z.union(
  [
    Command,
    z.strictObject({ command: Command, cwd: z.string().optional(), timeoutMs: z.number().positive().optional() }),
    Callback,
  ],
  "expected a command, { command, cwd, timeoutMs } or a function",
);

/** Holds a final reply against the output schema and then the checks, up to the first that fails. */
export async function verify(
  { output: schema, checks = [] }: AgentConfig,
  claim: Omit<Claim, "output">,
): Promise<{ output?: Json; verified?: boolean; failure?: RunError }> {
  const unverified = checks.length > 0 ? { verified: false } : {};
  const read = schema && (await readOutput(schema, claim.text));
  if (read && "problem" in read) return { ...unverified, failure: { code: "invalid-output", message: read.problem } };
  for (const check of checks) {
    claim.signal.throwIfAborted();
    const message = await problemWith(check, { ...claim, output: read?.value });
    if (message) return { ...unverified, failure: { code: "check-failed", message } };
  }
  return { ...(read && { output: read.json }), ...(checks.length > 0 && { verified: true }) };
}

async function problemWith(check: Check, claim: Claim): Promise<string | undefined> {
  if (typeof check === "function") {
    const finding = await (async () => check(claim))().catch((error) => messageOf(error) || false);
    if (finding === undefined || finding === true) return undefined;
    return typeof finding === "string" && finding
      ? `A completion check failed: ${finding}`
      : "A completion check failed.";
  }
  const {
    command,
    cwd = process.cwd(),
    timeoutMs = CHECK_TIMEOUT_MS,
  } = typeof check === "string" ? { command: check } : check;
  const { exitCode, timedOut, output } = await runCommand(command, { cwd, timeoutMs, signal: claim.signal });
  if (exitCode === 0) return undefined;
  const how = timedOut ? `did not end within ${timeoutMs / 1000} s` : `failed with exit code ${exitCode ?? "none"}`;
  return `The completion check \`${command}\` ${how}.\n${output}`.trimEnd();
}
