import { type Clock, systemClock } from "../clock.ts";
import { Driver } from "../driver/driver.ts";
import type { Log } from "../driver/log.ts";
import { DataNetError } from "../error.ts";
import { type Cause, type Draft, type Fact, NETWORK_LOG, NewFact } from "../fact.ts";
import type { Json } from "../json.ts";
import type { Command, Ownership } from "../store/store.ts";
import { Cursor, commandApplied, type Reader } from "./cursor.ts";
import type { JournalOptions } from "./options.ts";
import { turnstile } from "./turnstile.ts";
import { Waiters } from "./waiters.ts";
import { type Closing, giveBack, Writer } from "./writer.ts";

const NO_CAUSE: Cause = { namespace: "", key: "", settles: false };

/**
 * One process's copy of a network. While somebody awaits it, it owns the network, or else follows the owner until it
 * can. After a failed write it is useless, since it has folded facts that may not exist: open another.
 */
export class Journal<Services = unknown> {
  readonly clock: Clock;
  /** The driver of the network's own log. */
  readonly driver: Driver<object, Services>;
  failure: Error | undefined;
  readonly #options: JournalOptions<Services>;
  readonly #cursor: Cursor;
  readonly #waiters = new Waiters();
  readonly #outbox: Command[] = [];
  readonly #writer: Writer;
  /** Reading and changing hands happen one at a time, and ownership is kept while any is queued. */
  #queue: Promise<unknown> = Promise.resolve();
  #queued = 0;
  #syncQueued = false;
  /** How often the inbox has been emptied. */
  #syncs = 0;
  #unwatch: (() => void) | undefined;

  /** Folds a network's own log. It writes nothing. */
  static async open<Services>(options: JournalOptions<Services>): Promise<Journal<Services>> {
    await turnstile();
    const journal = new Journal(options);
    await journal.#cursor.open();
    if (journal.driver.failure) throw journal.driver.failure;
    return journal;
  }

