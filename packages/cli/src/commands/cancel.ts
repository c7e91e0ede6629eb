import type { StoreOptions } from "../options.ts";
import { acknowledge } from "../store/acknowledge.ts";
import { withStored } from "../store/stored.ts";

/** `datanet cancel ID` */
export default function cancel(id: string, options: StoreOptions): Promise<number> {
  return withStored(id, options, async (stored) => {
    const state = await stored.agent.state();
    const work = state.work(state.root ?? "");
    const busy = work?.queue.length || work?.unread.size;
    await stored.agent.cancel();
    return acknowledge(stored, busy ? "Cancelled." : "It had no unfinished task.", options);
  });
}
