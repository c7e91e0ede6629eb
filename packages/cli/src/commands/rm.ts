import type { StoreOptions } from "../options.ts";
import { EXIT } from "../output/exit.ts";
import { err, out } from "../output/print.ts";
import { requireId, withStore } from "../store/stored.ts";

/** `datanet rm ID` */
export default function rm(id: string, options: StoreOptions): Promise<number> {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    await opened.store.remove(id);
    if (options.json) out.json({ removed: [id] });
    err.line(`Removed "${id}".`);
    return EXIT.completed;
  });
}
