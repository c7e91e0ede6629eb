import { choices, type NetworkState, type Scope } from "@datanet/core";
import type { Draft } from "@datanet/effect";
import type { Command } from "./command.ts";
import { commandBackgrounded, commandEnded, type Entries } from "./state.ts";

/** How long a killed command has to end. */
export const GRACE_SECONDS = 3;

const CUT_OFF =
  "[It was cut off by a restart, and will not run again. It may have done all, part or none of its work: check before you repeat it.]";

/** A background command of this process. */
interface Held {
  command: Command;
  run: string;
  /** The agent has not had a step since it went to the background. */
  isNew: boolean;
  /** The agent has had its result. */
  isRead?: boolean;
}

type Here = Scope<Entries>;
const NONE: ReadonlyMap<string, Held> = new Map();

/** The commands that run in the background in this process, by network and agent. */
export class Background {
  isDisposed = false;
  readonly #held = new WeakMap<NetworkState, Map<string, Map<string, Held>>>();
  readonly #running = new Set<Command>();

  of(agent: string, { network }: Here): ReadonlyMap<string, Held> {
    return this.#held.get(network)?.get(agent) ?? NONE;
  }

  /** Gives a command its id. */
  add(agent: string, here: Here, command: Command): string {
    const { network, state } = here;
    const id = `cmd-${(state.get(agent)?.count ?? 0) + this.unrecorded(agent, here).length + 1}`;
    const held = { command, run: network.work(agent)?.latest?.id ?? "", isNew: true };
    const agents = this.#held.getOrInsertComputed(network, () => new Map());
    agents.getOrInsertComputed(agent, () => new Map()).set(id, held);
    this.#running.add(command);
    const forget = () => this.#running.delete(command);
    command.outcome.then(forget, forget);
    return id;
  }

  /** The facts for the commands that the log does not have yet. */
  unrecorded(agent: string, here: Here): Draft[] {
    const known = here.state.get(agent)?.byId;
    return [...this.of(agent, here)].flatMap(([id, { run }]) =>
      known?.has(id) ? [] : commandBackgrounded({ agent, id, run }),
    );
  }

  /** A command's result, or nothing while it runs. Throws for an id that the agent does not have. */
  resultOf(agent: string, here: Here, id: string): string | undefined {
    const held = this.of(agent, here).get(id);
    if (held) return held.command.result;
    const known = here.state.get(agent)?.byId;
    const entry = known?.get(id);
    if (entry) return entry.result ?? CUT_OFF;
    throw new Error(`You have no background command "${id}". ${choices(id, known?.keys() ?? [])}`);
  }

  /** Moves the commands that are over into the log, with a note on each that the agent has not heard of. */
  collect(agent: string, here: Here): { facts: Draft[]; notes: string[] } {
    const facts: Draft[] = [];
    const notes: string[] = [];
    for (const [id, entry] of here.state.get(agent)?.byId ?? []) {
      const result = entry.result === undefined ? this.resultOf(agent, here, id) : undefined;
      if (result === undefined) continue;
      const held = this.of(agent, here).get(id);
      // Output is not to be trusted, so it reaches the model only as a tool's result.
      if (!held?.isRead) notes.push(held ? `${id} has ended. Get its result with read_command.` : `${id}: ${result}`);
      facts.push(commandEnded({ agent, id, result }));
      this.#held.get(here.network)?.get(agent)?.delete(id);
    }
    return { facts, notes };
  }

  /** Kills the commands of an agent's runs that have ended or halted. */
  reap(agent: string, here: Here): void {
    for (const [id, { command, run }] of this.of(agent, here)) {
      const { ending, halt } = here.network.work(agent)?.runs.get(run) ?? {};
      if (ending || halt) command.kill("your run was stopped");
      if (ending) this.#held.get(here.network)?.get(agent)?.delete(id);
    }
  }

  /** Kills every command, and resolves when they are gone. */
  async dispose(): Promise<void> {
    this.isDisposed = true;
    for (const command of this.#running) command.kill("background commands were turned off");
    await Promise.all([...this.#running].map((command) => command.wait(GRACE_SECONDS)));
  }
}
