import type { StoreOptions } from "../options.ts";
import { EXIT } from "../output/exit.ts";
import { commandLine, hint } from "../output/hints.ts";
import { out } from "../output/print.ts";
import { withStored } from "../store/stored.ts";

/** `datanet checkpoint ID NAME` */
export default function checkpoint(id: string, name: string, options: StoreOptions): Promise<number> {
  return withStored(id, options, async ({ network, location }) => {
    await network.checkpoint(name);
    if (options.json) out.json({ id, checkpoint: name });
    hint("Saved. To start a copy from here", commandLine(location, "fork", id, "--at", name));
    return EXIT.completed;
  });
}
