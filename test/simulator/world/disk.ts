import { memoryStore } from "datanet";

/** What every injected failure of the store says. */
export const DISK_FAILED = "The disk failed.";

const IDLE = { status: "idle", detail: null };

/** The memory store, as slow and as unreliable as a real one. Each process reaches it through a view of its own. */
export class Disk {
  store = memoryStore();
  /** What is really stored, by network. */
  logs = new Map();
  #run;
  #holds = new Set();

  constructor(run) {
    this.#run = run;
  }

  factsOf(network) {
    if (!this.logs.has(network)) this.logs.set(network, []);
    return this.logs.get(network);
  }

  /** Ends a process's ownerships behind its back. Says whether it had any. */
  revoke(process) {
    const its = [...this.#holds].filter((hold) => hold.process === process);
    for (const hold of its) void this.#run.world.event(() => this.#release(hold));
    return its.length > 0;
  }

  viewFor(process) {
    const { store } = this;
    const { world, strikes } = this.#run;
    const reach = async (task) => {
      // Opening is one event, so it cannot wait for another.
      if (process.opening) return task();
      if (world.dice.oneIn(3)) await world.event();
      if (process.dead) throw new Error(DISK_FAILED);
      return task();
    };
    const read = (task) =>
      reach(() => (!process.opening && strikes("failed read") ? Promise.reject(new Error(DISK_FAILED)) : task()));
    const write = (task) => {
      world.check(7, !process.onlyReads, "A reader wrote.");
      return reach(task);
    };
    const notice = (listener) => () => void world.event(() => process.dead || listener());
    return {
      info: (...given) => read(() => store.info(...given)),
      read: (...given) => read(() => store.read(...given)),
      query: (...given) => reach(() => store.query(...given)),
      watch: (network, listener) => store.watch(network, notice(listener)),
      post: (network, command) =>
        write(async () => {
          if (strikes("failed write")) throw new Error(DISK_FAILED);
          await store.post(network, JSON.parse(JSON.stringify(command)));
          world.seen.add("command through the inbox");
          if (strikes("ambiguous write")) throw new Error(DISK_FAILED);
        }),
      own: (network, onCommand) =>
        write(async () => {
          const ownership = await store.own(network, notice(onCommand));
          if (!ownership) return undefined;
          const hold = { process, network, ownership, last: Promise.resolve() };
          const rival = this.#holds.values().some((other) => other.network === network);
          world.check(7, !rival, "Two processes own one network.");
          this.#holds.add(hold);
          const commit = (take) => {
            hold.last = hold.last.then(() => this.#commit(hold, take));
            return hold.last;
          };
          return { ...ownership, inbox: () => reach(ownership.inbox), commit };
        }),
    };
  }

  /** Taking the batch, storing it and saying so are apart, and anything can come between them. */
  async #commit(hold, take) {
    const { world, strikes } = this.#run;
    const { process } = hold;
    const fail = async () => {
      await world.event(() => this.#release(hold));
      throw new Error(DISK_FAILED);
    };
    // As a real store gives it back: with no `undefined`, and sharing nothing with the writer's memory.
    const taken = () => JSON.parse(JSON.stringify(take()));
    const early = world.dice.oneIn(3) ? await world.event(taken) : undefined;
    const stored = await world.event(async () => {
      if (strikes("crash before a commit")) process.crash();
      if (process.dead || strikes("failed write")) return false;
      await this.#write(hold, early ?? taken());
      if (strikes("crash after a commit")) process.crash();
      return true;
    });
    if (stored && world.dice.oneIn(3)) await world.event();
    if (!stored || process.dead || strikes("ambiguous write")) await fail();
  }

  async #write(hold, batch) {
    const { world } = this.#run;
    const log = this.factsOf(hold.network);
    if (!this.#holds.has(hold)) world.seen.add("write by a former owner");
    await hold.ownership.commit(() => batch);
    world.check(7, this.#holds.has(hold), "A process that had lost the network wrote to it.");
    for (const fact of batch.facts) world.check(7, log.push(fact) === fact.position, "The sequence has a gap.");
    if (batch.release) this.#holds.delete(hold);
  }

  async #release(hold) {
    if (!this.#holds.delete(hold)) return;
    const summary = (await this.store.info(hold.network)) ?? IDLE;
    await hold.ownership.commit(() => ({ facts: [], applied: [], summary, release: true }));
  }
}
