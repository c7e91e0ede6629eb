import { component, each } from "@datanet/effect";
import type { Live } from "../network/live.ts";
import { runEnded, runParked, runWoken } from "./facts.ts";

/**
 * A run is not done while an agent below it is at work, since nobody would be left to hear of that work or to stop it.
 * Parks the agent's run if so, and says whether it did.
 */
export async function lingers(live: Live, agent: string, signal: AbortSignal): Promise<boolean> {
  const { state } = live;
  if (!state.graph.reports.get(agent)?.size) return false;
  // Work that has only just ended may still be on its way up as mail.
  if (state.busyBelow(agent) === undefined) await live.commit();
  signal.throwIfAborted();
  const busy = state.work(agent)?.unread.size ? undefined : state.busyBelow(agent);
  if (busy !== undefined) live.append(runParked({ agent, for: busy }));
  return busy !== undefined;
}

interface Awaited {
  agent: string;
  by: Set<string>;
  endedAt?: number;
}

/** Wakes the runs that linger for an agent, when a run of that agent ends. */
export const lingering = each(
  (fact) =>
    runParked.is(fact) ? fact.data.for : runWoken.is(fact) ? fact.data.by : (fact.data as { agent: string }).agent,
  component<Awaited | undefined>(
    () => undefined,
    (state, fact) => {
      if (runEnded.is(fact)) return state && { ...state, endedAt: fact.position };
      const { agent } = fact.data as { agent: string };
      if (runParked.is(fact))
        return { ...state, agent: fact.data.for as string, by: (state?.by ?? new Set<string>()).add(agent) };
      state?.by.delete(agent);
      return state?.by.size ? state : undefined;
    },
    (state) => {
      if (!state?.endedAt) return {};
      const { by, endedAt, agent: ended } = state;
      return {
        actions: [
          { key: `linger/${endedAt}`, eager: true, run: () => [...by].map((agent) => runWoken({ agent, by: ended })) },
        ],
      };
    },
    { name: "lingering", reads: [runParked, runEnded, runWoken] },
  ),
);
