import { DataNetError } from "@datanet/core";
import type { Agent } from "@deepseek-ai/dsh-agent";
import type { Outcome } from "../bridge/protocol.ts";
import { Calls } from "./calls.ts";
import { errorOf } from "./failures.ts";
import { wakeMessage } from "./messages.ts";
import { hookRequests } from "./requests.ts";
import { hookSteps } from "./steps.ts";
import type { Stretch } from "./stretch.ts";
import { Tools } from "./tools.ts";

/** Resolves when the agent's loop next stops, or its scope is disposed. Unlike `whenIdle`, it ignores maintenance. */
export function loopStopped({ ctx }: Agent, atOnce = () => {}): Promise<void> {
  return new Promise((resolve) => {
    const unlisten = ctx.on("agent/status", ({ status }) => void (status === "idle" && stop()), { prepend: true });
    const stop = ctx.effect(() => () => {
      unlisten();
      atOnce();
      resolve();
    });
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
  let isShutDown = false;
  const stopped = loopStopped(agent, () => {
    stretch.unhook();
    isShutDown = wasShutDown(agent);
    stretch.outcome ??= outcomeOf(agent);
  });
  agent.steer(wakeMessage());
  const outcome = stopped.then(async () => {
    // Thrown, so that the run halts where it is, as it does when Harness's process dies.
    if (isShutDown) throw new DataNetError("harness-disconnected", "Harness was shut down during the run.");
    await stretch.sync();
    return stretch.outcome as Outcome;
  });
  return { calls, outcome };
}

const endOf = ({ session }: Agent) => session.events.findLast((event) => event.type === "turn/end")?.data.reason;

function wasShutDown(agent: Agent): boolean {
  const reason = endOf(agent);
  return agent.status === "running" || (reason?.kind === "aborted" && reason.reason.kind === "disposed");
}

function outcomeOf(agent: Agent): Outcome {
  const reason = endOf(agent);
  if (reason?.kind === "completed") return { status: "completed" };
  if (reason?.kind === "error") return { status: "failed", error: errorOf(reason.error) };
  if (reason?.kind === "aborted" && reason.reason.kind === "user") return { status: "cancelled" };
  const message = `Harness, or one of its plugins, ended the turn as "${reason?.kind}".`;
  return { status: "failed", error: { code: "harness-stopped", message } };
}
