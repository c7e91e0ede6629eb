import { DataNetError, parse } from "@datanet/core";
import { agentNamed } from "@datanet/core/internal";
import * as z from "zod";
import { eventStream } from "../events/stream.ts";
import type { Service } from "../host/service.ts";
import { defineRoute, whole } from "../http/route.ts";
import { contentsOf, graphOf } from "../read/graph.ts";
import { readPage } from "../read/page.ts";
import { timelineOf } from "../read/timeline.ts";
import { requestBehind, transcriptOf } from "../read/transcript.ts";
import { GraphPage, NodeAccess, NodeContents, Reach } from "../schemas/graph.ts";
import { FactPage, StepRequest, Timeline, TranscriptPage } from "../schemas/history.ts";
import { Report } from "../schemas/networks.ts";

const offset = whole(0).default(0);
const PageQuery = z.strictObject({
  after: whole(0).optional().describe("Gives the first ones after this position, in place of the last ones."),
  before: whole(1).optional().describe("Only those before this position."),
  limit: whole(1, 1000).default(100),
});

/** What can be read of one network. None of it writes. */
export const readRoutes = (service: Service) => [
  defineRoute({
    name: "getGraph",
    summary: "The agents with their states and spend, the data nodes and the edges.",
    method: "get",
    path: "/networks/:id/graph",
    query: z.strictObject({ offset, limit: whole(1, 5000).default(1000) }),
    answer: GraphPage,
    async handle({ caller, params, query }) {
      const { state, info } = await service.read(caller, params.id);
      return graphOf(state, info.owned, query.offset, query.limit);
    },
  }),

  defineRoute({
    name: "getNode",
    summary: "What a node holds.",
    method: "get",
    path: "/networks/:id/nodes/:node",
    query: z.strictObject({ offset }),
    answer: NodeContents,
    handle: async ({ caller, params: { id, node }, query }) =>
      contentsOf((await service.read(caller, id)).state, node, query.offset),
  }),

  defineRoute({
    name: "getReach",
    summary: "What an agent can reach.",
    method: "get",
    path: "/networks/:id/agents/:agent/reach",
    answer: Reach,
    async handle({ caller, params }) {
      const { state } = await service.read(caller, params.id);
      const agent = agentNamed(state, params.agent);
      return {
        accessBudget: state.agent(agent)?.accessBudget ?? 0,
        read: state.access.reachable(agent, "read"),
        write: state.access.reachable(agent, "write"),
        manages: state.descendantsOf(agent),
      };
    },
  }),

  defineRoute({
    name: "getAccess",
    summary: "The path by which an agent reaches a node, or why it is out of reach.",
    method: "get",
    path: "/networks/:id/agents/:agent/reach/:node",
    answer: NodeAccess,
    async handle({ caller, params }) {
      const { state } = await service.read(caller, params.id);
      const [agent, { node }] = [agentNamed(state, params.agent), state.vertex(params.node)];
      return {
        read: state.access.explain(agent, node.id, "read"),
        write: state.access.explain(agent, node.id, "write"),
      };
    },
  }),

  defineRoute({
    name: "getTranscript",
    summary: "An agent's conversation, paged from the end.",
    method: "get",
    path: "/networks/:id/agents/:agent/transcript",
    query: PageQuery,
    answer: TranscriptPage,
    async handle({ caller, params: { id, agent }, query }) {
      const reading = await service.read(caller, id);
      // An agent that was removed keeps its conversation.
      if (!reading.state.binding(agent)) agentNamed(reading.state, agent);
      return transcriptOf(service.store, reading, agent, query);
    },
  }),

  defineRoute({
    name: "getRequest",
    summary: "The exact request behind the step at a position.",
    method: "get",
    path: "/networks/:id/requests/:position",
    answer: StepRequest,
    async handle({ caller, params: { id, position } }) {
      await service.find(caller, id);
      return requestBehind(service.store, id, parse(whole(1), position, "invalid-request", "The position"));
    },
  }),

  defineRoute({
    name: "getTimeline",
    summary: "One lane for each agent, with its model calls, tool calls and waits.",
    method: "get",
    path: "/networks/:id/timeline",
    query: z.strictObject({
      from: whole(0).optional().describe("The start of the window, as a time."),
      to: whole(0).optional().describe("Its end."),
      buckets: whole(1, 1000).default(50).describe("A lane with more spans of one kind has them merged by time."),
      offset,
      limit: whole(1, 500).default(20),
    }),
    answer: Timeline,
    async handle({ caller, params, query }) {
      return timelineOf(await service.read(caller, params.id), query);
    },
  }),

  defineRoute({
    name: "listFacts",
    summary: "The facts, paged from the end.",
    method: "get",
    path: "/networks/:id/facts",
    query: PageQuery.extend({ log: z.string().optional().describe("Only this log. Empty is the network's own.") }),
    answer: FactPage,
    async handle({ caller, params, query }) {
      const info = await service.find(caller, params.id);
      const { items: facts, more } = await readPage(service.store, info, query, (fact) => fact);
      return { facts, more };
    },
  }),

  defineRoute({
    name: "getReport",
    summary: "Who was asked what and what came of it, from the root agent or from another.",
    method: "get",
    path: "/networks/:id/report",
    query: z.strictObject({ agent: z.string().optional() }),
    answer: Report,
    async handle({ caller, params, query }) {
      const { state } = await service.read(caller, params.id);
      const markdown = (await import("@datanet/multi-agent")).reportOf(state, agentNamed(state, query.agent));
      return { markdown, incidents: state.incidents };
    },
  }),

  defineRoute({
    name: "followEvents",
    summary: "Server-sent events: `fact` (StoredFact), `delta` (Delta), `network` (NetworkSummary) and `deleted`.",
    method: "get",
    path: "/networks/:id/events",
    query: z.strictObject({ after: whole(0).default(0).describe("Where to start, unless there is a Last-Event-ID.") }),
    async handle({ caller, params: { id }, query, header }) {
      const { position } = await service.find(caller, id);
      const after = parse(whole(0), header("last-event-id") || query.after, "invalid-request", "Last-Event-ID");
      if (after > position)
        throw new DataNetError("invalid-request", `"${id}" has no position ${after}: its last is ${position}.`);
      const { feed, release } = service.follow(id);
      const headers = { "content-type": "text/event-stream", "x-accel-buffering": "no" };
      return new Response(eventStream(feed, { store: service.store, id, after, onClosed: release }), { headers });
    },
  }),
];
