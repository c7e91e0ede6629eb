import type { Clock } from "../clock.ts";

/** A clock that moves only when told to. */
export interface ManualClock extends Clock {
  /** Moves on by `ms`. Timers that come due fire in order of time, each seeing its own time as `now()`. */
  advance(ms: number): void;
}

/** Makes a clock for tests, standing at `start`. */
export function manualClock(start = 0): ManualClock {
  let now = start;
  const timers: { time: number; callback: () => void }[] = [];

  function advance(ms: number): void {
    const end = now + ms;
    for (let next = timers[0]; next && next.time <= end; next = timers[0]) {
      timers.shift();
      now = Math.max(now, next.time);
      next.callback();
    }
    now = Math.max(now, end);
  }

  return {
    now: () => now,
    advance,
    at(time, callback) {
      const timer = { time, callback };
      timers.splice(timers.findLastIndex((other) => other.time <= time) + 1, 0, timer);
      // As on the wall clock, a timer that is already due fires unprompted, but never inside `at`.
      if (time <= now) setImmediate(advance, 0);
      return () => {
        if (timers.includes(timer)) timers.splice(timers.indexOf(timer), 1);
      };
    },
  };
}
