import { DataNetError, type Pending } from "@datanet/core";
import { approvalLines } from "../output/calls.ts";
import { err } from "../output/print.ts";
import { decider } from "../store/decide.ts";
import type { Conversation } from "../task/open.ts";
import { ask, dropTypeahead } from "./ask.ts";

/** The call is `decided`, here or elsewhere; or `all` calls are to be allowed; or it is left for `later`. */
export type Answer = "decided" | "all" | "later";

/** Shows a call and records the answer. A decision that another process makes meanwhile ends the question. */
export async function askApproval({ agent, store }: Conversation, call: Pending, stop: AbortSignal): Promise<Answer> {
  await dropTypeahead();
  err.lines(approvalLines(call, err.width(Infinity)));
  err.line(["dim", "y: yes · n: no · a: yes to all in this task · or say what to do instead"]);

  const elsewhere = new AbortController();
  const look = async () => (await agent.state()).wait(call.id) || elsewhere.abort();
  // If the store has failed, the resume that follows says so.
  const unwatch = store.watch(agent.id, () => void look().catch(() => elsewhere.abort()));
  let reply: string | undefined = "";
  while (reply === "") {
    reply = (await ask([["bold", "Allow? "]], AbortSignal.any([stop, elsewhere.signal])))?.trim();
  }
  unwatch();

  if (reply === undefined) return elsewhere.signal.aborted ? "decided" : "later";
  if (/^a(ll)?$/i.test(reply)) return "all";
  const by = decider();
  try {
    if (/^y(es)?$/i.test(reply)) await agent.approve(call.id, { by });
    else await agent.deny(call.id, { by, ...(!/^no?$/i.test(reply) && { reason: reply }) });
  } catch (error) {
    if (!(error instanceof DataNetError && error.code === "already-decided")) throw error;
    err.line(["yellow", error.message]);
  }
  return "decided";
}
