import { type ImageInput, type Incident, type ResumeOptions, runErrorOf } from "@datanet/core";
import { EXIT, wasRefused } from "../output/exit.ts";
import { err, out } from "../output/print.ts";
import { printAnswer, printNextSteps, printStatus, resultJson, type Standing } from "../output/report.ts";
import { standingOf } from "../store/stored.ts";
import { incidentLines } from "../team/incidents.ts";
import { askApproval } from "../terminal/approval.ts";
import { canAsk } from "../terminal/ask.ts";
import { Progress } from "../terminal/progress.ts";
import type { Conversation } from "./open.ts";
import { exitCodeOf } from "./signals.ts";

/** The most that a team takes up at the end. `show` has all of it. */
const TREE_LINES = 20;

/** How a task is driven. With no `input` the unfinished one goes on. `stop` fires with the name of a signal. */
export interface Drive {
  input?: string;
  images?: ImageInput[];
  stop: AbortSignal;
  json?: boolean | undefined;
}

/** Says which conversation this is, before anything can go wrong with it. */
export function printHeading({ agent, settings }: Conversation): void {
  const parts = [settings.preset, settings.executor === "harness" && "Harness", settings.model, settings.dir];
  err.line(["bold", agent.id], ["dim", ` · ${parts.filter(Boolean).join(" · ")}`]);
}

/** Works on a task until it ends or must wait, reports that, and gives the exit code. */
export async function drive(conversation: Conversation, { json, ...task }: Drive): Promise<number> {
  const { stop } = task;
  const { agent, location } = conversation;
  const progress = await Progress.of(conversation);
  const cancel = new AbortController();
  // Only Ctrl-C means "stop doing this". Closing leaves the task as a crash would.
  const onStop = () => (stop.reason === "SIGINT" ? cancel.abort() : void agent.close());
  stop.addEventListener("abort", onStop);
  if (stop.aborted) return exitCodeOf(stop);

  let standing: Standing;
  let code: number;
  let incidents: Incident[] = [];
  try {
    const result = await work(conversation, progress, { ...task, cancel: cancel.signal });
    standing = result;
    incidents = (await agent.state()).incidents.filter(({ current }) => current);
    code = wasRefused(result) ? EXIT.usage : (EXIT[result.status as keyof typeof EXIT] ?? EXIT.failed);
  } catch (thrown) {
    // A task that was never stored was refused, and has not failed.
    if (!progress.begun && !stop.aborted) throw thrown;
    const error = stop.aborted ? { code: "interrupted", message: `Stopped by ${stop.reason}.` } : runErrorOf(thrown);
    standing = { id: agent.id, status: "failed", text: "", approvals: [], usage: progress.usage, error };
    code = stop.aborted ? exitCodeOf(stop) : EXIT.failed;
  } finally {
    stop.removeEventListener("abort", onStop);
  }

  err.lines(progress.tree(err.width(200), TREE_LINES, false));
  err.lines(incidentLines(incidents));
  const onScreen = out.stream.isTTY && progress.streamed === standing.text;
  if (json) out.json({ ...resultJson(standing), ...(incidents.length > 0 && { incidents }) });
  else if (standing.text && !onScreen) printAnswer(standing.text);
  // A call that was left at the prompt is on the screen already.
  printStatus(canAsk() ? { ...standing, approvals: standing.approvals.slice(1) } : standing);
  printNextSteps(standing, location);
  return code;
}

/** Runs, and on a terminal asks about each call that waits and goes on. */
async function work(
  conversation: Conversation,
  progress: Progress,
  { input, images, stop, cancel: signal }: Drive & { cancel: AbortSignal },
): Promise<Standing> {
  const { agent, store, terms } = conversation;
  const resume = (options: ResumeOptions) => progress.follow(agent.stream(undefined, { ...options, signal }));
  let result = await (input === undefined
    ? resume(terms)
    : progress.follow(agent.stream(input, { ...terms, images, signal })));
  while (result.approvals[0] && result.status === "waiting" && canAsk()) {
    const answer = await askApproval(conversation, result.approvals[0], stop);
    if (signal.aborted) {
      await agent.cancel();
      return standingOf(agent, store);
    }
    stop.throwIfAborted();
    if (answer === "later") break;
    result = await resume(answer === "all" ? { permissions: { allow: ["*"] } } : {});
  }
  return result;
}
