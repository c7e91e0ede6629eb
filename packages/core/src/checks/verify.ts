import { type Json, messageOf } from "@datanet/effect";
import * as z from "zod";
import type { AgentConfig } from "../agent/config.ts";
import { runCommand } from "../command/run-command.ts";
import type { Sandbox } from "../command/sandbox.ts";
import { Callback, Filled } from "../input/schemas.ts";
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

/** A command that must exit with 0. */
export interface CommandCheck {
  command: string;
  cwd?: string | undefined;
  timeoutMs?: number | undefined;
}

/** A capability's check of work that is not in the agent's folder, such as a branch. */
export interface Acceptance {
  /** The agent's commands are this one's to run, where the work is, and do not run in their own folder. */
  takesCommands: boolean;
  /** `note` is added to the final reply. Passing verifies the work only if it says so. */
  accept(claim: Claim): Promise<{ problem?: string | undefined; note?: string; verified?: boolean }>;
}

/**
 * A command that must exit with 0, or a function that fails by throwing or by returning `false` or the reason.
 * A check runs again after a crash, so it must be safe to repeat.
 */
export type Check<Output = unknown> =
  string | CommandCheck | Acceptance | { check(claim: Claim<Output>): Finding | Promise<Finding> }["check"];

/** The shape of a {@link Check}. */
export const CheckShape = z.union(
  [
    Filled,
    z.strictObject({ command: Filled, cwd: z.string().optional(), timeoutMs: z.number().positive().optional() }),
    Callback,
  ],
  "expected a command, { command, cwd, timeoutMs } or a function",
);

const isAcceptance = (check: Check): check is Acceptance => typeof check === "object" && "accept" in check;

/** The commands among some checks. */
export const commandsOf = (checks: readonly Check[] = []): CommandCheck[] =>
  checks.flatMap((check) =>
    typeof check === "string" ? { command: check } : typeof check === "function" || isAcceptance(check) ? [] : check,
  );

/** Holds a final reply against the output schema and then the checks, up to the first that fails. */
export async function verify(
  { output: schema, checks: all = [] }: AgentConfig,
  claim: Omit<Claim, "output">,
  sandbox: Sandbox | undefined,
): Promise<{ text?: string; output?: Json; verified?: boolean; failure?: RunError }> {
  const taken = all.some((check) => isAcceptance(check) && check.takesCommands);
  const checks = all.filter((check) => !taken || typeof check === "function" || isAcceptance(check));
  const unverified = checks.length > 0 ? { verified: false } : {};
  const read = schema && (await readOutput(schema, claim.text));
  if (read && "problem" in read) return { ...unverified, failure: { code: "invalid-output", message: read.problem } };
  const found: { text?: string; verified?: boolean } = {};
  for (const check of checks) {
    claim.signal.throwIfAborted();
    const whole = { ...claim, output: read?.value };
    const { problem, note, verified } = isAcceptance(check)
      ? await check.accept(whole)
      : { problem: await problemWith(check, whole, sandbox), note: undefined, verified: true };
    if (note) found.text = `${found.text ?? claim.text}\n\n${note}`.trimStart();
    if (problem) return { ...found, ...unverified, failure: { code: "check-failed", message: problem } };
    if (verified) found.verified = true;
  }
  return { ...(read && { output: read.json }), ...found };
}

async function problemWith(check: Exclude<Check, Acceptance>, claim: Claim, sandbox: Sandbox | undefined) {
  if (typeof check !== "function")
    return failureOf(typeof check === "string" ? { command: check } : check, claim.signal, sandbox);
  const finding = await (async () => check(claim))().catch((error) => messageOf(error) || false);
  if (finding === undefined || finding === true) return undefined;
  return typeof finding === "string" && finding
    ? `A completion check failed: ${finding}`
    : "A completion check failed.";
}

/** Runs a command as a check, and says how it failed if it did. */
export async function failureOf(
  { command, cwd = process.cwd(), timeoutMs = CHECK_TIMEOUT_MS }: CommandCheck,
  signal: AbortSignal,
  sandbox: Sandbox | undefined,
  subject = "The completion check",
): Promise<string | undefined> {
  const { exitCode, timedOut, output } = await runCommand(command, { cwd, timeoutMs, signal, sandbox });
  if (exitCode === 0) return undefined;
  const how = timedOut ? `did not end within ${timeoutMs / 1000} s` : `failed with exit code ${exitCode ?? "none"}`;
  return `${subject} \`${command}\` ${how}.\n${output}`.trimEnd();
}
