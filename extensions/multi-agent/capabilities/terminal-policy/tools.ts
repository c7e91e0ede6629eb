import { defineTool, type Tool, type ToolContext } from "@datanet/core";
import * as z from "zod";
import { type Background, GRACE_SECONDS } from "./background.ts";
import type { Config } from "./config.ts";
import type { Entries } from "./state.ts";

/** `read_command` and `kill_command`. An agent reaches only its own commands. */
export function commandTools(background: Background, { waitSeconds, limitSeconds }: Config): Tool<unknown, Entries>[] {
  async function look(id: string, seconds: number, context: ToolContext<Entries>): Promise<string> {
    const { agent, signal } = context;
    const held = background.of(agent, context).get(id);
    await held?.command.wait(Math.min(seconds, limitSeconds), signal);
    signal.throwIfAborted();
    const result = background.resultOf(agent, context, id);
    if (held) held.isRead = result !== undefined;
    return result ?? `${held?.command.take()}[${id} is still running.]`;
  }

  return [
    defineTool<{ id: string; wait?: number | undefined }, Entries>({
      name: "read_command",
      description: `Wait for a background command: gives its result, or else its new output. wait: seconds, default ${waitSeconds}.`,
      input: z.object({ id: z.string(), wait: z.number().nonnegative().optional() }),
      effect: "read",
      run: ({ id, wait = waitSeconds }, context) => look(id, wait, context),
    }),
    defineTool<{ id: string }, Entries>({
      name: "kill_command",
      description: "Kill a background command.",
      input: z.object({ id: z.string() }),
      effect: "idempotent",
      run({ id }, context) {
        background.of(context.agent, context).get(id)?.command.kill("you asked for it");
        return look(id, GRACE_SECONDS, context);
      },
    }),
  ];
}
