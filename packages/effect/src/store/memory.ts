import type { Fact } from "../fact.ts";
import { answerFrom } from "./query.ts";
import { SharedCommit } from "./shared-commit.ts";
import {
  type Batch,
  type Command,
  type NetworkInfo,
  networkBusy,
  ownershipLost,
  type Store,
  type Summary,
  takeBatch,
} from "./store.ts";
import { Watchers } from "./watchers.ts";

interface Stored {
  facts: Fact[];
  inbox: Map<string, Command>;
  epoch: number;
  summary?: Summary;
  owner?: { onCommand(): void } | undefined;
}

/** A store that lasts as long as the object does. */
export function memoryStore(): Store {
  const networks = new Map<string, Stored>();
  const watchers = new Watchers();
  const commits = new SharedCommit((body) => body());

  function stored(id: string): Stored {
    return networks.getOrInsertComputed(id, () => ({ facts: [], inbox: new Map(), epoch: 0 }));
  }

  function info(id: string): NetworkInfo | undefined {
    const { facts, summary, owner } = networks.get(id) ?? {};
    const last = facts?.at(-1);
    return last && summary && { ...summary, id, position: last.position, updated: last.time, owned: !!owner };
  }

  function write(id: string, network: Stored, take: () => Batch): Error | undefined {
    const batch = takeBatch(id, network.facts.length, take);
    if (batch instanceof Error || batch.release) network.owner = undefined;
    watchers.notify(id);
    if (batch instanceof Error) return batch;
    for (const fact of batch.facts) network.facts.push(fact);
    for (const command of batch.applied) network.inbox.delete(command);
    network.summary = batch.summary;
    return undefined;
  }

  return {
    async own(id, onCommand) {
      const network = stored(id);
      if (network.owner) return undefined;
      const owner = { onCommand };
      network.owner = owner;
      return {
        epoch: ++network.epoch,
        position: network.facts.length,
        inbox: async () => [...network.inbox.values()],
        commit: (take) =>
          commits.add<void>(() => (network.owner === owner ? write(id, network, take) : ownershipLost(id))),
      };
    },

    async post(id, command) {
      const { inbox, owner } = stored(id);
      if (!inbox.has(command.id)) inbox.set(command.id, command);
      owner?.onCommand();
    },

    watch: watchers.watch,
    relay: watchers.relay,

    async read(id, { log, after = 0, through, limit } = {}) {
      const facts = networks.get(id)?.facts.slice(after, through) ?? [];
      return facts.filter((fact) => log === undefined || fact.log === log).slice(0, limit);
    },

    async query(type, { scope, namespace, limit } = {}) {
      const candidates = [...networks]
        .filter(([, { summary }]) => scope === undefined || (summary?.scope ?? null) === scope)
        .flatMap(([network, { facts }]) => facts.map((fact) => ({ network, fact })));
      return answerFrom(candidates, type, { namespace, limit });
    },

    info: async (id) => info(id),

    async list({ status, scope, dueBy, waits, after, limit } = {}) {
      const ids = [...networks.keys()].reverse();
      return ids
        .slice(after === undefined ? 0 : ids.indexOf(after) + 1)
        .flatMap((id) => info(id) ?? [])
        .filter((network) => status === undefined || network.status === status)
        .filter((network) => scope === undefined || network.scope === scope)
        .filter((network) => !waits || network.waits)
        .filter(({ wakeAt = Infinity }) => dueBy === undefined || wakeAt <= dueBy)
        .slice(0, limit);
    },

    async remove(id, only) {
      const { owner, facts, inbox } = networks.get(id) ?? {};
      if (owner || (only && (facts?.length !== only.at || inbox?.size))) throw networkBusy(id);
      networks.delete(id);
      watchers.notify(id);
    },

    async close() {
      commits.flush();
      for (const network of networks.values()) network.owner = undefined;
    },
  };
}
