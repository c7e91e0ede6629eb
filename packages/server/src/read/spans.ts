import { callSettled, modelReplied, runEnded, runStarted, waitClosed, waitOpened } from "@datanet/core";
import { callAdmitted, stepCharged, stepReserved } from "@datanet/core/internal";
import type { Fact } from "@datanet/effect";
import { modelFailed, modelRequested } from "@datanet/executor-minimal";
import type { Span } from "../schemas/history.ts";

/** What one agent has done, in the order in which each thing began. */
export class Track {
  readonly spans: Span[] = [];
  #model: Span | undefined;
  /** The tool of each call that has no result, and the spans that last, by call or by wait. */
  readonly #tools = new Map<string, string>();
  readonly #calls = new Map<string, Span>();
  readonly #waits = new Map<string, Span>();
  #lastHeard = 0;

  fold(fact: Fact): void {
    const { time, position } = fact;
    const model = this.#model;
    // What a crash or a cancel cut off has no fact that ends it.
    if (model && (runStarted.is(fact) || runEnded.is(fact))) model.end ??= runEnded.is(fact) ? time : this.#lastHeard;
    else if (stepReserved.is(fact)) {
      if (model) model.end ??= time;
      this.#model = this.#begin(fact, { kind: "model" });
    } else if (model && modelRequested.is(fact)) model.position = position;
    else if (model && stepCharged.is(fact)) {
      const { inputTokens, outputTokens, cachedTokens = 0 } = fact.data.usage;
      Object.assign(model, { end: time, inputTokens, outputTokens, cachedTokens });
    } else if (model && modelFailed.is(fact)) [model.end, model.error] = [time, fact.data.error.code];
    else if (modelReplied.is(fact)) for (const { key, name } of fact.data.calls) this.#tools.set(key, name);
    else if (callAdmitted.is(fact) && !this.#calls.has(fact.data.call)) {
      this.#calls.set(fact.data.call, this.#begin(fact, { kind: "tool", tool: this.#tools.get(fact.data.call) }));
    } else if (callSettled.is(fact)) {
      this.#tools.delete(fact.data.call);
      end(this.#calls, fact.data.call, time, fact.data.error);
    } else if (waitOpened.is(fact)) {
      const { id, kind: on, tool, for: others } = fact.data;
      this.#waits.set(id, this.#begin(fact, { kind: "wait", tool, on, for: others }));
    } else if (waitClosed.is(fact)) {
      const { id, verdict } = fact.data;
      end(this.#waits, id, time, verdict === "approved" || verdict === "answered" ? undefined : verdict);
    }
    this.#lastHeard = time;
  }

  #begin({ time, position }: Fact, fields: Pick<Span, "kind" | "tool" | "on" | "for">): Span {
    const span = { ...fields, start: time, position, count: 1 };
    this.spans.push(span);
    return span;
  }
}

function end(open: Map<string, Span>, key: string, time: number, error: string | undefined): void {
  const span = open.get(key);
  if (span) [span.end, span.error] = [time, error];
  open.delete(key);
}
