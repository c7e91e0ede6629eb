import type { Work } from "./work.ts";

/** Where an agent stands. It is `waiting` for other agents, and `blocked` until a person acts. */
export type Standing = "working" | "waiting" | "blocked" | "idle" | "stopped" | "failed";

const AFTER = { completed: "idle", cancelled: "stopped", failed: "failed" } as const;

/** Whether an agent's run is halted, or has a call that waits for an approval or an answer. */
export const needsPerson = ({ queue: [run], waits }: Work): boolean =>
  !!run?.halt || waits.values().some(({ kind }) => kind !== "network");

/** Where an agent with this work stands. */
export function standingOf(work: Work | undefined): Standing {
  const run = work?.queue[0];
  if (!run) return work?.wake ? "working" : AFTER[work?.latest?.ending?.status ?? "completed"];
  if (run.cancelled) return "stopped";
  if (!run.parked) return "working";
  return (run.lingers || work.waits.size > 0) && !needsPerson(work) ? "waiting" : "blocked";
}
