/** The only source of time, so that a test can own it. */
export interface Clock {
  now(): number;
  /** Calls back once `now()` has reached `time`. Returns a function that cancels. */
  at(time: number, callback: () => void): () => void;
}

/** Timers count elapsed time, so a long one looks at the wall clock this often in case that has jumped. */
const RECHECK_MS = 60_000;

/** The wall clock. */
export const systemClock: Clock = {
  now: () => Date.now(),
  at(time, callback) {
    const sleep = () => setTimeout(check, Math.max(0, Math.min(time - Date.now(), RECHECK_MS)));
    const check = () => {
      if (Date.now() >= time) callback();
      else timer = sleep();
    };
    let timer = sleep();
    return () => clearTimeout(timer);
  },
};
