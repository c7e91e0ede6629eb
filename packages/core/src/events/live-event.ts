import type { Fact } from "@datanet/effect";

/** What observers get: pieces of replies as they come, facts once they are stored, and warnings. */
export type LiveEvent =
  | { type: "text" | "reasoning"; agent: string; text: string }
  | { type: "fact"; fact: Fact }
  | { type: "warning"; message: string };
