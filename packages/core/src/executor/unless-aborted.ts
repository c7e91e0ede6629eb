/** Those who wait on a signal share one listener, since adding a listener takes as long as the signal has others. */
const waiting = new WeakMap<AbortSignal, Set<(reason: unknown) => void>>();

function rejectAll(this: AbortSignal): void {
  for (const reject of waiting.get(this) ?? []) reject(this.reason);
}

/** The promise's outcome, or the signal's reason as soon as it fires: for code that may ignore the signal. */
export function unlessAborted<Value>(promise: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    const all = waiting.get(signal) ?? new Set();
    waiting.set(signal, all.add(reject));
    if (all.size === 1) signal.addEventListener("abort", rejectAll);
    promise.then(resolve, reject).then(() => {
      all.delete(reject);
      if (all.size === 0) signal.removeEventListener("abort", rejectAll);
    });
  });
}
