import { membersOf } from "@datanet/core/internal";
import type { Span, Timeline } from "../schemas/history.ts";
import type { Reading } from "./readers.ts";

/** Which lanes, over which time, and the most spans of one kind that a lane may have. */
export interface TimelineQuery {
  from?: number | undefined;
  to?: number | undefined;
  buckets: number;
  offset: number;
  limit: number;
}

const TOKENS = ["inputTokens", "outputTokens", "cachedTokens"] as const;

/** A page of lanes, in the order of the graph's agents and then of those that were removed. */
export async function timelineOf({ state, tracks, info, began }: Reading, query: TimelineQuery): Promise<Timeline> {
  const life = { start: began, end: info.updated };
  const { from = life.start, to = life.end, buckets, offset, limit } = query;
  const removed = tracks.agents().filter((agent) => state.account(agent));
  const agents = [...new Set([...membersOf(state).map(({ id }) => id), ...removed])];
  const totals = { inputTokens: 0, outputTokens: 0, cachedTokens: 0 };
  for (const agent of agents) for (const name of TOKENS) totals[name] += state.account(agent)?.own[name] ?? 0;

  const bucketOf = ({ start }: Span) => Math.floor((Math.max(0, start - from) * buckets) / (to - from + 1));
  const lanes: Timeline["lanes"] = [];
  for (const agent of agents.slice(offset, offset + limit)) {
    const all = await tracks.spansOf(agent, info.position);
    const { tokens, seconds, agents, ...spent } = state.spentBy(agent);
    const shown = all.filter(({ start, end = Infinity }) => start <= to && end >= from);
    const spans = [...Map.groupBy(shown, ({ kind }) => kind).values()].flatMap((alike) =>
      alike.length <= buckets ? alike : [...Map.groupBy(alike, bucketOf).values()].map(merged),
    );
    lanes.push({ agent, ...spent, spans: spans.sort((a, b) => a.position - b.position) });
  }
  const next = offset + limit < agents.length ? offset + limit : undefined;
  return { ...life, ...totals, lanes, total: agents.length, next };
}

/** It names a tool, or what is waited for, only where all of them agree. */
function merged(spans: Span[]): Span {
  const whole = { ...(spans[0] as Span), count: spans.length };
  for (const span of spans.slice(1)) {
    whole.end = whole.end === undefined || span.end === undefined ? undefined : Math.max(whole.end, span.end);
    for (const name of TOKENS) if (span[name] !== undefined) whole[name] = (whole[name] ?? 0) + span[name];
    if (span.for) whole.for = [...new Set([...(whole.for ?? []), ...span.for])];
    if (span.tool !== whole.tool) whole.tool = undefined;
    if (span.on !== whole.on) whole.on = undefined;
    whole.error ??= span.error;
  }
  return whole;
}