  private constructor(options: JournalOptions<Services>) {
    this.#options = options;
    this.#cursor = new Cursor(options);
    this.clock = options.clock ?? systemClock;
    this.#writer = new Writer({
      close: () => this.#closeBatch(),
      onStored: (fact) => options.onStored?.(fact),
      onFailure: (error) => this.#fail(error),
    });
    this.driver = new Driver(this.log(NETWORK_LOG), options.components, {
      services: options.services,
      servicesFor: options.servicesFor,
      holds: options.holds,
      onChange: () => {
        if (this.driver.failure) this.#fail(this.driver.failure);
        else if (!this.driver.running) this.#writer.request();
      },
    });
    this.#cursor.readers.set(NETWORK_LOG, this.driver);
  }

  /** The position of the last fact folded. */
  get position(): number {
    return this.#cursor.position;
  }

  /** One of the network's logs, for writing while this process is the owner. */
  log(name: string): Log {
    return {
      clock: this.clock,
      append: (draft, cause) => this.#append(name, draft, cause),
      commit: () => this.commit(),
    };
  }

  /** Folds a session's log into a driver, and keeps it up to date until the returned function is called. */
  attach(log: string, driver: Reader): Promise<() => void> {
    return this.#enqueue(async () => {
      try {
        if ((this.#cursor.heads.get(log) ?? 0) >= (this.#writer.facts[0]?.position ?? Infinity)) await this.commit();
        for (const fact of await this.#cursor.read(log)) driver.fold(fact);
      } catch (error) {
        // The driver would stay without its past for as long as this copy lives.
        this.#fail(error as Error);
      }
      if (this.failure) throw this.failure;
      this.#cursor.readers.set(log, driver);
      return () => void this.#cursor.readers.delete(log);
    });
  }

  /** Folds what other processes have stored since. It writes nothing. */
  refresh(): Promise<void> {
    return this.#enqueue(() => (this.#writer.ownership ? this.commit() : this.#catchUp()));
  }

  /** Resolves when all that was appended so far is stored. */
  commit(): Promise<void> {
    return this.failure ? Promise.reject(this.failure) : this.#writer.last;
  }

  /** Has a command applied, here or by the owner, and resolves to its stored outcome. It starts no action. */
  post(command: Command): Promise<Json> {
    return this.#wait(false, () => this.#cursor.outcomes.get(command.id), command);
  }

  /**
   * Posts a command, then drives the network, or follows its owner, until `check` gives a value and all that it saw is
   * stored. `quiet` says that no action is left to run, here or in the owner.
   */
  drive<Value>(command: Command, check: (outcome: Json, quiet: boolean) => Value | undefined): Promise<Value> {
    const whenApplied = (quiet: boolean) => {
      const outcome = this.#cursor.outcomes.get(command.id);
      return outcome === undefined ? undefined : check(outcome, quiet);
    };
    return this.#wait(true, whenApplied, command);
  }

  /** The same as `drive`, with no command of its own: those in the inbox are applied before `check` is asked. */
  attend<Value>(check: (quiet: boolean) => Value | undefined): Promise<Value> {
    const syncs = this.#syncs;
    return this.#wait(true, (quiet) => (this.#syncs > syncs || !this.#writer.ownership ? check(quiet) : undefined));
  }

  /** Stops as a crash would, but stores what was appended and lets the network go. */
  async close(): Promise<void> {
    this.#fail(new DataNetError("closed", `"${this.#options.network}" was closed. Open it again to go on.`));
    await Promise.allSettled([this.#queue]);
    await Promise.allSettled([this.#writer.last]);
  }

  #wait<Value>(drives: boolean, check: (quiet: boolean) => Value | undefined, command?: Command): Promise<Value> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      if (command) this.#outbox.push(command);
      this.#waiters.add({ drives, check, resolve, reject });
      this.#sync();
    });
  }

  #append(log: string, { type, data: drafted }: Draft, given: Cause = NO_CAUSE): Fact {
    if (this.failure) throw this.failure;
    if (!this.#writer.ownership) throw new DataNetError("not-owner", "Only a command or an action may append a fact.");
    const cause = given.namespace && this.#options.shared?.has(type) ? { ...given, namespace: "" } : given;
    const data = this.#options.clean?.(drafted, type) ?? drafted;
    const fact = new NewFact(++this.#cursor.position, log, this.clock.now(), type, data, cause);
    this.#writer.facts.push(fact);
    this.#writer.request();
    this.#cursor.fold(fact);
    this.#options.onAppended?.(fact);
    return fact;
  }

  #enqueue<Result>(task: () => Promise<Result>): Promise<Result> {
    this.#queued++;
    const result = this.#queue.then(task);
    const done = () => {
      if (--this.#queued === 0 && !this.driver.running) this.#writer.request();
    };
    this.#queue = result.then(done, done);
    return result;
  }

  /** Takes the network if it can, and gets the waiting commands to whoever has it. */
  readonly #sync = (): void => {
    if (this.#syncQueued) return;
    this.#syncQueued = true;
    this.#enqueue(async () => {
      this.#syncQueued = false;
      if (!this.#writer.ownership && this.#waiters.size > 0) await this.#takeOrFollow();
      if (this.#writer.ownership) await this.#applyCommands(this.#writer.ownership);
    }).catch((error) => this.#fail(error));
  };

  async #takeOrFollow(): Promise<void> {
    const { store, network } = this.#options;
    await this.commit();
    // Watching starts before looking, so that no commit falls between the two.
    this.#watch(true);
    const ownership = await store.own(network, this.#sync);
    if (ownership?.position !== this.position)
      await this.#catchUp(ownership?.position).catch((error) => this.#fail(error));
    if (this.failure) return ownership && giveBack(ownership, this.#options);
    this.#writer.ownership = ownership;
    if (!ownership) {
      for (const command of this.#outbox.splice(0)) await store.post(network, command);
      for (const { waiter, value } of this.#waiters.takeSatisfied(this.driver.quiet)) waiter.resolve(value);
    }
    this.#watch(!ownership && this.#waiters.size > 0);
  }

  async #catchUp(through?: number): Promise<void> {
    await this.commit();
    await this.#cursor.catchUp(through);
  }

  async #applyCommands(ownership: Ownership): Promise<void> {
    const posted = await ownership.inbox();
    if (this.failure) return;
    for (const [index, { id, data }] of [...posted, ...this.#outbox.splice(0)].entries()) {
      // One at a time, so that a command that throws takes only itself out of the inbox.
      if (index < posted.length) this.#writer.applied.push(id);
      if (!this.#cursor.outcomes.has(id))
        this.#append(NETWORK_LOG, commandApplied({ id, outcome: this.#options.apply(data) }));
    }
    this.#syncs++;
    this.driver.drive(this.#waiters.drives);
    this.#writer.request();
  }

  #watch(on: boolean): void {
    const { store, network, onRelayed } = this.#options;
    if (on && !this.failure) this.#unwatch ??= store.watch(network, this.#sync, onRelayed);
    else {
      this.#unwatch?.();
      this.#unwatch = undefined;
    }
  }

  #closeBatch(): Closing {
    // Taken first: a driver that is told to stop looks at its tree again, and until then it is not quiet.
    const summary = { wakeAt: this.driver.nextTimer, ...this.#options.summarize() };
    const satisfied = this.#waiters.takeSatisfied(this.driver.quiet);
    if (satisfied.length > 0) this.driver.drive(this.#waiters.drives);
    return {
      summary,
      release: !!this.failure || (this.#waiters.size + this.#queued === 0 && !this.driver.running),
      stored: () => satisfied.forEach(({ waiter, value }) => void waiter.resolve(value)),
      failed: (error) => satisfied.forEach(({ waiter }) => void waiter.reject(error)),
    };
  }

  #fail(error: Error): void {
    if (this.failure) return;
    this.failure = error;
    this.#watch(false);
    for (const driver of this.#cursor.readers.values()) driver.halt(error);
    this.#waiters.rejectAll(error);
    this.#writer.request();
  }
}
