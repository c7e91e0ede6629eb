import { setTimeout } from "node:timers/promises";
import type { NetworkState } from "@datanet/core";
import type { NetworkInfo } from "@datanet/effect";
import type { Agent } from "datanet";
import type { Feeds } from "../events/feed.ts";
import type { ApiOptions } from "./options.ts";
import { Resting } from "./resting.ts";

/** How long a delete waits for a network that has just come to rest to be let go. */
const LETTING_GO_MS = 1000;

interface Worker {
  state: NetworkState;
  agent: Promise<Agent>;
  users: number;
  over: PromiseWithResolvers<void>;
}

/** The networks that are open with their tools, because they work or take a command. */
export class Workers {
  readonly #feeds: Feeds;
  readonly #onWarning: ApiOptions["onWarning"];
  readonly #open = new Map<string, Worker>();
  readonly #resting = new Resting();

  constructor(feeds: Feeds, onWarning: ApiOptions["onWarning"]) {
    this.#onWarning = onWarning;
    this.#feeds = feeds;
  }

  /** Keeps a network open while `use` runs. All who use one at a time share it, so that they share its ownership. */
  async use(state: NetworkState, open: () => Promise<Agent>, use: (agent: Agent) => Promise<void>): Promise<void> {
    const worker = this.#open.get(state.id) ?? this.#start(state, open);
    worker.users++;
    let sound: Agent | undefined;
    try {
      const agent = await worker.agent;
      await use(agent);
      sound = agent;
    } finally {
      if (--worker.users === 0) {
        this.#open.delete(state.id);
        // What failed, such as a preset that does not mount, gets a new opening next time.
        if (sound) this.#resting.keep(worker.state, sound);
        else await worker.agent.then((agent) => agent.close()).catch(() => {});
        worker.over.resolve();
      }
    }
  }

  /** A network that is about to be taken here counts as owned, so that it is not shown as interrupted. */
  readonly withOwner = (info: NetworkInfo): NetworkInfo => (this.#open.has(info.id) ? { ...info, owned: true } : info);

  /** Closes a network here, unless it is still at work after a moment. */
  async letGo(id: string): Promise<void> {
    const worker = this.#open.get(id);
    if (worker) await Promise.race([worker.over.promise, setTimeout(LETTING_GO_MS, undefined, { ref: false })]);
    await this.#resting.close(id);
  }

  #start(state: NetworkState, open: () => Promise<Agent>): Worker {
    const { id } = state;
    const { feed, release } = this.#feeds.take(id);
    const agent = Promise.resolve(this.#resting.take(state) ?? this.#openAnew(id, open));
    const worker = { state, agent, users: 0, over: Promise.withResolvers<void>() };
    void worker.over.promise.then(feed.attach(agent)).then(release);
    this.#open.set(id, worker);
    return worker;
  }

  async #openAnew(id: string, open: () => Promise<Agent>): Promise<Agent> {
    const agent = await open();
    agent.subscribe((event) => event.type === "warning" && this.#onWarning?.(event.message, id));
    return agent;
  }
}
