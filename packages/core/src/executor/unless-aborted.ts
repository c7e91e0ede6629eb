type Callback = (reason: unknown) => void;

/** Those who wait on a signal share one listener, since adding a listener takes as long as the signal has others. */
const waiting = new WeakMap<AbortSignal, Set<Callback>>();

function callAll(this: AbortSignal): void {
  for (const callback of waiting.get(this) ?? []) callback(this.reason);
}

/** Calls back when the signal fires, or at once if it has, until the returned function is called. */
export function onAbort(signal: AbortSignal, callback: Callback): () => void {
  if (signal.aborted) callback(signal.reason);
  const all = waiting.get(signal) ?? new Set();
  waiting.set(signal, all.add(callback));
  if (all.size === 1) signal.addEventListener("abort", callAll);
  return () => {
    if (all.delete(callback) && all.size === 0) signal.removeEventListener("abort", callAll);
  };
}

/** The promise's outcome, or a signal's reason as soon as one fires: for code that may ignore its signal. */
export function unlessAborted<Value>(promise: Promise<Value>, ...signals: AbortSignal[]): Promise<Value> {
  return new Promise((resolve, reject) => {
    const stops = signals.map((signal) => onAbort(signal, reject));
    promise.then(resolve, reject).then(() => {
      for (const stop of stops) stop();
    });
  });
}
