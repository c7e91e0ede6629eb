/** A call's place in a {@link Lane}. */
export interface Place {
  /** Absent when no call is ahead. Resolves when those are done, to whether one of them is held up. */
  ahead: Promise<boolean> | undefined;
  /** `heldUp` says that the call has not run yet, so those after it must not either. */
  leave(heldUp: boolean): void;
}

/** Keeps a session's calls in the order in which the model made them. Reads that follow each other run together. */
export class Lane {
  #lastWrite: Promise<boolean> | undefined;
  #all: Promise<boolean> | undefined;
  /** Calls that are under way or held up. */
  #inside = 0;

  enter(isRead: boolean): Place {
    if (this.#inside++ === 0) this.#lastWrite = this.#all = undefined;
    const ahead = isRead ? this.#lastWrite : this.#all;
    const { promise: done, resolve } = Promise.withResolvers<boolean>();
    this.#all = this.#all ? Promise.all([this.#all, done]).then((held) => held.includes(true)) : done;
    if (!isRead) this.#lastWrite = this.#all;
    const leave = (heldUp: boolean) => {
      if (!heldUp) this.#inside--;
      resolve(heldUp);
    };
    return { ahead, leave };
  }
}
