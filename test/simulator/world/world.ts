import { diceOf } from "./dice.ts";

export const MINUTE = 60_000;
/** Longer than any pause in a run, and shorter than the default time limit, which would hide a hang. */
const PATIENCE = 180 * MINUTE;
const MOST_EVENTS = 100_000;

/** Resolves once every promise that can settle has. */
const settled = () => new Promise((resolve) => queueMicrotask(() => process.nextTick(resolve)));

/** Time and order. Whatever takes time in real life is an event here, and the dice choose which comes next. */
export class World {
  now = Date.UTC(2030, 0);
  /** The first promise that was broken. */
  broken;
  /** What has happened at least once. */
  seen = new Set();
  /** Called between any two events. */
  between = () => {};
  #ready = [];
  #timers = [];

  constructor(seed) {
    this.dice = diceOf(seed);
  }

  /** Ends the run unless `holds`. It does not throw, since the code under test would catch that. */
  check(promise, holds, problem) {
    if (!holds) this.broken ??= { promise, problem: typeof problem === "function" ? problem() : problem };
  }

  /** Runs `task` as an event. Nothing else happens until it is done, however long that really takes. */
  event(task = () => {}) {
    return new Promise((resolve, reject) => this.#ready.push(() => (async () => task())().then(resolve, reject)));
  }

  at(time, callback) {
    const timer = { time, callback };
    this.#timers.splice(this.#timers.findLastIndex((other) => other.time <= time) + 1, 0, timer);
    return () => {
      timer.callback = undefined;
      this.#timers = this.#timers.filter((other) => other !== timer);
    };
  }

  /** Ends early if the signal fires. */
  sleep(ms, signal) {
    return new Promise((resolve) => {
      const stop = this.at(this.now + ms, resolve);
      signal?.addEventListener("abort", () => resolve(stop()));
    });
  }

  /** A short while. */
  pause() {
    return this.dice.oneIn(3) ? this.sleep(this.dice.below(2000)) : this.event();
  }

  /** Plays events until `story` has ended, or a promise is broken. */
  async play(story) {
    let over = false;
    story
      .catch((error) => this.check("ends", false, error.stack))
      .then(() => {
        over = true;
      });
    for (let events = 0; ; events++) {
      await settled();
      if (this.broken || (over && this.#ready.length === 0)) return;
      this.between();
      if (this.#ready.length === 0) await settled();
      if (this.#ready.length === 0) {
        const { time = Infinity } = this.#timers[0] ?? {};
        if (time > this.now + PATIENCE) return this.check("ends", over, "A call hangs with nothing to wait for.");
        this.now = Math.max(this.now, time);
      }
      while (this.#timers[0]?.time <= this.now) {
        const timer = this.#timers.shift();
        this.event(() => void timer.callback?.()).catch((error) => this.check("ends", false, error.stack));
      }
      this.check("ends", events < MOST_EVENTS, "The run goes on for ever.");
      await this.#ready.splice(this.dice.below(this.#ready.length), 1)[0]();
    }
  }
}
