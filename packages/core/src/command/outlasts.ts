/** A longer delay overflows, and the timer fires at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Waits for the event to settle, the time or the signal, and tells whether the time ran out first. */
export async function outlasts(event: Promise<unknown>, ms: number, signal?: AbortSignal): Promise<boolean> {
  if (signal?.aborted) return false;
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const stop = () => resolve(false);
  const timer = setTimeout(resolve, Math.min(ms, LONGEST_TIMER_MS), true);
  signal?.addEventListener("abort", stop);
  void event.then(stop, stop);
  const late = await promise;
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);
  return late;
}
