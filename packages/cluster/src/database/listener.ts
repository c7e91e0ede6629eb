import pg from "pg";
import type { Address } from "./address.ts";
import { clientConfig } from "./database.ts";

/** Most watches end as soon as their network is taken, and are not worth a statement. */
const GATHER_MS = 10;
const RECONNECT_MS = 250;

/** Gets a notification's payload, or nothing when listening has begun and earlier ones may have been missed. */
type Subscriber = (payload?: string) => void;

/** One connection that listens to every channel that has a subscriber, and comes back when it breaks. */
export class Listener {
  readonly #address: Address;
  readonly #subscribers = new Map<string, Set<Subscriber>>();
  readonly #listening = new Set<string>();
  /** The channels that may have gained or lost their subscribers. */
  #changed = new Set<string>();
  #client: pg.Client | undefined;
  #timer: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(address: Address) {
    this.#address = address;
  }

  /** Calls back until the returned function is called. */
  subscribe(channel: string, subscriber: Subscriber): () => void {
    const subscribers = this.#subscribers.getOrInsertComputed(channel, () => new Set()).add(subscriber);
    this.#change(channel);
    return () => {
      if (!subscribers.delete(subscriber) || subscribers.size > 0) return;
      this.#subscribers.delete(channel);
      this.#change(channel);
    };
  }

  close(): void {
    this.#isClosed = true;
    this.#subscribers.clear();
    clearTimeout(this.#timer);
    this.#client?.connection.stream.destroy();
  }

  #change(channel: string, delay = GATHER_MS): void {
    this.#changed.add(channel);
    if (!this.#isClosed) this.#timer ??= setTimeout(() => void this.#update(), delay).unref();
  }

  async #update(): Promise<void> {
    const changed = [...this.#changed];
    this.#changed = new Set();
    const added = changed.filter((channel) => this.#subscribers.has(channel) && !this.#listening.has(channel));
    const dropped = changed.filter((channel) => !this.#subscribers.has(channel) && this.#listening.delete(channel));
    const statements = [
      ...added.map((channel) => `LISTEN ${pg.escapeIdentifier(channel)}`),
      ...dropped.map((channel) => `UNLISTEN ${pg.escapeIdentifier(channel)}`),
    ];
    try {
      if (statements.length > 0) await (this.#client ?? (await this.#connect())).query(statements.join(";"));
      for (const channel of added) this.#listening.add(channel);
    } catch {
      this.#reset();
    }
    this.#timer = undefined;
    for (const channel of this.#changed) this.#change(channel, this.#client ? GATHER_MS : RECONNECT_MS);
    for (const channel of added) if (this.#listening.has(channel)) this.#tell(channel);
  }

  async #connect(): Promise<pg.Client> {
    const client = new pg.Client(clientConfig(this.#address));
    this.#client = client;
    client.on("notification", ({ channel, payload = "" }) => this.#tell(channel, payload));
    client.on("error", () => this.#client === client && this.#reset());
    await client.connect();
    (client as pg.Client & { unref(): void }).unref();
    // A frozen listener would hold back the server's one queue of notifications until that is full.
    await client.query("SET tcp_user_timeout = '60s'; SET idle_session_timeout = 0");
    return client;
  }

  #reset(): void {
    this.#client?.connection.stream.destroy();
    this.#client = undefined;
    this.#listening.clear();
    for (const channel of this.#subscribers.keys()) this.#change(channel, RECONNECT_MS);
  }

  #tell(channel: string, payload?: string): void {
    for (const subscriber of this.#subscribers.get(channel) ?? []) subscriber(payload);
  }
}
