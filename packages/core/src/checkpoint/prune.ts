import { DataNetError, NETWORK_LOG, type Store } from "@datanet/effect";
import * as z from "zod";
import { parse } from "../input/parse.ts";
import type { NetworkState } from "../network/state.ts";
import { Replica } from "./replica.ts";

const FINISHED = ["completed", "failed", "cancelled"];

const PruneOptions = z.strictObject({
  /** Only networks whose last fact is older. */
  before: z.date(),
  scope: z.string().optional(),
  /** Says what would go, and removes nothing. */
  dryRun: z.boolean().optional(),
});

/** A run that a limit has halted is unfinished, and so is mail that nobody has read. */
function isFinished(state: NetworkState): boolean {
  const busy = (agent: string) => state.work(agent)?.queue.length || state.work(agent)?.unread.size;
  return state.pins.length === 0 && !state.graph.vertices.keys().some(busy);
}

/** Removes each old network that has nothing left to do, whole, and yields its id. It can be stopped at any point. */
export async function* pruneNetworks(
  store: Store,
  options: z.input<typeof PruneOptions>,
): AsyncGenerator<string, void> {
  const { before, scope, dryRun } = parse(PruneOptions, options, "invalid-input", "Cannot prune");
  for (const { id, status, updated, owned, position } of await store.list({ scope })) {
    if (owned || updated >= before.getTime() || !FINISHED.includes(status)) continue;
    if (!isFinished(new Replica(id, await store.read(id, { log: NETWORK_LOG })).state)) continue;
    try {
      if (!dryRun) await store.remove(id, { at: position });
    } catch (error) {
      if (error instanceof DataNetError && error.code === "network-busy") continue;
      throw error;
    }
    yield id;
  }
}
