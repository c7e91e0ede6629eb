import { type Action, component, type DataOf, each, type Fact } from "@datanet/effect";
import { override } from "../budget/limits.ts";
import type { Live } from "../network/live.ts";
import type { NetworkState } from "../network/state.ts";
import { type Wait, waitClosed, waitOpened } from "../wait/waits.ts";
import { cancelFacts, closeRun, inputOf } from "./cancel.ts";
import { execute } from "./execute.ts";
import * as facts from "./facts.ts";

/** One request to an agent, from its queue to its end. */
export interface Run extends DataOf<typeof facts.runRequested> {
  task: string;
  /** The positions of the facts that began its present turn, and its present stretch of work. */
  turn: number;
  stretch: number;
  repairs: number;
  parked: boolean;
  /** A wait closed during this stretch, so another must follow. */
  stirred: boolean;
  /** Set by a cancel, with the ids of the mail that it discards. */
  cancelled: { discards: ReadonlySet<string> } | undefined;
  /** It has replied, and an agent below it is still at work. */
  lingers?: boolean;
  halt?: facts.RunError | undefined;
  /** Nobody is there to resume it, so its halt ends it. */
  final?: boolean | undefined;
  ending?: facts.Ending | undefined;
}

/** An agent's runs and mail. */
export interface Work {
  agent: string;
  runs: Map<string, Run>;
  /** The runs that have not ended. Only the first is worked on. */
  queue: Run[];
  /** The run that is first in the queue, or else the last that was. */
  latest?: Run;
  unread: Map<string, facts.Mail>;
  /** The open waits that hold up its run, by id. */
  waits: Map<string, Wait>;
  /** The position of a message that came to an idle agent. */
  wake?: number | undefined;
}

function promote(work: Work): void {
  const [run] = work.queue;
  if (!run) return;
  work.latest = run;
  work.wake = undefined;
  for (const mail of inputOf(run)) work.unread.set(mail.id, mail);
}

function wake(run: Run, position: number): void {
  // A new stretch would close it a second time.
  if (run.cancelled) return;
  if (run.parked) run.stretch = position;
  run.stirred = !run.parked;
  run.parked = run.lingers = false;
}

function resume(work: Work, { position, data }: Fact<facts.Terms>): void {
  const run = work.latest;
  if (!run) return;
  if (run.ending?.status === "failed") {
    Object.assign(run, { turn: position, parked: true, repairs: 0, cancelled: undefined, ending: undefined });
    work.queue.push(run);
    work.wake = undefined;
  }
  run.limits = override(run.limits, data.limits);
  run.permissions = data.permissions ?? run.permissions;
  run.halt = undefined;
  wake(run, position);
}

const userWrote = ({ unread }: Work) => unread.values().some(({ from }) => from === undefined);

function end(work: Work, { position, data }: Fact<DataOf<typeof facts.runEnded>>): void {
  const { agent, id, ...ending } = data;
  const run = work.runs.get(id);
  if (!run || run.ending) return;
  run.ending = ending;
  work.queue.splice(work.queue.indexOf(run), 1);
  if (run !== work.latest) return;
  // Mail can come between the run's last look and its end. After a cancel, only the user's may start it again.
  const wakes = ending.status === "completed" ? work.unread.size > 0 : ending.status === "cancelled" && userWrote(work);
  if (wakes) work.wake = position;
  promote(work);
}

/** A step needs all of its results, so of many waits for the network only the last wakes the run. */
function close({ waits, queue: [run] }: Work, { position, data }: Fact<{ id: string }>): void {
  const isNetwork = (wait?: Wait) => wait?.kind === "network" && !wait.independent;
  const wait = waits.get(data.id);
  if (waits.delete(data.id) && run && !(isNetwork(wait) && waits.values().some(isNetwork))) wake(run, position);
}

