import type { RunResult } from "@datanet/core";
import type { Location } from "../store/location.ts";
import { approvalLines } from "./calls.ts";
import { wasRefused } from "./exit.ts";
import { commandLine, hint, hintToGoOn } from "./hints.ts";
import { err, out, type Style } from "./print.ts";
import { spend } from "./spend.ts";

/** Where a task stands. Besides a run's own statuses, it may be `running`, `interrupted`, `paused` or `idle`. */
export type Standing = Omit<RunResult, "status" | "key" | "output" | "questions"> & {
  status: string;
  /** Whether a message waits for the agent. */
  unread?: boolean;
  /** Whether only the program that started it can go on with it. */
  foreign?: boolean;
};

const LIMIT_OPTIONS = new Map([
  ["steps", "--max-steps"],
  // Tool calls have no option of their own: their limit follows that of the steps.
  ["toolCalls", "--max-steps"],
  ["tokens", "--max-tokens"],
  ["cost", "--max-cost"],
]);
const STATUS_STYLES = new Map<string, Style>([
  ["completed", "green"],
  ["failed", "red"],
  ["running", "cyan"],
]);

/** The colour of a status. */
export const statusStyle = (status: string): Style => STATUS_STYLES.get(status) ?? "yellow";

/** The one object of `--json`. */
export function resultJson(standing: Standing) {
  const { id, status, text, verified, approvals, usage, error } = standing;
  return {
    id,
    status,
    text,
    verified,
    approvals: approvals.map(({ id, agent, tool, input }) => ({ id, agent, tool, input })),
    usage: { inputTokens: usage.inputTokens, outputTokens: usage.outputTokens },
    error: error && { code: error.code, message: errorMessage(standing) },
  };
}

/** Prints the answer: safely for a terminal, and exactly for anything else. */
export function printAnswer(text: string): void {
  if (out.stream.isTTY) out.line(text.trimEnd());
  else out.exact(text.endsWith("\n") ? text : `${text}\n`);
}

/** Prints the calls that wait, the error, and a line with the status and the spend. */
export function printStatus(standing: Standing, to: typeof err = err): void {
  const { status, verified, approvals, usage, error } = standing;
  to.lines(approvals.flatMap((call) => approvalLines(call, to.width(Infinity))));
  if (error) to.line(["red", "error: "], errorMessage(standing));
  const checked = verified === undefined ? "" : verified ? ", verified" : ", not verified";
  to.line([statusStyle(status), `● ${status}${checked}`], ["dim", ` · ${spend(usage)}`]);
}

/** Prints the commands that go on from here. */
export function printNextSteps(standing: Standing, location: Location): void {
  const { id, status, approvals, error, unread, foreign } = standing;
  const line = (...words: string[]) => commandLine(location, ...words);
  const goOn = (purpose: string, words = ["resume", id]) => hintToGoOn(purpose, line(...words), foreign);
  const option = LIMIT_OPTIONS.get(error?.limit ?? "");
  if (option) goOn("To go on with a higher limit", ["resume", id, option, higherLimit(standing)]);
  else if (unread && (status === "completed" || status === "cancelled")) goOn("To have the message answered");
  else if (status === "cancelled" || error?.limit) goOn("To continue the conversation", ["run", "--id", id, "Go on"]);
  else if (approvals.length > 0) {
    hint("To allow", ...approvals.map((approval) => line("approve", id, approval.id)));
    hint("To refuse", ...approvals.map((approval) => line("deny", id, approval.id)));
    goOn("Then, to go on (add --yes to allow everything)");
  } else if (wasRefused(standing)) goOn("Put that right and go on, or start anew with other options");
  else if (status === "failed") goOn("Nothing is lost. To try again, with any option changed");
  else if (["interrupted", "waiting", "paused"].includes(status)) goOn("To go on");
}

/** Core names a limit as the library does, and here it is an option. */
function errorMessage({ error }: Standing): string {
  const { message = "", limit } = error ?? {};
  if (!limit) return message;
  const option = LIMIT_OPTIONS.get(limit);
  const advice = option ? `Resume it with a higher ${option}.` : "A new task starts the count again.";
  return `${message.replace(/ Resume it .*$/, "")} ${advice}`;
}

/** Twice the limit that was reached, rounded. */
function higherLimit({ error, usage }: Standing): string {
  const reached = Number(/limit of ([\d.e-]+)/.exec(error?.message ?? "")?.[1] ?? 0);
  if (error?.limit === "cost") return Math.max(0.01, 2 * reached).toFixed(2);
  if (error?.limit === "tokens") return String(Math.max(10_000, 2 * reached));
  return String(2 * Math.max(usage.steps, error?.limit === "toolCalls" ? reached / 10 : 1));
}
