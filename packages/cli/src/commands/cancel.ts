import { agentNamed } from "@datanet/core/internal";
import { createRuntime } from "datanet";
import { type AgentOptions, EXECUTORS } from "../options.ts";
import { presetOptions } from "../project/presets.ts";
import { acknowledge } from "../store/acknowledge.ts";
import { harnessFolder } from "../store/location.ts";
import { withStored } from "../store/stored.ts";
import { Settings } from "../task/settings.ts";

/** `datanet cancel ID` */
export default function cancel(id: string, options: AgentOptions): Promise<number> {
  return withStored(id, options, async (stored) => {
    const state = await stored.network.state();
    const agent = agentNamed(state, options.agent);
    const busy = state.work(agent)?.queue.length || state.work(agent)?.unread.size || state.busyBelow(agent);
    // Closing a session takes its executor.
    const bound = state.toGraph().nodes.map((node) => state.binding(node.id)?.executor);
    const runtime = await createRuntime({
      store: stored.store,
      presets: presetOptions(Settings.safeParse(state.header.settings).data?.project, false),
      executors: EXECUTORS.filter((name) => bound.includes(name)),
      harness: { dir: harnessFolder(stored.location) },
    });
    stored.beforeClosing(runtime.close);
    await (await runtime.agent({ id })).cancel({ agent: options.agent });
    return acknowledge(stored, busy ? "Cancelled." : "It had no unfinished task.", options);
  });
}
