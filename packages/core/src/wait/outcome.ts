import { type Draft, defineFact } from "@datanet/effect";
import * as z from "zod";
import { outcomeUnknown, refusal, type ToolResult, verdictResult } from "../gate/result.ts";
import type { NetworkState } from "../network/state.ts";
import { type Mail, messageLeft } from "../run/facts.ts";
import { clip } from "../text/clip.ts";
import { type Wait, waitClosed } from "./waits.ts";

const LONGEST_QUOTE = 2000;
const OUTCOME = "outcome:";
const WITHDRAWN = refusal("cancelled", "The user cancelled this call, and it did not run.");

/** A detached call has its outcome, which is on its way to the agent. `error` is that of a result. */
export const detachedSettled = defineFact(
  "detached/settled",
  z.object({ agent: z.string(), id: z.string(), error: z.string().optional() }),
);

/** The result that a detached call gets at once. */
export const pendingResult = (id: string): ToolResult => ({
  text: `Pending: this call has not run, and waits for the approval ${id}. Its outcome will come as a message. Go on, and do not repeat it.`,
});

/** The message that tells an agent what became of its detached call. */
export function outcomeMail({ id, agent, tool, input }: Wait, { text, images }: ToolResult, suffix = "") {
  const call = `${tool} ${clip(JSON.stringify(input), LONGEST_QUOTE)}`;
  const heading = `The outcome of the call that waited for the approval ${id}, ${call}:`;
  return { agent, id: OUTCOME + id + suffix, from: "datanet", text: `${heading}\n${text}`, ...(images && { images }) };
}

/** Whether mail is such a message. No cancel discards it, or the agent would go on taking the call as pending. */
export const isOutcome = ({ id }: Mail) => id.startsWith(OUTCOME);

/** The facts that end an agent's detached calls, or those of one run. They start no turn. */
export function withdrawals(state: NetworkState, agent: string, run: string | undefined): Draft[] {
  return state.detachedCalls(agent).flatMap(({ wait, verdict, started }) => {
    if (run !== undefined && wait.detachedFrom !== run) return [];
    const { id } = wait;
    const refused = verdict && verdict.verdict !== "approved" ? verdictResult(verdict) : WITHDRAWN;
    const result = started ? outcomeUnknown("cancelled", "The user cancelled it while it ran") : refused;
    return [
      ...(verdict ? [] : [waitClosed({ id, agent, verdict: "cancelled" })]),
      messageLeft(outcomeMail(wait, result)),
      detachedSettled({ agent, id, error: result.error }),
    ];
  });
}
