import { callSettled, modelReplied, type NetworkState, type Store } from "@datanet/core";
import type { Fact } from "@datanet/effect";
import { type Call, callTitle } from "../output/calls.ts";

/** The calls that each agent has made and has no result for. */
export class Activity {
  readonly #state: NetworkState;
  /** By session, and then by a key that is unique only within it. */
  readonly #open = new Map<string, Map<string, Call>>();

  /** Reads the sessions that have unfinished work. */
  static async of(state: NetworkState, store: Store): Promise<Activity> {
    const activity = new Activity(state);
    for (const { agent, queue } of state.everyWork()) {
      const log = queue.length > 0 && state.binding(agent)?.session;
      for (const fact of log ? await store.read(state.id, { log }) : []) activity.fold(fact);
    }
    return activity;
  }

  private constructor(state: NetworkState) {
    this.#state = state;
  }

  fold(fact: Fact): void {
    if (callSettled.is(fact)) this.#open.get(fact.log)?.delete(fact.data.call);
    else if (modelReplied.is(fact))
      this.#open.set(fact.log, new Map(fact.data.calls.map(({ key, name, input }) => [key, { tool: name, input }])));
  }

  call(session: string, key: string): Call | undefined {
    return this.#open.get(session)?.get(key);
  }

  /** What holds an agent up, or else the call that it is in. Empty while it has none. */
  doing(agent: string): string {
    const { queue: [run] = [], latest, waits } = this.#state.work(agent) ?? {};
    if (!run || run.halt) return (run?.halt ?? latest?.ending?.error)?.message ?? "";
    const question = waits?.values().find(({ kind }) => kind !== "network");
    if (question) return `asks: ${callTitle(question)}`;
    const [first, ...others] = this.#open.get(this.#state.binding(agent)?.session ?? "")?.values() ?? [];
    return first ? callTitle(first) + (others.length > 0 ? ` +${others.length}` : "") : "";
  }
}
