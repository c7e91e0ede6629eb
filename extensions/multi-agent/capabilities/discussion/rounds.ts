import { type NetworkState, runRequested, type Scope } from "@datanet/core";
import { type Action, component, type Draft } from "@datanet/effect";
import { nextJob } from "../queue/job.ts";
import { answersOf, roundText } from "./record.ts";
import { type Discussion, Discussions, discussionClosed, roundOpened } from "./state.ts";

type Terms = Pick<Discussion, "leader" | "run" | "seconds">;

/** The agents directly below a leader: its recorder, and the rest, who are its members. */
export function groupOf(network: NetworkState, leader: string) {
  const { recorders = [], members = [] } = Object.groupBy(network.graph.reports.get(leader) ?? [], (id) =>
    network.agent(id)?.role === "recorder" ? "recorders" : "members",
  );
  return { recorders: recorders.slice(0, 1), members };
}

/** Gives each agent the same text, at once. No result goes back to the leader, whom each would cost a step. */
export function ask(
  network: NetworkState,
  { leader, run, seconds }: Terms,
  agents: string[],
  input: string,
  minutes = false,
): Draft[] {
  const { context } = network.work(leader)?.latest ?? {};
  const jobs = agents.map((agent) => ({ agent, id: nextJob(network, agent) }));
  return [
    roundOpened({ leader, jobs: jobs.map(({ id }) => id), minutes }),
    ...jobs.map((job) =>
      runRequested({ ...job, from: `${leader}'s discussion`, parent: run, input, context, limits: { seconds } }),
    ),
  ];
}

function afterRound({ network }: Scope, discussion: Discussion): Draft[] {
  const { leader, run, question, held, rounds, minutes } = discussion;
  const leading = network.work(leader)?.queue[0];
  if (leading?.id !== run || leading.cancelled) return [discussionClosed({ leader, void: true })];
  const closed = [discussionClosed({ leader, void: false })];
  if (minutes) return closed;

  const answers = answersOf(network, held.at(-1) ?? []);
  const staying = answers.flatMap(({ member, dropped }) => (dropped || !network.agent(member) ? [] : member));
  if (held.length < rounds && staying.length > 0 && answers.some(({ text }) => text)) {
    const next = `This is round ${held.length + 1} of ${rounds}. Say where you stand now, and answer the strongest point against you. Reply SKIP if you have nothing to add.`;
    return ask(network, discussion, staying, `${roundText(answers, held.length)}\n\n${next}`);
  }
  const { recorders } = groupOf(network, leader);
  if (recorders.length === 0 || !wasAnswered(network, discussion)) return closed;
  const record = held.map((jobs, index) => roundText(answersOf(network, jobs), index + 1, 1 / held.length));
  return ask(network, discussion, recorders, [question, ...record, "Write the minutes."].join("\n\n"), true);
}

/** Whether any member has said anything. With no answer in the first round there is no second. */
export const wasAnswered = (network: NetworkState, { held }: Discussion) =>
  answersOf(network, held[0] ?? []).some(({ text }) => text);

/** Opens the next round in the commit in which the last answer of a round ends. */
export const rounds = component(
  () => new Discussions(),
  (discussions, fact) => discussions.fold(fact),
  ({ due }) => ({
    actions: [...due].map(
      ([discussion, position]): Action<object, Scope> => ({
        key: `round/${position}`,
        eager: true,
        run: ({ services }) => afterRound(services, discussion),
      }),
    ),
  }),
  { name: "discussion", reads: Discussions.reads },
);
