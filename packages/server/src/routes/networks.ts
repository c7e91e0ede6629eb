import * as z from "zod";
import { catalogOf } from "../host/catalog.ts";
import type { Service } from "../host/service.ts";
import { scopeOf } from "../http/caller.ts";
import { defineRoute, whole } from "../http/route.ts";
import { approvalsOf, summaryOf } from "../read/standing.ts";
import { Catalog } from "../schemas/catalog.ts";
import { type Approval, Inbox, NetworkDetail, NetworkPage, NetworkSummary } from "../schemas/networks.ts";

const after = z.string().optional().describe("The `next` of the page before.");
/** A stored `running` is shown as `interrupted` while nobody owns the network. */
const stored = (status: string | undefined) => (status === "interrupted" ? "running" : status);

/** What spans networks, and one network as a whole. */
export const networkRoutes = (service: Service) => [
  defineRoute({
    name: "getCatalog",
    summary: "What a network can be started from, and the components, with what is off and why.",
    method: "get",
    path: "/catalog",
    answer: Catalog,
    handle: () => catalogOf(service.options),
  }),

  defineRoute({
    name: "listNetworks",
    summary: "The networks, newest first, with their state and spend.",
    method: "get",
    path: "/networks",
    query: z.strictObject({ status: NetworkSummary.shape.status.optional(), after, limit: whole(1, 500).default(50) }),
    answer: NetworkPage,
    async handle({ caller, query: { status, after, limit } }) {
      if (after !== undefined) await service.find(caller, after);
      const filter = { scope: scopeOf(caller), status: stored(status), after, limit: limit + 1 };
      const found = await service.store.list(filter);
      const page = found.slice(0, limit).map(service.workers.withOwner).map(summaryOf);
      const networks = page.filter((network) => (status ?? network.status) === network.status);
      return { networks, next: found.length > limit ? page.at(-1)?.id : undefined };
    },
  }),

  defineRoute({
    name: "listApprovals",
    summary: "The calls that wait for a person, in all networks.",
    method: "get",
    path: "/approvals",
    query: z.strictObject({ after, limit: whole(1, 500).default(100) }),
    answer: Inbox,
    async handle({ caller, query: { after, limit } }) {
      const approvals: Approval[] = [];
      // By id, so that the next page has a start even once the last network of this one has gone.
      const waiting = (await service.store.list({ scope: scopeOf(caller), waits: true }))
        .filter(({ id }) => after === undefined || id > after)
        .sort((a, b) => (a.id < b.id ? -1 : 1));
      for (const [index, info] of waiting.entries()) {
        if (approvals.length >= limit) return { approvals, next: waiting[index - 1]?.id };
        const reading = await service.readers.read(info).catch(service.skip);
        if (reading) approvals.push(...approvalsOf(reading.state));
      }
      return { approvals };
    },
  }),

  defineRoute({
    name: "getNetwork",
    summary: "A network, and where its latest task stands.",
    method: "get",
    path: "/networks/:id",
    answer: NetworkDetail,
    handle: ({ caller, params }) => service.detail(caller, params.id),
  }),

  defineRoute({
    name: "deleteNetwork",
    summary: "Deletes a network that is not running.",
    method: "delete",
    path: "/networks/:id",
    answer: NetworkSummary,
    async handle({ caller, params: { id } }) {
      const info = await service.find(caller, id);
      await service.workers.letGo(id);
      await service.store.remove(id);
      service.feeds.end(id);
      return summaryOf(info);
    },
  }),
];
