import { type Batch, type Ownership, ownershipLost, refuseNul, takeBatch } from "@datanet/effect";
import { gather } from "../database/gather.ts";
import { networkChannel, ownerChannel } from "./channels.ts";
import type { Parts } from "./store.ts";
import type { Write } from "./writer.ts";

/** How soon a lost notification, or a lost ownership, is made up for. */
const POLL_MS = 1000;

interface Claim {
  number: number;
  epoch: number;
  position: number;
}

interface Held {
  onCommand(): void;
  /** Nothing until the server has granted it. */
  claim?: Claim | false;
}

/** A batch with its JSON as text. This can throw, so it is done before anything is written. */
function encoded({ facts, ...batch }: Batch) {
  refuseNul(batch.summary.status, batch.summary.scope);
  for (const { log, type, namespace, key } of facts) refuseNul(log, type, namespace, key);
  const texts = facts.map((fact) => ({ ...fact, data: JSON.stringify(fact.data ?? null) }));
  return { ...batch, facts: texts, detail: JSON.stringify(batch.summary.detail) };
}

/** This process as an owner of networks. */
export class Owner {
  /** The networks whose jobs a worker here has. Letting one go enqueues nothing: its job stands for what is left. */
  readonly attended = new Set<string>();
  readonly #parts: Parts;
  readonly #held = new Map<string, Held>();
  /** What the store last said was this process's, and it did not hold. */
  #strays = new Set<string>();
  readonly #inboxOf = gather<{ network: string; id: string; data: string }>(
    (ids) => {
      const { database, schema } = this.#parts;
      return database.query(
        `SELECT network, id, data FROM ${schema.name}.inbox WHERE network = ANY ($1) ORDER BY number`,
        [ids],
      );
    },
    ({ network }) => network,
  );
  #poll: NodeJS.Timeout | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  holds(id: string): boolean {
    return this.#held.has(id);
  }

  async own(id: string, onCommand: () => void): Promise<Ownership | undefined> {
    const { writer, database } = this.#parts;
    await this.begin();
    const held: Held = { onCommand };
    try {
      held.claim = await writer.add<Claim>(() => {
        if (this.#held.has(id)) return undefined;
        this.#held.set(id, held);
        return { fields: { kind: "claim", id } };
      });
    } finally {
      if (!held.claim) this.#letGo(id, held);
    }
    const { claim } = held;
    if (!claim) return undefined;
    const channel = networkChannel(database.address.schema, id);
    const take = (batch: () => Batch) => {
      const write = this.#held.get(id) === held ? this.#writeOf(id, channel, claim, batch) : ownershipLost(id);
      if (write instanceof Error || write.fields.release) this.#letGo(id, held);
      return write;
    };
    return {
      epoch: claim.epoch,
      position: claim.position,
      inbox: async () => (await this.#inboxOf(id)).map(({ id, data }) => ({ id, data: JSON.parse(data) })),
      commit: async (batch) => {
        try {
          if (!(await writer.add(() => take(batch)))) throw ownershipLost(id);
        } catch (error) {
          this.#letGo(id, held);
          // With the server away, the caller should not wait twice. The poll sees to it then.
          if (Object(error).code !== "store-unavailable") await this.#disown(id);
          throw error;
        }
      },
    };
  }

  /** Ends every ownership. Workers then treat this process as one that has died. */
  async close(): Promise<void> {
    clearInterval(this.#poll);
    this.#held.clear();
    await this.#parts.presence.end();
  }

  /** Shows that this process lives, and starts to listen for commands. */
  async begin(): Promise<void> {
    if (this.#poll) return;
    const { database, schema, presence, listener } = this.#parts;
    await schema.create();
    await database.patiently(() => presence.begin());
    if (this.#poll) return;
    const look = () => void this.#look().catch(() => {});
    this.#poll = setInterval(look, POLL_MS).unref();
    listener.subscribe(ownerChannel(presence.number), (id) => (id === undefined ? look() : this.#tell(id)));
  }

  /** Moves `claim` on past a batch. If the commit then fails, the ownership ends and `claim` with it. */
  #writeOf(id: string, channel: string, claim: Claim, take: () => Batch): Write | Error {
    const { number, epoch, position: from } = claim;
    const batch = takeBatch(id, from, () => encoded(take()));
    if (batch instanceof Error) return batch;
    const { facts, applied, summary, detail, release } = batch;
    const { status, scope, wakeAt, waits } = summary;
    claim.position += facts.length;
    const range = { number, epoch, from, to: claim.position, updated: facts.at(-1)?.time };
    const isLeft = status === "running" && !this.attended.has(id);
    return {
      fields: { kind: "commit", id, channel, ...range, status, scope, wakeAt, waits, detail, release, facts, applied },
      wake: release && (isLeft || wakeAt !== undefined) ? { network: id, at: isLeft ? undefined : wakeAt } : undefined,
    };
  }

  #letGo(id: string, held: Held): void {
    if (this.#held.get(id) === held) this.#held.delete(id);
  }

  #tell(id: string): void {
    const held = this.#held.get(id);
    if (held?.claim) held.onCommand();
  }

  /** Tells other processes that an ownership has ended in a failure, and has a worker look at what is left. */
  async #disown(id: string): Promise<void> {
    const { writer, database } = this.#parts;
    const fields = { kind: "disown" as const, id, channel: networkChannel(database.address.schema, id) };
    const wake = () => (this.attended.has(id) ? undefined : { network: id });
    await writer.add(() => (this.#held.has(id) ? undefined : { fields, wake: wake() })).catch(() => {});
  }

  /** Compares what this process holds with what the store says. An owner that is told finds out by its next commit. */
  async #look(): Promise<void> {
    const { database, schema, presence } = this.#parts;
    const before = new Map([...this.#held].filter(([, { claim }]) => claim));
    const rows = await database.once<{ id: string; epoch: number; posted: boolean }>(
      `SELECT id, epoch, EXISTS (SELECT FROM ${schema.name}.inbox WHERE network = networks.id) AS posted
        FROM ${schema.name}.networks WHERE owner = $1`,
      [presence.number],
    );
    const suspects = this.#strays;
    this.#strays = new Set();
    for (const { id, epoch, posted } of rows) {
      before.delete(id);
      if (posted) this.#tell(id);
      if (this.#held.has(id)) continue;
      // One that is only being let go is gone by the next look.
      if (suspects.has(`${epoch} ${id}`)) void this.#disown(id);
      else this.#strays.add(`${epoch} ${id}`);
    }
    for (const [id, held] of before) if (this.#held.get(id) === held) held.onCommand();
  }
}
