import { createRuntime } from "datanet";
import type { StoreOptions } from "../options.ts";
import { acknowledge } from "../store/acknowledge.ts";
import { withStored } from "../store/stored.ts";

/** `datanet cancel ID` */
export default function cancel(id: string, options: StoreOptions): Promise<number> {
  return withStored(id, options, async (stored) => {
    const state = await stored.network.state();
    const work = state.work(state.root ?? "");
    const busy = work?.queue.length || work?.unread.size;
    // Closing a session takes its executor.
    const runtime = await createRuntime({ store: stored.store });
    stored.beforeClosing(runtime.close);
    await (await runtime.agent({ id })).cancel();
    return acknowledge(stored, busy ? "Cancelled." : "It had no unfinished task.", options);
  });
}
