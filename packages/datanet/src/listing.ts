import { type ApprovalRequest, Network, parse, type Store, type Usage } from "@datanet/core";
import { type Detail, requestOf } from "@datanet/core/internal";
import type { Clock, NetworkFilter, NetworkInfo } from "@datanet/effect";
import * as z from "zod";

const PAGE = 500;

const Status = z.enum(["idle", "running", "waiting", "paused", "completed", "cancelled", "failed"]);
const ListOptions = z.strictObject({
  scope: z.string().min(1).optional(),
  status: Status.optional(),
  /** The last id of the page before. */
  after: z.string().optional(),
  /** 100 by default. */
  limit: z.int().positive().default(100),
});

/** Which networks to list. */
export type ListOptions = z.input<typeof ListOptions>;

/** A stored network, as a list shows it. */
export interface Listed {
  id: string;
  scope: string | undefined;
  /** Its agent's name, or its network preset's id. */
  name: string | undefined;
  /** `running` says that it has work to do, and `owned` that a process is at it. */
  status: z.infer<typeof Status>;
  owned: boolean;
  /** The start of its first task. */
  title: string;
  usage: Usage;
  /** When it last changed, and when its next timer is due. */
  updated: number;
  wakeAt: number | undefined;
}

/** What core keeps in a network's row. */
export const detailOf = (info: NetworkInfo) => Object(info.detail) as Detail;

async function filterOf(store: Store, options: ListOptions): Promise<NetworkFilter & { limit: number }> {
  const filter = parse(ListOptions, options, "invalid-input", "Cannot list");
  const { scope, after } = filter;
  // Where another scope's id stands in the order is not for this one to learn.
  const isForeign = scope !== undefined && after !== undefined && (await store.info(after))?.scope !== scope;
  return isForeign ? { ...filter, after: undefined } : filter;
}

/** One page of networks, newest first. It folds none. */
export async function listNetworks(store: Store, options: ListOptions = {}): Promise<Listed[]> {
  const filter = await filterOf(store, options);
  return (await store.list(filter)).map((info) => {
    const { id, scope, status, owned, updated, wakeAt } = info;
    const { definition, title, usage } = detailOf(info);
    const name = definition?.name ?? definition?.network;
    return { id, scope, name, status: status as Listed["status"], owned, title, usage, updated, wakeAt };
  });
}

/** What waits for a person. It folds only the networks in which something waits. */
export async function listApprovals(store: Store, clock: Clock, options: ListOptions = {}): Promise<ApprovalRequest[]> {
  const filter = await filterOf(store, options);
  const found: ApprovalRequest[][] = [];
  for await (const info of everyNetwork(store, { ...filter, waits: true })) {
    const network = await Network.open({ id: info.id, store, clock });
    const state = await network.state().finally(() => network.close());
    const waits = state
      .waits()
      .filter(({ kind, expiresAt = Infinity }) => kind !== "network" && expiresAt > clock.now());
    if (waits.length > 0 && found.push(waits.map((wait) => requestOf(state, wait))) === filter.limit) break;
  }
  return found.flat();
}

/** Every network that fits, a page at a time. */
export async function* everyNetwork(store: Store, filter: NetworkFilter): AsyncGenerator<NetworkInfo> {
  for (let { after } = filter; ;) {
    const page = await store.list({ ...filter, after, limit: PAGE });
    yield* page;
    if (page.length < PAGE) return;
    after = page.at(-1)?.id;
  }
}
