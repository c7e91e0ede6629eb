import { DataNetError, ExecutorRegistry, Network } from "@datanet/core";
import { unknownId } from "@datanet/core/internal";
import type { NetworkInfo, Store } from "@datanet/effect";
import { MinimalExecutor } from "@datanet/executor-minimal";
import { Feeds } from "../events/feed.ts";
import { type Caller, EVERY_SCOPE } from "../http/caller.ts";
import { Readers, type Reading } from "../read/readers.ts";
import { detailOf } from "../read/standing.ts";
import type { NetworkDetail } from "../schemas/networks.ts";
import { openerOf } from "./opening.ts";
import { type ApiOptions, logError } from "./options.ts";
import { Workers } from "./workers.ts";

type Posting = Parameters<Network["post"]>;

/** The networks of one store, as routes reach them. Each way to a stored one starts at `find`, which checks the scope. */
export class Service {
  readonly options: ApiOptions;
  readonly store: Store;
  readonly readers: Readers;
  readonly feeds: Feeds;
  readonly workers: Workers;
  readonly onError: (error: unknown) => void;
  isClosing = false;
  #streams = 0;

  constructor(options: ApiOptions) {
    this.options = options;
    this.store = options.runtime.store;
    this.readers = new Readers(this.store, options.cache ?? { networks: 200, facts: 500_000 });
    this.feeds = new Feeds(this.store);
    this.workers = new Workers(this.feeds, options.onWarning);
    this.onError = options.onError ?? logError;
  }

  /** Reports what went wrong with one network, which must not stop the rest. */
  readonly skip = (error: unknown): undefined => {
    if (!this.isClosing && Object(error).code !== "unknown-id") this.onError(error);
  };

  async find({ scope }: Caller, id: string): Promise<NetworkInfo> {
    const info = await this.store.info(id);
    if (!info || (scope !== EVERY_SCOPE && info.scope !== scope)) throw unknownId(id);
    return this.workers.withOwner(info);
  }

  async read(caller: Caller, id: string): Promise<Reading> {
    return this.readers.read(await this.find(caller, id));
  }

  async detail(caller: Caller, id: string): Promise<NetworkDetail> {
    const { info, state } = await this.read(caller, id);
    return detailOf(info, state, !!openerOf(this.options, state));
  }

  /** Takes one of the places for an event stream. */
  follow(id: string): ReturnType<Feeds["take"]> {
    const { maxStreams = 2000 } = this.options;
    if (this.#streams >= maxStreams)
      throw new DataNetError("too-many-streams", `${maxStreams} event streams are open. Close one, or try later.`);
    this.#streams++;
    const { feed, release } = this.feeds.take(id);
    return {
      feed,
      release: () => {
        this.#streams--;
        release();
      },
    };
  }

  /** Works on a network until nothing is left to run, unless it is another program's. */
  async wake({ state }: Reading): Promise<void> {
    const open = openerOf(this.options, state);
    if (open) await this.workers.use(state, open, (agent) => agent.wake());
  }

  /** Resolves once a command is stored and accepted. The work that follows from it goes on after that. */
  async post(reading: Reading, ...posting: Posting): Promise<void> {
    const open = openerOf(this.options, reading.state);
    if (!open) return this.#postToForeign(reading, ...posting);
    await this.workers.use(reading.state, open, async (agent) => {
      await agent.post(...posting);
      this.wake(reading).catch(this.skip);
    });
  }

  /** It is opened with no tools and no model, so that its work cannot go on here. */
  async #postToForeign({ info: { id, scope } }: Reading, ...[command, once]: Posting): Promise<void> {
    if (command.type === "run" || command.type === "resume") {
      const message = `"${id}" has tools or settings that this server lacks. Go on with it where it was started.`;
      throw new DataNetError("not-served", message);
    }
    const executors = new ExecutorRegistry([new MinimalExecutor()]);
    const network = await Network.open({ id, scope, store: this.store, executors });
    try {
      await network.post(command, once);
      if (command.type !== "cancel" || (await this.store.info(id))?.owned) return;
      // With no owner, nobody else would bring the cancelled run to its end.
      const state = await network.state();
      const [run] = state.work(command.agent ?? state.root ?? "")?.queue ?? [];
      if (run?.cancelled) await network.cancel({ agent: run.agent, key: run.id }).catch(this.skip);
    } finally {
      await network.close();
    }
  }
}
