import type { GraphAgent, NetworkSummary } from "@datanet/server";
import {
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CirclePause,
  CircleSlash,
  CircleX,
  Clock,
  LoaderCircle,
  type LucideIcon,
  Unplug,
} from "lucide-react";

/** What a colour means. */
export type Tone = "busy" | "ask" | "good" | "bad" | "plain";

type State = NetworkSummary["status"] | GraphAgent["state"] | "delegating";

/** Each state has a shape and a word of its own, so colour only repeats them. */
export const STATES: Record<State, { label: string; tone: Tone; Icon: LucideIcon }> = {
  running: { label: "Running", tone: "busy", Icon: LoaderCircle },
  working: { label: "Working", tone: "busy", Icon: LoaderCircle },
  waiting: { label: "Waiting", tone: "ask", Icon: Clock },
  delegating: { label: "Waiting", tone: "plain", Icon: Clock },
  blocked: { label: "Needs you", tone: "ask", Icon: CircleAlert },
  completed: { label: "Completed", tone: "good", Icon: CircleCheck },
  done: { label: "Done", tone: "good", Icon: CircleCheck },
  failed: { label: "Failed", tone: "bad", Icon: CircleX },
  interrupted: { label: "Interrupted", tone: "ask", Icon: Unplug },
  cancelled: { label: "Cancelled", tone: "plain", Icon: CircleSlash },
  stopped: { label: "Stopped", tone: "plain", Icon: CircleSlash },
  paused: { label: "Paused", tone: "plain", Icon: CirclePause },
  idle: { label: "Idle", tone: "plain", Icon: CircleDashed },
};

/** A network waits for a person. An agent that waits does so for other agents, which needs no attention. */
export const stateOf = ({ state }: GraphAgent): State => (state === "waiting" ? "delegating" : state);

/** Whether there is work that can be cancelled. */
export const isUnfinished = (state: State): boolean =>
  ["running", "working", "waiting", "blocked", "interrupted", "paused"].includes(state);

/** A state's shape, which tells its word to a pointer and a screen reader. */
export function StateIcon({ state }: { state: State }) {
  const { label, tone, Icon } = STATES[state];
  return (
    <span className="state" data-tone={tone} role="img" aria-label={label} title={label}>
      <Icon />
    </span>
  );
}

/** A state's shape and word. */
export function StateBadge({ state }: { state: State }) {
  const { label, tone, Icon } = STATES[state];
  return (
    <span className="state" data-tone={tone}>
      <Icon />
      {label}
    </span>
  );
}
