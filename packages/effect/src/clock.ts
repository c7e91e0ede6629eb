/** The only source of time, so that a test can own it. */
export interface Clock {
  now(): number;
  /** Calls back once `now()` has reached `time`. Returns a function that cancels. */
  at(time: number, callback: () => void): () => void;
}

/** Timers count elapsed time, so a long one looks at the wall clock this often in case that has jumped. */
const RECHECK_MS = 60_000;

/** How far the wall clock has been ahead of this process's own, at the most. */
let lead = -Infinity;

function now(): number {
  const wall = Date.now();
  const elapsed = performance.now();
  lead = Math.max(lead, wall - elapsed);
  return Math.max(wall, Math.floor(lead + elapsed));
}

/** The wall clock, but it runs on when that is set back: otherwise every limit, expiry and retry would wait as long. */
export const systemClock: Clock = {
  now,
  at(time, callback) {
    const sleep = () => setTimeout(check, Math.max(0, Math.min(time - now(), RECHECK_MS)));
    const check = () => {
      if (now() >= time) callback();
      else timer = sleep();
    };
    let timer = sleep();
    return () => clearTimeout(timer);
  },
};
