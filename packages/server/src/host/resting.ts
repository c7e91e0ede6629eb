import type { NetworkState } from "@datanet/core";
import type { Agent } from "datanet";

/** Long enough for a program's next command. A person's comes later, and does not notice an opening. */
const KEPT_MS = 5000;
const MOST_KEPT = 100;

/** The networks that were worked on a moment ago. They stay open, so that each command does not fold the whole log. */
export class Resting {
  /** Oldest first. `state` is the reader's, and tells a network from one that had its id before. */
  readonly #kept = new Map<string, { state: NetworkState; agent: Agent; timer: NodeJS.Timeout }>();

  /** Takes an agent that nobody uses, and closes it unless it is asked for soon. */
  keep(state: NetworkState, agent: Agent): void {
    const timer = setTimeout(() => this.close(state.id), KEPT_MS).unref();
    this.#kept.set(state.id, { state, agent, timer });
    if (this.#kept.size > MOST_KEPT) void this.close(this.#kept.keys().next().value as string);
  }

  /** Hands over a network's agent, if it is still open. */
  take(state: NetworkState): Agent | undefined {
    if (this.#kept.get(state.id)?.state === state) return this.#forget(state.id);
    void this.close(state.id);
    return undefined;
  }

  async close(id: string): Promise<void> {
    const agent = this.#forget(id);
    await agent?.close().catch(() => {});
  }

  #forget(id: string): Agent | undefined {
    const { agent, timer } = this.#kept.get(id) ?? {};
    clearTimeout(timer);
    this.#kept.delete(id);
    return agent;
  }
}
