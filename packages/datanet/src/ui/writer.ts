import { type Chunk, isTool, type Part, type TextPart, type ToolPart } from "./protocol.ts";

type Steps = readonly (readonly Part[])[];

/**
 * Brings a client's copy of one message up to date. It sends the difference between two states and queues nothing, so
 * a slow client only gets larger pieces.
 */
export class MessageWriter {
  /** The steps that the client has. */
  readonly #held: (readonly Part[])[];
  /** How many of them will not change again. */
  #settled = 0;
  #stepIsOpen = false;

  constructor(held: Steps = []) {
    this.#held = [...held];
  }

  /** Takes the steps after those that were `settled` in earlier updates, so that a piece costs the same in a long reply. */
  *update(settled: Steps, open: Steps): Generator<Chunk> {
    const [held, from, steps] = [this.#held, this.#settled, [...settled, ...open]];
    this.#settled += settled.length;
    for (let index = from; index < Math.max(from + steps.length, held.length); index++) {
      const step = steps[index - from] ?? [];
      if (index === held.length) {
        yield* this.#endStep();
        yield { type: "start-step" };
        this.#stepIsOpen = true;
      }
      let before = held[index] ?? [];
      if (!before.every((part, at) => leadsTo(part, step[at]))) {
        // The protocol can take back only the last step, and only that one can be a draft.
        if (index < held.length - 1) continue;
        yield { type: "reset-step" };
        before = [];
      }
      for (const [at, part] of step.entries()) {
        if (isTool(part)) yield* toolChunks(before[at] as ToolPart | undefined, part);
        else if (part.type !== "steering-message") yield* textChunks(before[at] as TextPart, part, `${index}.${at}`);
        else if (!before[at]) yield part;
      }
      held[index] = step;
    }
  }

  *end(): Generator<Chunk> {
    yield* this.#endStep();
    // A client posts again for as long as its last step looks like approvals that it has yet to send.
    const states = (this.#held.at(-1) ?? []).filter(isTool).map(({ state }) => state);
    const waits = states.includes("approval-requested") || states.includes("input-available");
    if (states.includes("approval-responded") && !waits)
      yield* [{ type: "start-step" }, { type: "finish-step" }] as const;
  }

  *#endStep(): Generator<Chunk> {
    if (this.#stepIsOpen) yield { type: "finish-step" };
    this.#stepIsOpen = false;
  }
}

/** Whether a part can become another without anything being taken back. */
function leadsTo(before: Part, after: Part | undefined): boolean {
  if (before.type !== after?.type) return false;
  if (isTool(before)) return before.toolCallId === (after as ToolPart).toolCallId;
  if (before.type === "steering-message") return true;
  const { text } = after as TextPart;
  return before.state === "done" ? text === before.text : text.startsWith(before.text);
}

function* textChunks(before: TextPart | undefined, { type, text, state }: TextPart, id: string): Generator<Chunk> {
  if (before?.state === "done") return;
  if (!before) yield { type: `${type}-start`, id };
  const delta = text.slice(before?.text.length);
  if (delta) yield { type: `${type}-delta`, id, delta };
  if (state === "done") yield { type: `${type}-end`, id };
}

function* toolChunks(before: ToolPart | undefined, part: ToolPart): Generator<Chunk> {
  const { toolCallId, input, approval } = part;
  const providerExecuted = true;
  if (!before) {
    const toolName = part.type.slice("tool-".length);
    yield { type: "tool-input-available", toolCallId, toolName, input, providerExecuted: part.providerExecuted };
  }
  // An output that the client gave itself is confirmed, or corrected if another came first.
  if (before?.state === part.state && before.providerExecuted === part.providerExecuted) return;
  if (approval) {
    const { id: approvalId, ...response } = approval;
    if (!before?.approval) yield { type: "tool-approval-request", toolCallId, approvalId };
    if ("approved" in response) yield { type: "tool-approval-response", approvalId, ...response, providerExecuted };
  }
  if (part.state === "output-denied") yield { type: "tool-output-denied", toolCallId };
  else if (part.state === "output-available")
    yield { type: "tool-output-available", toolCallId, output: part.output, providerExecuted };
  else if (part.state === "output-error")
    yield { type: "tool-output-error", toolCallId, errorText: part.errorText, providerExecuted };
}
