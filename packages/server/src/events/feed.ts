import { isDeepStrictEqual } from "node:util";
import { type LiveEvent, modelReplied, type Network, runEnded, runHalted, runParked } from "@datanet/core";
import { stepCharged } from "@datanet/core/internal";
import type { Fact, Store } from "@datanet/effect";
import { modelFailed } from "@datanet/executor-minimal";
import { chunksOf } from "../read/page.ts";
import { summaryOf } from "../read/standing.ts";
import type { NetworkSummary } from "../schemas/networks.ts";

/** What has come of a reply that is being written. */
export interface Draft {
  text: string;
  reasoning: string;
}

const ENDS_DRAFT = [stepCharged, runParked, runHalted, runEnded];

/**
 * The present of one network, shared by all who follow it. It queues nothing for them: each keeps its own place, and
 * is only told to look again.
 */
export class Feed {
  readonly drafts = new Map<string, Draft>();
  readonly #listeners = new Set<() => void>();
  /** The last position that is known to be stored. */
  position = 0;
  summary: NetworkSummary | undefined;
  /** Why it has ended: the network was deleted, or cannot be read, or the server is closing. */
  ended: "deleted" | "failed" | "closed" | undefined;
  users = 0;
  readonly #store: Store;
  readonly #id: string;
  #unwatch: (() => void) | undefined;
  #attached = 0;
  #looking = false;
  #stale = false;

  constructor(store: Store, id: string) {
    this.#store = store;
    this.#id = id;
  }

  /** Hears a network that is being opened for work in this process, until the returned function is called. */
  attach(opening: Promise<Network>): () => void {
    const hearing = opening.then((network) => network.subscribe(this.#hear));
    hearing.catch(() => {});
    this.#attached++;
    return () => {
      hearing.then((stop) => stop()).catch(() => {});
      if (--this.#attached === 0) this.drafts.clear();
    };
  }

  readonly #hear = (event: LiveEvent): void => {
    if (event.type === "fact") this.#take(event.fact);
    else if (event.type === "text" || event.type === "reasoning") {
      this.drafts.getOrInsert(event.agent, { text: "", reasoning: "" })[event.type] += event.text;
    }
    this.#tell();
  };

  /** Calls back whenever there may be news, until the returned function is called. */
  listen(listener: () => void): () => void {
    this.#listeners.add(listener);
    // An attached network passes on what its owner relays.
    const relayed = (event: unknown) => void (this.#attached || this.#hear(event as LiveEvent));
    this.#unwatch ??= this.#store.watch(this.#id, this.#look, relayed);
    void this.#look();
    return () => {
      this.#listeners.delete(listener);
      if (this.#listeners.size > 0) return;
      this.#unwatch?.();
      this.#unwatch = this.summary = undefined;
    };
  }

  end(why: NonNullable<Feed["ended"]>): void {
    this.ended ??= why;
    this.#tell();
  }

  #take(fact: Fact): void {
    this.position = Math.max(this.position, fact.position);
    if (modelReplied.is(fact) || modelFailed.is(fact)) this.drafts.delete(fact.log);
    else if (ENDS_DRAFT.some(({ type }) => type === fact.type)) this.drafts.delete(Object(fact.data).agent);
  }

  /** Finds the facts that end the drafts which another process has relayed. */
  async #catchUp(through: number): Promise<void> {
    for await (const facts of chunksOf(this.#store, this.#id, { after: this.position, through }))
      for (const fact of facts) if (fact.position > this.position) this.#take(fact);
  }

  #tell(): void {
    for (const listener of this.#listeners) listener();
  }

  readonly #look = async (): Promise<void> => {
    this.#stale = true;
    if (this.#looking) return;
    this.#looking = true;
    try {
      while (this.#stale) {
        this.#stale = false;
        const info = await this.#store.info(this.#id);
        if (!info || info.position < (this.summary?.position ?? 0)) return this.end("deleted");
        if (this.drafts.size > 0 && info.position > this.position) await this.#catchUp(info.position);
        const summary = summaryOf({ ...info, owned: info.owned || this.#attached > 0 });
        if (isDeepStrictEqual(summary, this.summary)) continue;
        [this.summary, this.position] = [summary, Math.max(this.position, info.position)];
        this.#tell();
      }
    } catch {
      this.end("failed");
    } finally {
      this.#looking = false;
    }
  };
}

/** The feed of each network that is followed, or worked on here. */
export class Feeds {
  readonly #store: Store;
  readonly #feeds = new Map<string, Feed>();

  constructor(store: Store) {
    this.#store = store;
  }

  /** A network's feed, which lasts until each who took it has let go. */
  take(id: string): { feed: Feed; release(): void } {
    const known = this.#feeds.get(id);
    const feed = known && !known.ended ? known : new Feed(this.#store, id);
    this.#feeds.set(id, feed);
    feed.users++;
    const release = () => {
      if (--feed.users === 0 && this.#feeds.get(id) === feed) this.#feeds.delete(id);
    };
    return { feed, release };
  }

  end(id: string): void {
    this.#feeds.get(id)?.end("deleted");
  }

  close(): void {
    for (const feed of this.#feeds.values()) feed.end("closed");
  }
}