function step(work: Work, fact: Fact): void {
  const { position } = fact;
  const [run] = work.queue;
  if (facts.runRequested.is(fact)) {
    const progress = { turn: position, stretch: position, repairs: 0, parked: false, stirred: false };
    const queued = { ...fact.data, task: fact.data.task ?? fact.data.id, cancelled: undefined, ...progress };
    work.runs.set(queued.id, queued);
    if (work.queue.push(queued) === 1) promote(work);
  } else if (facts.messageSent.is(fact) || facts.messageLeft.is(fact)) {
    const { agent, ...mail } = fact.data;
    work.unread.set(mail.id, mail);
    if (fact.type === facts.messageLeft.type) return;
    if (!run) work.wake ??= position;
    else if (run.lingers && !run.halt) wake(run, position);
  } else if (facts.messageRead.is(fact)) for (const id of fact.data.ids) work.unread.delete(id);
  else if (facts.runResumed.is(fact)) resume(work, fact);
  else if (facts.runEnded.is(fact)) end(work, fact);
  else if (facts.messageDiscarded.is(fact)) {
    work.unread.delete(fact.data.id);
    work.wake = undefined;
  } else if (waitOpened.is(fact)) {
    if (fact.data.detachedFrom === undefined) work.waits.set(fact.data.id, fact.data);
  } else if (waitClosed.is(fact)) close(work, fact);
  else if (!run) return;
  else if (facts.runCancelled.is(fact)) run.cancelled = { discards: new Set(fact.data.discards) };
  else if (facts.runStarted.is(fact)) run.stirred = false;
  else if (facts.runHalted.is(fact)) [run.halt, run.final] = [fact.data.error, fact.data.final];
  else if (facts.runContinued.is(fact)) {
    run.turn = run.stretch = position;
    if (fact.data.repair) run.repairs++;
  } else if (facts.runParked.is(fact)) {
    run.parked = true;
    run.lingers = fact.data.for !== undefined;
    if (run.stirred) wake(run, position);
  } else if (run.lingers) wake(run, position);
}

function nextAction(work: Work): Action<object, Live> | undefined {
  const { agent, queue, wake } = work;
  const [run, next] = queue;
  if (!run)
    return wake
      ? { key: `wake/${wake}`, eager: true, run: ({ services }) => runForMail(services.state, work, `mail-${wake}`) }
      : undefined;
  if (run.cancelled) return { key: `close/${run.stretch}`, run: ({ services }) => closeRun(services, run) };
  if (!run.parked) {
    // Only its closing may end a run that is cancelled.
    const isStale = () => !!run.cancelled;
    return { key: `run/${run.stretch}`, run: ({ services, signal }) => execute(services, run, signal), isStale };
  }
  // A new task does not wait behind one that has failed.
  if (run.halt && (next || run.final))
    return { key: `drop/${run.stretch}`, run: ({ services }) => cancelFacts(services.state, agent, run.id) };
  return undefined;
}

/** The user's mail starts a task. Other mail goes on with the last one, so that agents cannot talk for ever. */
export function runForMail(state: NetworkState, work: Work, id: string) {
  const { agent, latest } = work;
  const { task, limits, permissions } = latest ?? {};
  const { context } = state.work(state.managersOf(agent).at(-1) ?? agent)?.latest ?? {};
  return facts.runRequested({ agent, id, context, ...(userWrote(work) ? {} : { task, limits, permissions }) });
}

/** Offers each agent's first run until it parks or ends. A session is driven only while this offers its run. */
export const work = each(
  (fact) => (fact.data as { agent: string }).agent,
  component<Work | undefined, object, Live>(
    () => undefined,
    (state, fact) => {
      const { agent } = fact.data as { agent: string };
      const work = state ?? { agent, runs: new Map(), queue: [], unread: new Map(), waits: new Map() };
      step(work, fact);
      return work;
    },
    (work) => {
      const action = work && nextAction(work);
      return { actions: action ? [action] : [] };
    },
    {
      name: "work",
      reads: [
        facts.runRequested,
        facts.runStarted,
        facts.runParked,
        facts.runContinued,
        facts.runHalted,
        facts.runResumed,
        facts.runCancelled,
        facts.runEnded,
        facts.messageSent,
        facts.messageLeft,
        facts.messageRead,
        facts.messageDiscarded,
        facts.runWoken,
        waitOpened,
        waitClosed,
      ],
    },
  ),
);
