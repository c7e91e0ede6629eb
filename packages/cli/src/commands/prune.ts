import { pruneNetworks } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { EXIT } from "../output/exit.ts";
import { err, out } from "../output/print.ts";
import { withStore } from "../store/stored.ts";

/** `datanet prune`. `olderThan` is in milliseconds. */
export default function prune(options: StoreOptions & { olderThan: number; dryRun?: boolean }): Promise<number> {
  const { olderThan, dryRun = false, json } = options;
  return withStore(options, async ({ store }) => {
    const before = new Date(Math.max(0, Date.now() - olderThan));
    const removed: string[] = [];
    for await (const id of pruneNetworks(store, { before, dryRun })) {
      removed.push(id);
      if (!json) out.line(id);
    }
    if (json) out.json({ removed, dryRun });
    const kept = (await store.list()).length - (dryRun ? removed.length : 0);
    const [remove, keep] = dryRun ? ["Would remove", "keep"] : ["Removed", "kept"];
    err.line(
      `${remove} ${removed.length} finished before ${before.toJSON()}, and ${keep} ${kept} newer or unfinished.`,
    );
    return EXIT.completed;
  });
}
