import { commandLine, hint } from "../output/hints.ts";
import { err } from "../output/print.ts";
import { drive } from "../task/drive.ts";
import type { Conversation } from "../task/open.ts";
import { exitCodeOf } from "../task/signals.ts";
import { ask } from "./ask.ts";

/** Runs each message as a task of one conversation, until Ctrl-D or a signal. Gives the last task's exit code. */
export async function chat(conversation: Conversation, stop: AbortSignal): Promise<number> {
  const { agent, store, location } = conversation;
  const history: string[] = [];
  let code = 0;
  err.line(["dim", "Type a task. Ctrl-D leaves."]);
  for (;;) {
    err.line();
    const input = await ask([["cyan", "› "]], stop, history);
    if (input === undefined) break;
    if (input.trim()) code = await drive(conversation, { input, stop });
    if (stop.aborted) return exitCodeOf(stop);
  }
  if (await store.info(agent.id)) hint("To continue the conversation", commandLine(location, "run", "--id", agent.id));
  return stop.aborted ? exitCodeOf(stop) : code;
}
