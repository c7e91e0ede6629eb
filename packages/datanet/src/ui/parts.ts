import { type NetworkState, parse, type RunError } from "@datanet/core";
import { resultOf } from "@datanet/core/internal";
import * as z from "zod";
import type { Asked, Call, Turn } from "./conversation.ts";
import type { Metadata, Part, ToolPart } from "./protocol.ts";

/** What the person at the browser is shown, and may decide. */
export interface UIOptions {
  /** The tools whose calls this user may approve or deny. By default none: the others are left to staff. */
  userApproves?: readonly string[] | undefined;
  /** The tools with an `answer` schema that this user may answer. By default none. */
  userAnswers?: readonly string[] | undefined;
  /** What the user is told when a run or a call fails. By default, nothing of the cause. */
  errorText?: ((error: Pick<RunError, "code" | "message">) => string) | undefined;
}

// A string has `includes` too, and would let its every substring through.
const Lists = z.object({ userApproves: z.array(z.string()).optional(), userAnswers: z.array(z.string()).optional() });

/** Refuses options that would grant what was not meant. */
export const checkOptions = (options: UIOptions) => void parse(Lists, options, "invalid-config", "The chat's options");

/** Whether this user decides that kind of wait for a call. */
export const userDecides = (options: UIOptions, kind: "approval" | "answer", { tool }: Call): boolean =>
  !!options[kind === "approval" ? "userApproves" : "userAnswers"]?.includes(tool);

/** An error as the user may see it. */
export const shownError = ({ errorText }: UIOptions, { code, message }: RunError): string =>
  errorText?.({ code, message }) ?? "An error occurred.";

/** Where a turn's run stands, and why if it has failed. */
export function outcomeOf(state: NetworkState, { key, ended }: Turn): Metadata & { error?: RunError | undefined } {
  // The turn may have been read after the state.
  if (ended) return { status: ended };
  const run = state.work(state.root ?? "")?.runs.get(key);
  const { status = "waiting", error } = run ? resultOf(state, run) : {};
  return { status: status === "waiting" ? "open" : status, error };
}

/** Steps as this user sees them. Of the agents below the root, that is only what is theirs to decide. */
export function stepsOf(steps: Turn["steps"], options: UIOptions): Part[][] {
  const isShown = (call: Call) =>
    !call.below || (["approval", "answer"] as const).some((kind) => call[kind] && userDecides(options, kind, call));
  return steps
    .map((step) => step.flatMap<Part>((it) => (it.type !== "call" ? it : isShown(it) ? toolPart(it, options) : [])))
    .filter((step) => step.length > 0);
}

/** How many of these steps, from the first, nothing can change any more. */
export function settledIn(steps: Turn["steps"]): number {
  const isOpen = ({ result, approval, answer }: Call) => !result || [approval, answer].some((it) => it && !it.closed);
  const first = steps.findIndex((step) => step.some((it) => it.type === "call" && isOpen(it)));
  return first < 0 ? steps.length : first;
}

function toolPart(call: Call, options: UIOptions): ToolPart {
  const { id: toolCallId, tool, input, answer, result } = call;
  const base = { type: `tool-${tool}` as const, toolCallId, input, providerExecuted: true };
  const asked = userDecides(options, "approval", call) ? call.approval : undefined;
  if (asked && !asked.closed) return { ...base, state: "approval-requested", approval: { id: asked.id } };
  if (asked && asked.closed?.verdict !== "approved")
    return { ...base, state: "output-denied", approval: { ...noteOf(asked), approved: false } };

  const granted = asked && { approval: { ...noteOf(asked), approved: true as const } };
  if (result?.error !== undefined) {
    const errorText = shownError(options, { code: result.error, message: result.text });
    return { ...base, ...granted, state: "output-error", errorText };
  }
  if (result) {
    const output = answer?.closed?.value === undefined ? valueIn(result.text) : answer.closed.value;
    return { ...base, ...granted, state: "output-available", output };
  }
  if (granted) return { ...base, ...granted, state: "approval-responded" };
  return { ...base, state: "input-available", providerExecuted: !userDecides(options, "answer", call) };
}

/** The reason is shown only with a denial: the reason for a cancellation may be any refusal of the gate. */
const noteOf = ({ id, closed }: Asked) => ({
  id,
  ...(closed?.verdict === "denied" && closed.reason && { reason: closed.reason }),
});

/** The log holds a result as the text that the model read. An object or a list is given back as one. */
function valueIn(text: string): unknown {
  try {
    return /^[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}
