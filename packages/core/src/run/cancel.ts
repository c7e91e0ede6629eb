import { type Draft, messageOf } from "@datanet/effect";
import { noUsage } from "../budget/ledger.ts";
import type { Live } from "../network/live.ts";
import type { NetworkState } from "../network/state.ts";
import { isOutcome } from "../wait/outcome.ts";
import { waitClosed } from "../wait/waits.ts";
import { type Mail, messageDiscarded, messageLeft, runCancelled, runEnded } from "./facts.ts";
import type { Run } from "./work.ts";

/** A run's input, as the mail that it becomes when the run is first in its queue. */
export const inputOf = ({ id, input, from, images }: Run): Mail[] => {
  if (input === undefined) return [];
  const mail: Mail = { id: `run:${id}`, text: input };
  if (from) mail.from = from;
  if (images) mail.images = images;
  return [mail];
};

const discard = (agent: string, mail: Mail): Draft[] => [
  messageDiscarded({ agent, ...mail }),
  ...(isOutcome(mail) ? [messageLeft({ agent, ...mail })] : []),
];

const discardedBy = (run: Run | undefined, mail: Mail) => run?.cancelled?.discards.has(mail.id);

function dropQueued(run: Run): Draft[] {
  const { agent, id } = run;
  const discarded = inputOf(run).map((mail) => messageDiscarded({ agent, ...mail }));
  return [...discarded, runEnded({ agent, id, status: "cancelled", text: "", usage: noUsage() })];
}

/** The facts that cancel one run of an agent, or all of them, with everything that the agents below it are doing. */
export function cancelFacts(state: NetworkState, top: string, only?: string): Draft[] {
  const chosen = only === undefined ? undefined : state.work(top)?.runs.get(only);
  if (only !== undefined && (!chosen || chosen.ending)) return [];
  if (chosen && chosen !== state.work(top)?.latest) return dropQueued(chosen);

  const drafts: Draft[] = [];
  for (const agent of [top, ...state.descendantsOf(top)]) {
    const { queue: [first, ...queued] = [], unread, waits } = state.work(agent) ?? {};
    // The mail of a halted run that gives way to a new task is left for that task.
    const keepsMail = agent === top && chosen?.halt && queued.length > 0;
    const mail = keepsMail ? [] : [...(unread?.values() ?? [])];
    const stops = first && !first.cancelled;
    if (!stops) drafts.push(...mail.flatMap((each) => (discardedBy(first, each) ? [] : discard(agent, each))));
    if (agent !== top || !chosen) drafts.push(...queued.flatMap(dropQueued));
    if (stops) drafts.push(runCancelled({ agent, discards: mail.map(({ id }) => id) }));
    for (const id of waits?.keys() ?? []) drafts.push(waitClosed({ agent, id, verdict: "cancelled" }));
  }
  return drafts;
}

/** The facts that end the wait of one call, and cancel the run that it waits for. */
export function withdrawalFacts(state: NetworkState, agent: string, call: string): Draft[] {
  const { approval, wait = approval } = state.call(agent, call);
  if (!wait || !state.wait(wait.id)) return [];
  const below = wait.run ? cancelFacts(state, wait.run.agent, wait.run.id) : [];
  return [waitClosed({ agent, id: wait.id, verdict: "cancelled" }), ...below];
}

/** Has the executor give each open call of a cancelled run its result. A halted run that gives way has failed. */
export async function closeRun(live: Live, run: Run): Promise<Draft[]> {
  const { agent, id } = run;
  const error = run.final || live.state.work(agent)?.queue[1] ? run.halt : undefined;
  const started = live.state.account(agent)?.task === run.task;
  try {
    // An agent that has never been bound has no session to close.
    const session = live.state.binding(agent) && live.sessions.of(agent);
    session?.gate.abortTools("The run was cancelled");
    await session?.executor.cancel(session);
  } catch (thrown) {
    if (live.failure) throw thrown;
    live.warn(`The session of "${agent}" stays open until its next turn: ${messageOf(thrown)}`);
  }
  const usage = started ? live.state.usage(agent) : noUsage();
  const unread = [...(live.state.work(agent)?.unread.values() ?? [])];
  return [
    ...unread.flatMap((mail) => (discardedBy(run, mail) ? discard(agent, mail) : [])),
    runEnded({ agent, id, status: error ? "failed" : "cancelled", text: "", error, usage }),
  ];
}
