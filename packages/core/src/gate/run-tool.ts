import { type Clock, messageOf } from "@datanet/effect";
import { outcomeUnknown, type ToolResult, thrownResult, valueResult } from "./result.ts";

/** How long a tool has to stop once its signal has fired. */
const GRACE_MS = 3000;

/** Runs a tool's body to its result. One that ignores its signal is left behind after a grace period. */
export function runTool(body: () => unknown, signal: AbortSignal, clock: Clock): Promise<ToolResult> {
  return new Promise((resolve) => {
    let stopTimer: (() => void) | undefined;
    const stopped = (detail = "") =>
      outcomeUnknown("cancelled", `${messageOf(signal.reason).replace(/\.$/, "")}${detail}`);
    const giveUp = () => {
      stopTimer = clock.at(clock.now() + GRACE_MS, () => resolve(stopped(" and the tool did not stop")));
    };
    signal.addEventListener("abort", giveUp);
    void (async () => body())()
      .then(valueResult, (error) => (signal.aborted ? stopped() : thrownResult(error)))
      .then((result) => {
        signal.removeEventListener("abort", giveUp);
        stopTimer?.();
        resolve(result);
      });
  });
}
