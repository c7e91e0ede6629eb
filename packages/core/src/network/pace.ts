import type { Live } from "./live.ts";

/** The actions that do an agent's work. Whoever drives only to cancel one agent must not start the others. */
const isWork = (key: string) => key.startsWith("run/") || key.startsWith("detached/");
const isNotice = (key: string) => key.startsWith("notice/");

/** Decides whether one opening of a network may start work now, by who awaits it. */
export class Pace {
  readonly #live: Live;
  /** How many await a task, and how many a wake, which leaves a paused copy alone. */
  readonly #awaiting = { task: 0, wake: 0 };
  /** Whether anything has been held back since the driver last asked again. */
  #hasHeld = false;
  #errands = 0;
  #isAbandoned = false;
  #isDraining = false;

  constructor(live: Live) {
    this.#live = live;
  }

  /** Whether an action is held back that another process, or this one later, would run. */
  get isHolding(): boolean {
    for (const key of this.#live.journal.driver.parkedKeys) if (isWork(key) || isNotice(key)) return true;
    return false;
  }

  get #isAwaited(): boolean {
    return this.#awaiting.task + this.#awaiting.wake > 0;
  }

  /** Whether no model call and no tool may start, even in a run that is under way. */
  get isStopping(): boolean {
    return this.#isDraining || this.#isAbandoned;
  }

  /** Whether a task's caller must stay, because it may close the network and cut off what runs beside the task. */
  get needsCaller(): boolean {
    return this.#errands > 0 && this.#awaiting.wake === 0;
  }

  /** Marks work that belongs to no run. */
  errand<Result>(work: Promise<Result>): Promise<Result> {
    this.#errands++;
    return work.finally(() => this.#errands--);
  }

  holds(key: string): boolean {
    const live = this.#live;
    const { task, wake } = this.#awaiting;
    const holds =
      (wake > 0 && task === 0 && !!live.state.header.paused) ||
      (!live.options.onApproval && isNotice(key)) ||
      (isWork(key) && (!this.#isAwaited || this.isStopping || live.moved || !live.isSeated || live.isForeign));
    this.#hasHeld ||= holds;
    return holds;
  }

  /** Has the driver ask again about what was held. */
  reconsider(): void {
    if (this.#hasHeld) this.#live.journal.driver.wake();
    this.#hasHeld = false;
  }

  /** Lets work start for as long as `work` lasts. `key` names the run that it awaits. */
  async during<Result>(kind: "task" | "wake", work: () => Promise<Result>, key?: string): Promise<Result> {
    const leave = this.#live.witness?.awaited(key);
    this.#awaiting[kind]++;
    this.#isAbandoned = false;
    this.reconsider();
    return work().finally(() => {
      this.#awaiting[kind]--;
      leave?.();
      if (kind === "wake") this.reconsider();
    });
  }

  /** Stops the work unless somebody else awaits it. Resolves once the calls in flight are stored. */
  abandon(): Promise<void> {
    this.#isAbandoned = !this.#isAwaited;
    return this.#stopped();
  }

  /** Stops the work for good. Resolves once the calls in flight are stored. */
  drain(): Promise<void> {
    this.#isDraining = true;
    return this.#stopped();
  }

  async #stopped(): Promise<void> {
    const { journal } = this.#live;
    const isOver = () => !this.isStopping || !journal.driver.running || undefined;
    if (!isOver()) await journal.attend(isOver);
    await journal.commit();
  }
}
