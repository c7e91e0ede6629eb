import { copyJson, type Json, type Summary } from "@datanet/effect";
import { noUsage } from "../budget/ledger.ts";
import type { RunError, Usage } from "../run/facts.ts";
import type { Run } from "../run/work.ts";
import { type Pending, pending, shown } from "../wait/pending.ts";
import type { Definition } from "./header.ts";
import type { NetworkState } from "./state.ts";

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
  /** The calls, of any agent, that wait to be approved, and those that wait for an answer. A run that has ended lists only detached ones. */
  approvals: Pending[];
  questions: Pending[];
  usage: Usage;
  error?: RunError | undefined;
}

/** The result of a run that has ended, or of one in a network that is quiet. */
export function resultOf(state: NetworkState, run: Run): RunResult<Json> {
  const base = { id: state.id, key: run.id, text: "", output: undefined, approvals: [], questions: [] };
  if (run.ending) {
    const approvals = state.detachedCalls(run.agent).flatMap(({ wait, verdict }) => (verdict ? [] : shown(wait)));
    return { ...base, approvals, ...copyJson(run.ending) };
  }
  const usage = run === state.work(run.agent)?.latest ? state.usage(run.agent) : noUsage();
  const waits = { approvals: pending(state, "approval"), questions: pending(state, "answer") };
  const error = haltOf(state, run);
  return { ...base, ...waits, usage, ...(error ? { status: "failed", error } : { status: "waiting" }) };
}

/** A run cannot go on if it is halted or stranded, or if one below it is. */
function haltOf(state: NetworkState, { agent, halt }: Run): RunError | undefined {
  const agents = [agent, ...state.activeBelow(agent)];
  const below = agents.slice(1).map((id) => state.work(id)?.queue[0]?.halt);
  return halt ?? below.find(Boolean) ?? agents.map((id) => strandingOf(state, id)).find(Boolean);
}

/** A wait for agents that have all finished stays open only if the capability that would close it is off. */
function strandingOf(state: NetworkState, agent: string): RunError | undefined {
  const finished = (id: string) => !state.work(id)?.queue.length;
  const wait = state
    .work(agent)
    ?.waits.values()
    .find((wait) => wait.for?.length && wait.for.every(finished));
  const off = wait ? state.composition.components().filter(({ kind, on }) => kind === "capabilities" && !on) : [];
  if (off.length === 0) return undefined;
  const names = off.map(({ id }) => id).join(", ");
  const message = `"${agent}" waits in ${wait?.tool} for a capability that is off (off now: ${names}). Turn it on, and resume.`;
  return { code: "capability-off", message };
}

/** What a list holds of a network besides its status. */
export interface Detail {
  /** The start of its first task. */
  title: string;
  usage: Usage;
  /** Absent if its host keeps settings of its own in it, since only that host can open it. */
  definition?: Definition;
}

/** What a list shows of a network. It is `running` while it is not `quiet`, whether or not a process is at it. */
export function summarize(state: NetworkState, quiet: boolean): Omit<Summary, "wakeAt"> {
  const { root = "", scope, title = "", definition, settings } = state.header;
  const detail: Detail = { title, usage: state.usage(root) };
  if (definition && (settings ?? null) === null) detail.definition = definition;
  return {
    status: statusOf(state, quiet),
    scope,
    waits: state.hasWaits || undefined,
    detail: detail as unknown as Json,
  };
}

function statusOf(state: NetworkState, quiet: boolean): string {
  const { root = "", paused } = state.header;
  const run = state.work(root)?.latest;
  if (!quiet && !paused) return "running";
  if (!run) return "idle";
  return run.ending?.status ?? (paused ? "paused" : haltOf(state, run) ? "failed" : "waiting");
}
