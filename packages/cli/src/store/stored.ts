import { choices, DataNetError, Network, type Store } from "@datanet/core";
import { noUsage, resultOf, statusOf } from "@datanet/core/internal";
import { openStore } from "datanet";
import type { StoreOptions } from "../options.ts";
import type { Standing } from "../output/report.ts";
import { isForeign } from "../task/settings.ts";
import { type Location, locate } from "./location.ts";

/** How many of the newest ids are searched for one that was mistyped. */
const SEARCHED = 1000;

/** An open store. */
export interface Opened {
  store: Store;
  location: Location;
  /** Adds something to close first. */
  beforeClosing(close: () => Promise<void>): void;
}

/** A stored conversation, opened with no model, tools or packs. */
export interface Stored extends Opened {
  network: Network;
}

/** Keeps the store open while `use` runs. Opening it creates nothing. */
export async function withStore<Result>(options: StoreOptions, use: (opened: Opened) => Promise<Result>) {
  const { store, name, release } = await openStore(options.store);
  const location = locate(options.store, name);
  const closers = [release];
  try {
    return await use({ store, location, beforeClosing: (close) => void closers.unshift(close) });
  } finally {
    for (const close of closers) await close();
  }
}

/** Keeps a conversation open while `use` runs. An unknown id is refused. */
export function withStored<Result>(id: string, options: StoreOptions, use: (stored: Stored) => Promise<Result>) {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    const network = await Network.open({ id, store: opened.store });
    opened.beforeClosing(() => network.close());
    return use({ ...opened, network });
  });
}

/** Throws, naming the near ids, unless the store has this one. */
export async function requireId({ store, location }: Opened, id: string): Promise<void> {
  if (await store.info(id)) return;
  const ids = (await store.list({ limit: SEARCHED })).map((network) => network.id);
  const begun = ids.filter((known) => known.startsWith(id));
  const advice =
    ids.length > 0
      ? choices(id, begun.length > 0 ? begun : ids)
      : "There are none: go to the folder where it was started, or give --store.";
  throw new DataNetError("unknown-id", `No conversation in ${location.path} has the id "${id}". ${advice}`);
}

/** Where a conversation's latest task stands, as the store has it now. */
export async function standingOf(network: Network, store: Store): Promise<Standing> {
  const state = await network.state();
  const info = await store.info(network.id);
  const { latest: run, unread } = state.work(state.root ?? "") ?? {};
  const result = run ? resultOf(state, run) : { id: network.id, text: "", approvals: [], usage: noUsage() };
  const status = info ? statusOf(info) : "idle";
  return { ...result, status, unread: Boolean(unread?.size), foreign: isForeign(state.header.settings) };
}
