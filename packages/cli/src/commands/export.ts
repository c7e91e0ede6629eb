import { exportNetwork } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { EXIT } from "../output/exit.ts";
import { out, visible } from "../output/print.ts";
import { requireId, withStore } from "../store/stored.ts";

/** `datanet export ID` */
export default function exportCommand(id: string, options: StoreOptions & { at?: number | string }): Promise<number> {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    for await (const line of exportNetwork(opened.store, id, { at: options.at })) {
      out.exact(visible(line));
      if (out.stream.writableNeedDrain) await out.drained();
      if (out.failure) break;
    }
    return EXIT.completed;
  });
}
