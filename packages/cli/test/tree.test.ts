import { noUsage } from "@datanet/core/internal";
import stringWidth from "string-width";
import { expect, test } from "vitest";
import { treeLines } from "../src/team/tree.ts";

const member = (id, manager, state, doing = "") => ({ id, manager, state, doing, usage: { ...noUsage(), cost: 1 } });
const crowd = [
  member("root", undefined, "waiting"),
  ...Array.from({ length: 90 }, (_, n) =>
    member(`阅读者👩‍👩‍👧-${n}`, "root", n % 2 ? "done" : "working", "读\n\x1b[2J".repeat(50)),
  ),
  ...Array.from({ length: 9 }, (_, n) =>
    member(`deep${n}`, n ? `deep${n - 1}` : "root", n < 8 ? "waiting" : "blocked"),
  ),
];
const drawn = (width, height) =>
  treeLines(crowd, width, height).map((spans) =>
    spans.map((span) => (Array.isArray(span) ? span[1] : span || "")).join(""),
  );

test("a tree of 100 agents with wide names fits any window", () => {
  for (const width of [15, 20, 33, 50, 79, 200]) {
    for (const height of [1, 2, 11, 100]) {
      const lines = drawn(width, height);
      expect(lines).toHaveLength(height);
      expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(width);
      expect(lines.join("")).not.toMatch(/\p{Cc}/u);
    }
  }
});

test("a small window keeps the agent that needs a person, and counts those that it leaves out", () => {
  expect(drawn(79, 2)[0]).toMatch(/^deep8 +blocked/);
  expect(drawn(79, 13).at(-1)).toBe("… 88 more: 43 working, 45 done");
});
