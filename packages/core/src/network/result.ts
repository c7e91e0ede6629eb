import type { Json, Summary } from "@datanet/effect";
import { noUsage } from "../budget/ledger.ts";
import type { RunError, Usage } from "../run/facts.ts";
import type { Run } from "../run/work.ts";
import type { Wait } from "../wait/waits.ts";
import type { NetworkState } from "./state.ts";

/** A call that waits for a person. */
export type Pending = Pick<Wait, "id" | "agent" | "tool" | "input" | "preview" | "expiresAt">;

/** Where a run stands once it has ended, or can do nothing more by itself. */
export interface RunResult<Output = unknown> {
  /** The network's id. */
  id: string;
  /** The run's key. */
  key: string;
  status: "completed" | "waiting" | "cancelled" | "failed";
  /** The final reply. */
  text: string;
  /** The final reply as the output schema parsed it, once completed. */
  output: Output | undefined;
  /** Whether the completion checks passed. Absent when there are none. */
  verified?: boolean | undefined;
  /** The calls, of any agent, that wait to be approved, and those that wait for an answer. */
  approvals: Pending[];
  questions: Pending[];
  usage: Usage;
  error?: RunError | undefined;
}

/** The open waits of one kind, as a person is shown them. */
export const pending = (state: NetworkState, kind: Wait["kind"]): Pending[] =>
  state.waits().flatMap(({ kind: its, call, for: _, ...shown }) => (its === kind ? structuredClone(shown) : []));

/** The result of a run that has ended, or of one in a network that is quiet. */
export function resultOf(state: NetworkState, run: Run): RunResult<Json> {
  const base = { id: state.id, key: run.id, text: "", output: undefined, approvals: [], questions: [] };
  if (run.ending) return { ...base, ...structuredClone(run.ending) };
  const usage = run === state.work(run.agent)?.latest ? state.usage(run.agent) : noUsage();
  const waits = { approvals: pending(state, "approval"), questions: pending(state, "answer") };
  return { ...base, ...waits, usage, ...(run.halt ? { status: "failed", error: run.halt } : { status: "waiting" }) };
}

/** What a list shows of a network. A `running` one that nobody owns was interrupted. */
export function summarize(state: NetworkState): Omit<Summary, "wakeAt"> {
  const { root = "", scope, title = "" } = state.header;
  const run = state.work(root)?.latest;
  const unfinished = run?.parked && !run.cancelled ? (run.halt ? "failed" : "waiting") : "running";
  const status = run ? (run.ending?.status ?? unfinished) : "idle";
  return { status, scope, detail: { title, usage: state.usage(root) as Json } };
}
