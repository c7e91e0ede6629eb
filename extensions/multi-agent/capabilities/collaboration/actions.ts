import { messageOf } from "@datanet/core";
import { type Action, component, type Draft } from "@datanet/effect";
import { Board, type Group } from "./board/board.ts";
import { roundBroken, workStranded } from "./board/facts.ts";
import { isOver, type Round, type Turn } from "./board/round.ts";
import { schedule } from "./board/schedule.ts";
import type { Here } from "./members.ts";
import { Site } from "./site.ts";
import * as steps from "./steps.ts";

type Drafts = Draft | Draft[];

/** A step that is no longer wanted takes a moment to stop, and its worktree must not be removed under it. */
const underWay = new WeakMap<Round, Set<Promise<unknown>>>();

function actionsOf(group: Group, round: Round): Action<object, Here>[] {
  const { lead, number } = round.opened;
  const { stop, turns } = round;
  const keyOf = (name: string) => `${lead}/${number}/${name}`;
  const running = underWay.getOrInsertComputed(round, () => new Set());

  const atOnce = (name: string, decide: (here: Here) => Draft[]): Action<object, Here> => ({
    key: keyOf(name),
    eager: true,
    run: ({ services }) => decide(services),
  });
  const onDisk = (
    name: string,
    work: (step: steps.Step) => Promise<Drafts>,
    failed = (reason: string): Drafts => roundBroken({ lead, reason }),
  ): Action<object, Here> => ({
    key: keyOf(name),
    async run({ services: here, signal }) {
      if (name === "close") await Promise.all(running);
      const done = Site.open(here, lead, signal)
        .then((site) => work({ here, site, group, round }))
        .catch((error) => failed(messageOf(error)));
      running.add(done);
      const drafts = await done;
      running.delete(done);
      signal.throwIfAborted();
      return drafts;
    },
  });

  function ofTurn(turn: Turn): Action<object, Here> | [] {
    const { agent, at, phase, run, failure } = turn;
    if (phase === "saving") {
      return onDisk(
        `save/${at}`,
        (step) => steps.save(step, turn),
        (reason) => workStranded({ lead, agent, reason }),
      );
    }
    if (phase === "preparing") return stop ? [] : onDisk(`begin/${at}`, (step) => steps.begin(step, turn));
    // A halted run would hold its claims until a person resumed it.
    return stop || failure !== undefined ? atOnce(`cancel/${at}`, ({ network }) => network.planCancel(agent, run)) : [];
  }

  if (!round.based && !stop) return [onDisk("base", steps.base)];
  const actions = [...turns.values()].flatMap(ofTurn);
  const [[approved, approvedAt] = []] = round.approved;
  const close = (error: unknown) => steps.closed(group, round, [steps.uncleared(group, error)]);
  const unplaced = (reason: string) => roundBroken({ lead, reason, unplaced: true });
  if (group.tip !== group.placed && !round.unplaced) actions.push(onDisk(`place/${group.tip}`, steps.place, unplaced));
  else if (approved && !stop) actions.push(onDisk(`publish/${approvedAt}`, (step) => steps.publish(step, approved)));

  const isQuiet = actions.length === 0 && turns.values().every(({ phase }) => phase === "preparing");
  if (isQuiet && (stop || round.tasks.every(isOver))) return [onDisk("close", steps.close, close)];
  return stop
    ? actions
    : [...actions, atOnce(`schedule/${round.at}`, ({ config }) => schedule(round, config.attempts))];
}

/** Takes each round from its first commit to its last clearing up. Peers only ever say how their turn ends. */
export const rounds = component(
  () => new Board(),
  (board, fact) => board.fold(fact),
  ({ groups, rounds }) => ({
    actions: [...rounds].flatMap(([lead, round]) => actionsOf(groups.get(lead) as Group, round)),
  }),
  { name: "collaboration", reads: Board.reads },
);
