import { defineCapability, type NetworkState, type Node } from "@datanet/core";
import { answersOf, minutesOf } from "./record.ts";
import { ask, groupOf, rounds, wasAnswered } from "./rounds.ts";
import { Agenda, discussionClosed, discussionOpened } from "./state.ts";

/** The agenda of an agent that leads discussions: the first such value that one of its own edges leads to. */
function agendaOf(network: NetworkState, agent: string) {
  if (network.agent(agent)?.role !== "leader") return undefined;
  const links = [...(network.vertex(agent).read?.values() ?? [])];
  return links.map(({ target }) => Agenda.safeParse((target.node as Node).value).data).find(Boolean);
}

/** A leader's reply puts its question to the members, and its run ends with the minutes. No model decides the procedure. */
export default defineCapability({
  id: "discussion",
  state: rounds,
  on: {
    "agent/turn-stopping"({ agent: leader, text }, { network, state }) {
      const agenda = agendaOf(network, leader);
      const { id: run = "", input } = network.work(leader)?.latest ?? {};
      const held = state.of.get(leader);
      if (held?.run === run) {
        // A leader with mail to read comes here while its members are still at work.
        if (!held.closed) return undefined;
        if (wasAnswered(network, held)) return { reply: minutesOf(network, held) };
        const why = new Set(answersOf(network, held.held[0] ?? []).map(({ dropped = "skipped" }) => dropped));
        return {
          facts: [discussionClosed({ leader, void: true })],
          deny: `no member answered (${[...why].join(", ")}). Resume to ask again.`,
        };
      }
      const members = agenda ? groupOf(network, leader).members : [];
      if (!agenda || members.length === 0) return undefined;
      const question = input === undefined ? text : `The question:\n${input}\n\nFrom the leader:\n${text}`;
      const terms = { ...agenda, leader, run, question };
      const first = `This is round 1 of ${agenda.rounds}. The other members answer at the same time.`;
      return { facts: [discussionOpened(terms), ...ask(network, terms, members, `${question}\n\n${first}`)] };
    },
  },
  context: {
    // The leader never wrote the minutes, and needs them to put a follow-up question.
    guides(agent, { network, state }) {
      const held = state.of.get(agent);
      return held?.closed
        ? [{ id: `minutes:${held.run}`, text: `The minutes of your last discussion:\n\n${minutesOf(network, held)}` }]
        : [];
    },
  },
});
