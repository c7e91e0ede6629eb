import { defineCapability, type Scope } from "@datanet/core";
import { Background, GRACE_SECONDS } from "./background.ts";
import { Command } from "./command.ts";
import { Config } from "./config.ts";
import { commandFlagged, type Entries, entries } from "./state.ts";
import { commandTools } from "./tools.ts";

/** Moves a slow command to the background, and ends it at its time limit or with its agent's run. */
export default defineCapability<Entries, Config>({
  id: "terminal-policy",
  config: Config,
  state: entries,
  setup({ config }) {
    const background = new Background();
    const tools = commandTools(background, config);
    const running = (agent: string, here: Scope<Entries>) =>
      [...background.of(agent, here)].filter(([, { command }]) => command.result === undefined);

    return {
      tools,
      dispose: () => background.dispose(),
      async around({ tool }, context, run) {
        if (!config.tools.includes(tool)) return run();
        const { agent, network, signal } = context;
        const command = new Command(run, config, context);
        await command.wait(config.foregroundSeconds, signal);
        if (command.result === undefined && !command.killed && !signal.aborted) {
          // An agent that could not get at the result keeps waiting for it.
          if (!background.isDisposed && network.toolsOf(agent).has("read_command")) {
            const id = background.add(agent, context, command);
            return `${command.take()}[Still running after ${config.foregroundSeconds} s, now in the background as ${id}. Do not start it again: wait for it with read_command, or do other work first.]`;
          }
        }
        await command.wait(config.limitSeconds + GRACE_SECONDS, signal);
        if (signal.aborted) command.kill("your run was stopped");
        else if (command.killed) throw new Error(command.result ?? command.obituary());
        return command.outcome;
      },
      guards: [
        // The later calls of a reply were written in the belief that the command would have ended.
        ({ agent, tool }, here) => {
          const [id] = running(agent, here).find(([, { isNew }]) => isNew) ?? [];
          if (id === undefined || tools.some(({ name }) => name === tool)) return;
          return {
            deny: `${id}, earlier in this reply, is still running. Call again: now, or after read_command if this depends on it.`,
          };
        },
      ],
      on: {
        "tool/result": ({ agent }, here) => ({ facts: background.unrecorded(agent, here) }),
        "agent/pre-step"({ agent }, here) {
          for (const held of background.of(agent, here).values()) held.isNew = false;
          const { facts, notes } = background.collect(agent, here);
          return { facts, context: notes.join("\n") };
        },
        "agent/turn-stopping"({ agent }, here) {
          const { facts, notes } = background.collect(agent, here);
          for (const [id] of running(agent, here)) {
            if (here.state.get(agent)?.byId.get(id)?.flagged) continue;
            facts.push(commandFlagged({ agent, id }));
            notes.push(
              `${id} is still running, and your final reply will kill it. Wait for it with read_command if it matters.`,
            );
          }
          return {
            facts,
            context: notes.length > 0 ? `${notes.join("\n")}\nThen give your final reply again, in full.` : "",
          };
        },
        "agent/status": ({ agent }, here) => background.reap(agent, here),
      },
    };
  },
});
