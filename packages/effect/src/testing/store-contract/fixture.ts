import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { type Fact, NETWORK_LOG } from "../../fact.ts";
import type { Batch, Ownership, Store } from "../../store/store.ts";

/** Checks of an empty store, by the rule that each holds. */
export type Rules = Record<string, (store: Store) => Promise<void>>;

const PATIENCE_MS = 10_000;

/** A fact at a position. */
export function fact(position: number, fields: Partial<Fact> = {}): Fact {
  const cause = { namespace: "", key: "", settles: false };
  return { position, log: NETWORK_LOG, type: "note/added", time: position, ...cause, data: { position }, ...fields };
}

/** What `commit` takes, for these facts. */
export function batch(facts: Fact[], fields: Partial<Batch> = {}): () => Batch {
  return () => ({ facts, applied: [], summary: { status: "idle", detail: null }, release: false, ...fields });
}

/** Takes a network that must be free. */
export async function own(store: Store, network: string, onCommand = () => {}): Promise<Ownership> {
  const ownership = await store.own(network, onCommand);
  assert.ok(ownership, `"${network}" should be free`);
  return ownership;
}

/** Takes a network, stores facts and lets it go. */
export async function write(store: Store, network: string, facts: Fact[], fields: Partial<Batch> = {}): Promise<void> {
  await (await own(store, network)).commit(batch(facts, { release: true, ...fields }));
}

/** Waits for something that the store promises to do soon. */
export async function eventually(what: string, holds: () => boolean): Promise<void> {
  const deadline = Date.now() + PATIENCE_MS;
  while (!holds()) {
    assert.ok(Date.now() < deadline, `gave up waiting for ${what}`);
    await setTimeout(5);
  }
}
