import type { Fact } from "@datanet/effect";
import type { StoreOptions } from "../options.ts";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { out, type Span } from "../output/print.ts";
import { requireId, withStore } from "../store/stored.ts";

const PAGE = 500;

/** `datanet log ID`. It holds one page at a time, and reads no faster than its reader. */
export default function log(id: string, options: StoreOptions): Promise<number> {
  return withStore(options, async (opened) => {
    await requireId(opened, id);
    for (let after: number | undefined = 0; after !== undefined && !out.failure; ) {
      const page: Fact[] = await opened.runtime.store.read(id, { after, limit: PAGE });
      if (options.json) out.json(...page);
      else out.lines(page.map(factLine));
      await out.drained();
      after = page.at(-1)?.position;
    }
    return EXIT.completed;
  });
}

function factLine({ position, time, log, namespace, type, data }: Fact): Span[] {
  const when = `${String(position).padStart(5)} ${new Date(time).toJSON()} `;
  const what = `${padded(oneLine(log || "-", 40), 6)} ${padded(oneLine(namespace + type, 80), 17)} `;
  const json = JSON.stringify(data) ?? "";
  const room = Math.max(20, out.width(0) - when.length - what.length);
  return [["dim", when], ["cyan", what], out.stream.isTTY ? oneLine(json, room) : json];
}
