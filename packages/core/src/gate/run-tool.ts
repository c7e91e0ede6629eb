import { messageOf, onAbort } from "@datanet/effect";
import type { ToolCall } from "../model/message.ts";
import type { Live } from "../network/live.ts";
import type { Run } from "../run/work.ts";
import type { ToolContext } from "../tools/tool.ts";
import { contextOf, type Hop } from "./hops.ts";
import { outcomeUnknown, type ToolResult, thrownResult, valueResult } from "./result.ts";

/** How long a tool has to stop once its signal has fired. */
const GRACE_MS = 3000;

/** Runs the tool of a call that has passed the gate, to its result. */
export function runTool(
  live: Live,
  run: Run,
  call: ToolCall,
  hop: Hop,
  signal: AbortSignal,
  detached?: boolean,
): Promise<ToolResult> {
  const body = () => runWithin(live, hop, Object.assign(contextOf(live, run, call, hop), { signal }));
  const start = () => resultOf(body, signal, live);
  return live.witness?.running(run.agent, call, start, detached) ?? start();
}

/** Runs a tool inside the capabilities that stand around calls. None of them can make it run twice. */
function runWithin(live: Live, hop: Hop, context: ToolContext, from = 0): unknown {
  const { tool, input } = hop;
  const { enabled } = live.options.composition;
  const index = enabled.findIndex(({ parts }, at) => at >= from && parts.around);
  const { id, parts } = enabled[index] ?? {};
  if (!parts?.around) return tool.run?.(input, context);
  let running: Promise<unknown> | undefined;
  return parts.around({ tool: tool.name, input }, { ...context, ...live.scopeOf(id) }, (changes) => {
    running ??= (async () => runWithin(live, hop, { ...context, ...changes }, index + 1))();
    return running;
  });
}

/** A tool that ignores its signal is left behind after a grace period. */
function resultOf(body: () => unknown, signal: AbortSignal, live: Live): Promise<ToolResult> {
  return new Promise((resolve) => {
    let stopTimer: (() => void) | undefined;
    const stopped = (detail = "") =>
      outcomeUnknown("cancelled", `${messageOf(signal.reason).replace(/\.$/, "")}${detail}`);
    const forget = onAbort(signal, () => {
      stopTimer = live.clock.at(live.clock.now() + GRACE_MS, () => resolve(stopped(" and the tool did not stop")));
    });
    const end = (result: ToolResult) => {
      forget();
      stopTimer?.();
      resolve(result);
    };
    new Promise((returned) => returned(body())).then(
      (value) => end(valueResult(value, live)),
      (error) => end(signal.aborted ? stopped() : thrownResult(error)),
    );
  });
}
