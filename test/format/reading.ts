import { membersOf } from "@datanet/core/internal";
import { rebuildRequest } from "@datanet/executor-minimal";
import { AGENTS, ID } from "./team.ts";

/** A message without the bulk of its text. */
const brief = (message) => ({ ...message, text: message.text.slice(0, 80), length: message.text.length });

/** The outline of each request that a session's facts say was made. */
const requestsIn = (facts) =>
  facts
    .filter(({ type }) => type === "model/requested")
    .map(({ position }) => rebuildRequest(facts, position).request)
    .map(({ system, tools, messages, tail }) => ({
      system: system.slice(0, 80),
      tools: tools.map(({ name }) => name).join(" "),
      lengths: messages.map(({ text }) => text.length),
      tail,
    }));

/** What a team's facts mean to the code that reads them, as JSON. */
export async function readingOf(team) {
  const state = await team.state();
  const facts = await team.store.read(ID);
  const agents = {};
  for (const id of AGENTS) {
    agents[id] = {
      messages: (await team.messages(id)).map(brief),
      requests: requestsIn(facts.filter(({ log }) => log === id)),
      executor: state.binding(id)?.executor,
      usage: state.usage(id),
      reads: state.access.reachable(id, "read"),
      writes: state.access.reachable(id, "write"),
    };
  }
  const { uid: _, ...header } = state.header;
  const waits = state.waits().map(({ id, kind, agent, tool, input }) => ({ id, kind, agent, tool, input }));
  return JSON.parse(JSON.stringify({ header, graph: state.toGraph(), members: membersOf(state), waits, agents }));
}
