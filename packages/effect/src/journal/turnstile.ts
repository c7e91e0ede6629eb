import { setImmediate } from "node:timers";

/** How many networks open before timers and sockets get a turn. */
const AT_ONCE = 40;

const waiting: (() => void)[] = [];
let passed = 0;

function nextTurn(): void {
  const next = waiting.splice(0, AT_ONCE);
  passed = next.length;
  if (passed > 0) setImmediate(nextTurn);
  for (const pass of next) pass();
}

/**
 * Resolves when one more network may open, in the order of the calls. A thousand that opened at once would block the
 * process, and go on in one wave that outlives the young generation at every step.
 */
export function turnstile(): Promise<void> | undefined {
  if (passed === 0) setImmediate(nextTurn);
  return ++passed > AT_ONCE ? new Promise((resolve) => waiting.push(resolve)) : undefined;
}
