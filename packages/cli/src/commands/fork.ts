import { forkNetwork, type Json, type Store } from "@datanet/core";
import { NETWORK_LOG } from "@datanet/effect";
import { newId } from "datanet";
import type { StoreOptions } from "../options.ts";
import { reportCopy } from "../store/copied.ts";
import { type Opened, requireId, withStore } from "../store/stored.ts";
import { isSigned, signed } from "../store/trust.ts";
import { isForeign } from "../task/settings.ts";

type At = number | string | undefined;

/** `datanet fork ID` */
export default function fork(id: string, options: StoreOptions & { at?: At; id?: string }): Promise<number> {
  const { at, id: as = newId() } = options;
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    const settings = await forkSettings(opened, id, as, at);
    const copy = await forkNetwork(opened.store, id, { as, at, settings });
    return reportCopy(opened, copy, options, { foreign: isForeign(settings) });
  });
}

/** What a fork named `as` is stored with. It is signed only if its original was. */
export async function forkSettings(
  { store, location }: Opened,
  id: string,
  as: string,
  at: At,
): Promise<Json | undefined> {
  const stored = await settingsAt(store, id, at);
  const { signature, ...bare } = Object(stored);
  // Naming the store trusts it for one command, which must not leave a signature behind.
  return isSigned(location, id, stored) ? signed(location, as, bare) : signature && bare;
}

/** The settings that held at a checkpoint, since the task that was open there has its checks in them. */
async function settingsAt(store: Store, id: string, at: At): Promise<Json | undefined> {
  const facts = await store.read(id, { log: NETWORK_LOG });
  const named = facts.findLast(({ type, data }) => type === "checkpoint/named" && Object(data).name === at);
  const end = typeof at === "number" ? at : (named?.position ?? Infinity);
  return Object(facts.findLast(({ type, position }) => type === "settings/saved" && position <= end)?.data).settings;
}
