import { defineFact, messageSent, runEnded, runRequested, type Scope } from "@datanet/core";
import { component, type DataOf, type Draft, each, type Fact } from "@datanet/effect";
import * as z from "zod";

const replyHandled = defineFact("reply/handled", z.object({ agent: z.string(), id: z.string() }));

type Ended = DataOf<typeof runEnded>;

interface Replies {
  /** Who has written to the agent since its last run ended. */
  senders: Set<string>;
  /** The runs that mail has started, with how they ended and who had written once they have. */
  woken: Map<string, { ended: Ended; senders: string[] } | undefined>;
}

function step(state: Replies | undefined, fact: Fact): Replies | undefined {
  const { senders, woken } = state ?? { senders: new Set<string>(), woken: new Map() };
  if (messageSent.is(fact)) {
    if (fact.data.from !== undefined) senders.add(fact.data.from);
  } else if (runRequested.is(fact)) {
    if (fact.data.input === undefined) woken.set(fact.data.id, undefined);
  } else if (replyHandled.is(fact)) woken.delete(fact.data.id);
  else if (runEnded.is(fact) && woken.has(fact.data.id)) {
    woken.set(fact.data.id, { ended: fact.data, senders: [...senders] });
    senders.clear();
  }
  return senders.size + woken.size > 0 ? { senders, woken } : undefined;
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
      actions: [...(state?.woken.values() ?? [])].flatMap((due) =>
        due
          ? {
              key: `reply/${due.ended.id}`,
              eager: true,
              run: ({ services }: { services: Scope }) => reply(services, due.ended, due.senders),
            }
          : [],
      ),
    }),
    { name: "replies", reads: [messageSent, runRequested, runEnded, replyHandled] },
  ),
);
