import { manualClock } from "@datanet/effect/testing";
import { expect, test } from "vitest";

test("a manual clock fires timers in order, each at its own time, unless cancelled", () => {
  const clock = manualClock(100);
  const fired: string[] = [];
  const at = (time: number, name: string) => clock.at(time, () => fired.push(`${name}@${clock.now()}`));
  at(130, "second");
  at(130, "third");
  at(151, "late");
  at(115, "cancelled")();
  clock.at(110, () => at(120, "first"));
  clock.advance(50);
  expect([fired, clock.now()]).toEqual([["first@120", "second@130", "third@130"], 150]);
});

test("a timer that is already due fires without an advance", async () => {
  await new Promise<void>((resolve) => manualClock(100).at(100, resolve));
});
