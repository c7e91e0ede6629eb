import type { Agent } from "@deepseek-ai/dsh-agent";
import type { Outcome } from "../bridge/protocol.ts";
import { Calls } from "./calls.ts";
import { errorOf } from "./failures.ts";
import { wakeMessage } from "./messages.ts";
import { hookRequests } from "./requests.ts";
import { hookSteps } from "./steps.ts";
import type { Stretch } from "./stretch.ts";
import { Tools } from "./tools.ts";

/** Resolves when the agent's loop next stops. Unlike `whenIdle`, it does not wait for maintenance. */
export function loopStopped(agent: Agent, atOnce = () => {}): Promise<void> {
  return new Promise((resolve) => {
    const listener = ({ status }: { status: string }) => {
      if (status !== "idle") return;
      dispose();
      atOnce();
      resolve();
    };
    const dispose = agent.ctx.on("agent/status", listener, { prepend: true });
  });
}

/** Hooks the agent's loop and wakes it. The hooks are gone once it stops. */
export function drive(stretch: Stretch): { calls: Calls; outcome: Promise<Outcome> } {
  const { agent } = stretch;
  // A program that calls tools would do so behind the transcript, where no call can park.
  stretch.keep(agent.ctx.tools.presentAs("native"));
  const tools = new Tools(stretch);
  const calls = new Calls(stretch, (name) => tools.isOurs(name));
  hookSteps(stretch, calls, tools);
  hookRequests(stretch);
  const stopped = loopStopped(agent, () => {
    stretch.unhook();
    stretch.outcome ??= outcomeOf(agent);
  });
  agent.steer(wakeMessage());
  return { calls, outcome: stopped.then(() => stretch.sync()).then(() => stretch.outcome as Outcome) };
}

function outcomeOf({ session }: Agent): Outcome {
  const reason = session.events.findLast((event) => event.type === "turn/end")?.data.reason;
  if (reason?.kind === "completed") return { status: "completed" };
  if (reason?.kind === "error") return { status: "failed", error: errorOf(reason.error) };
  if (reason?.kind === "aborted" && reason.reason.kind === "user") return { status: "cancelled" };
  const message = `Harness, or one of its plugins, ended the turn as "${reason?.kind}".`;
  return { status: "failed", error: { code: "harness-stopped", message } };
}
