import {
  defineFact,
  messageDiscarded,
  messageRead,
  messageSent,
  runEnded,
  runRequested,
  type Scope,
} from "@datanet/core";
import { component, type DataOf, type Draft, each, type Fact } from "@datanet/effect";
import * as z from "zod";

const replyHandled = defineFact("reply/handled", z.object({ agent: z.string(), id: z.string() }));

type Ended = DataOf<typeof runEnded>;

export interface Replies {
  /** Who wrote each message that the agent has not read. */
  unread: Map<string, string>;
  /** The runs that mail has started, with whose mail each has read, and how it ended once it has. */
  woken: Map<string, { senders: Set<string>; ended?: Ended }>;
}

function step(state: Replies | undefined, fact: Fact): Replies | undefined {
  const { unread, woken }: Replies = state ?? { unread: new Map(), woken: new Map() };
  if (messageSent.is(fact)) {
    if (fact.data.from !== undefined) unread.set(fact.data.id, fact.data.from);
  } else if (messageRead.is(fact)) {
    const reader = woken.values().find(({ ended }) => !ended);
    for (const id of fact.data.ids) {
      const sender = unread.get(id);
      if (sender !== undefined) reader?.senders.add(sender);
      unread.delete(id);
    }
  } else if (messageDiscarded.is(fact)) unread.delete(fact.data.id);
  else if (runRequested.is(fact)) {
    if (fact.data.input === undefined) woken.set(fact.data.id, { senders: new Set() });
  } else if (replyHandled.is(fact)) woken.delete(fact.data.id);
  else if (runEnded.is(fact)) {
    const run = woken.get(fact.data.id);
    if (run) run.ended = fact.data;
  }
  return unread.size + woken.size > 0 ? { unread, woken } : undefined;
}

/** A plain reply only ever goes up, so replies alone cannot go round. One to the group is not the manager's business. */
function reply({ network }: Scope, { agent, id, status, text, error }: Ended, senders: string[]): Draft[] {
  const manager = network.agent(agent)?.manager;
  const handled = replyHandled({ agent, id });
  if (manager === undefined || status === "cancelled" || network.standingOf(manager) === "stopped") return [handled];
  const asked = senders.some((sender) => network.manages(sender, agent) || network.manages(agent, sender));
  if (!error && !(asked && text.trim())) return [handled];
  const said = error ? `I have failed (${error.code}): ${error.message}` : text;
  return [messageSent({ agent: manager, id: `reply:${agent}:${id}`, from: agent, text: said }), handled];
}

/** Takes the end of each run that mail has started to the agent's manager. A job's result is the queue's to deliver. */
export const replies = each(
  (fact) => (fact.data as { agent: string }).agent,
  component<Replies | undefined, object, Scope>(
    () => undefined,
    step,
    (state) => ({
      actions: [...(state?.woken.values() ?? [])].flatMap(({ ended, senders }) =>
        ended
          ? {
              key: `reply/${ended.id}`,
              eager: true,
              run: ({ services }: { services: Scope }) => reply(services, ended, [...senders]),
            }
          : [],
      ),
    }),
    { name: "replies", reads: [messageSent, messageRead, messageDiscarded, runRequested, runEnded, replyHandled] },
  ),
);
