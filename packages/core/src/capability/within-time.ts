import { type Clock, systemClock } from "@datanet/effect";

const DEFAULT_TIMEOUT_MS = 10_000;

/** What a capability's code returned. A promise that takes too long rejects instead. */
export function withinTime<Value>(
  returned: Value | Promise<Value>,
  timeoutMs?: number,
  clock: Clock = systemClock,
): Value | Promise<Value> {
  if (typeof (returned as Promise<Value> | undefined)?.then !== "function") return returned;
  const limit = timeoutMs ?? DEFAULT_TIMEOUT_MS;
  return new Promise((resolve, reject) => {
    const stop = clock.at(clock.now() + limit, () => reject(new Error(`it did not answer within ${limit} ms.`)));
    Promise.resolve(returned).then(resolve, reject).then(stop);
  });
}
