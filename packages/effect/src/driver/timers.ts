import type { Clock } from "../clock.ts";
import { SmallMap } from "../small-map.ts";

/** The keys of the actions that wait for a time. */
export class Timers extends SmallMap<string, { time: number; cancel: (() => void) | undefined }> {
  /** When the first is due. */
  get next(): number | undefined {
    if (this.size === 0) return undefined;
    let next: number | undefined;
    for (const { time } of this.values()) next = Math.min(time, next ?? time);
    return next;
  }

  /** Without `onDue`, the time is only noted. */
  add(key: string, time: number, clock: Clock, onDue: (() => void) | undefined): void {
    this.set(key, { time, cancel: onDue && clock.at(time, onDue) });
  }

  override delete(key: string): boolean {
    this.get(key)?.cancel?.();
    return super.delete(key);
  }

  /** None will fire, and their times stay noted. */
  silence(): void {
    for (const { cancel } of this.values()) cancel?.();
  }
}
