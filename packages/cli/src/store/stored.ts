import { choices, DataNetError, type NetworkState, noUsage, type Pending, resultOf, type Store } from "@datanet/core";
import type { NetworkInfo } from "@datanet/effect";
import { type Agent, createRuntime, type Runtime } from "datanet";
import type { StoreOptions } from "../options.ts";
import type { Standing } from "../output/report.ts";
import { type Location, locate } from "./location.ts";

/** An open store. */
export interface Opened {
  runtime: Runtime;
  location: Location;
}

/** A stored conversation, opened with no model and no tools. */
export interface Stored extends Opened {
  agent: Agent;
}

/** Keeps the store open while `use` runs. Opening it creates nothing. */
export async function withStore<Result>(options: StoreOptions, use: (opened: Opened) => Promise<Result>) {
  const location = locate(options.store);
  const runtime = await createRuntime({ store: location.path });
  try {
    return await use({ runtime, location });
  } finally {
    await runtime.close();
  }
}

/** Keeps a conversation open while `use` runs. An unknown id is refused. */
export function withStored<Result>(id: string, options: StoreOptions, use: (stored: Stored) => Promise<Result>) {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    return use({ ...opened, agent: await opened.runtime.agent({ id }) });
  });
}

/** Throws, naming the near ids, unless the store has this one. */
export async function requireId({ runtime: { store }, location }: Opened, id: string): Promise<void> {
  if (await store.info(id)) return;
  const ids = (await store.list()).map((network) => network.id);
  const begun = ids.filter((known) => known.startsWith(id));
  const advice =
    ids.length > 0
      ? choices(id, begun.length > 0 ? begun : ids)
      : "There are none: go to the folder where it was started, or give --store.";
  throw new DataNetError("unknown-id", `No conversation in ${location.path} has the id "${id}". ${advice}`);
}

/** The status that a person is shown: what runs with no owner was interrupted. */
export const statusOf = ({ status, owned }: NetworkInfo): string =>
  status === "running" && !owned ? "interrupted" : status;

/** Where a conversation's latest task stands, as the store has it now. */
export async function standingOf(agent: Agent, store: Store): Promise<Standing> {
  const state = await agent.state();
  const info = await store.info(agent.id);
  const { latest: run, unread } = state.work(state.root ?? "") ?? {};
  const result = run ? resultOf(state, run) : { id: agent.id, text: "", approvals: [], usage: noUsage() };
  const approvals = inCallOrder(state, result.approvals);
  return { ...result, approvals, status: info ? statusOf(info) : "idle", unread: Boolean(unread?.size) };
}

/** Calls in the order in which they will run. They begin to wait in the order in which their previews are ready. */
export function inCallOrder(state: NetworkState, calls: readonly Pending[]): Pending[] {
  const keyOf = ({ id, agent }: Pending) => `${agent} ${state.wait(id)?.call}`;
  return calls.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b), "en", { numeric: true }));
}
