import { DataNetError } from "@datanet/core";
import { agentNamed } from "@datanet/core/internal";
import type { AgentOptions } from "../options.ts";
import { commandLine } from "../output/hints.ts";
import { acknowledge } from "../store/acknowledge.ts";
import { withStored } from "../store/stored.ts";

/** `datanet send ID TEXT` */
export default async function send(id: string, text: string, options: AgentOptions): Promise<number> {
  if (!text.trim()) throw new DataNetError("invalid-input", "The message is empty.");
  return withStored(id, options, async (stored) => {
    const state = await stored.network.state();
    const agent = agentNamed(state, options.agent);
    if (state.manages(state.root ?? "", agent) && !state.work(state.root ?? "")?.queue.length) {
      const advice = `Give the team a new one:\n  ${commandLine(stored.location, "run", "--id", id, "TASK")}`;
      throw new DataNetError("no-task", `Not sent: "${agent}" works only during a task, and none is open. ${advice}`);
    }
    await stored.network.send(text, { agent });
    return acknowledge(stored, "Sent. The agent reads it before its next step.", options);
  });
}
