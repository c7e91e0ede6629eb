import { actionIntended, type Failure, type Outcome, parked } from "../component/action.ts";
import { DataNetError, messageOf } from "../error.ts";
import type { Fact } from "../fact.ts";
import { SmallMap } from "../small-map.ts";
import { KeyQueue } from "./key-order.ts";
import { failedFact, type Log, settle } from "./log.ts";
import type { DriverOptions } from "./options.ts";
import { Running } from "./running.ts";
import { Timers } from "./timers.ts";
import { type Components, type Offer, Tree } from "./tree.ts";

const RESOLVED = Promise.resolve();
const INTERRUPTED: Failure = { reason: "interrupted", message: "The process ended while it ran; outcome unknown." };

/** Runs the actions that a tree offers and no fact has answered. Recovery is folding the log and driving again. */
export class Driver<View = object, Services = unknown> {
  readonly tree: Tree<View, Services>;
  /** Why it halted, if it has. A halted driver appends nothing more, as if the process had ended. */
  failure: Error | undefined;
  readonly #log: Log;
  readonly #options: DriverOptions<Services>;
  readonly #answered = new Set<string>();
  /** The namespace of each intent that has no answer. */
  readonly #intents = new SmallMap<string, string>();
  // An offered key without an answer is in exactly one of the next six.
  readonly #due = new KeyQueue();
  readonly #timed = new Timers();
  readonly #starting = new SmallMap<string, true>();
  readonly #running = new SmallMap<string, Running<View, Services>>();
  readonly #parked = new SmallMap<string, true>();
  readonly #undriven = new SmallMap<string, true>();
  #driving = false;
  #scheduled = false;
  #wakes = 0;

  constructor(log: Log, components: Components<View, Services>, options: DriverOptions<Services>) {
    this.tree = new Tree(components);
    this.#log = log;
    this.#options = options;
  }

  /** Whether an action is running. */
  get running(): boolean {
    return this.#running.size > 0;
  }

  /** Whether nothing is left to do, for whoever drives, without a timer, a new fact or a wake. */
  get quiet(): boolean {
    if (this.#scheduled || this.#running.size + this.#starting.size + this.#undriven.size > 0) return false;
    const next = this.nextTimer;
    return next === undefined || next > this.#log.clock.now();
  }

  /** Whether an action is parked. */
  get parked(): boolean {
    return this.#parked.size > 0;
  }

  /** The keys of the actions that are parked or held back. */
  get parkedKeys(): Iterable<string> {
    return this.#parked.keys();
  }

  /** When the first timed action is due. */
  get nextTimer(): number | undefined {
    return this.#timed.next;
  }

  fold(fact: Fact): void {
    if (fact.settles) {
      this.#answered.add(fact.key);
      this.#intents.delete(fact.key);
    } else if (actionIntended.is(fact)) this.#intents.set(fact.key, fact.namespace);
    try {
      this.tree.fold(fact);
    } catch (cause) {
      const message = `A component failed on fact ${fact.position} (${fact.type}): ${messageOf(cause)}`;
      this.halt(new DataNetError("component-failed", message, { cause }));
    }
    this.#schedule();
  }

  /** Starts or stops starting actions. Those that run are left to finish. Only the network's owner may drive. */
  drive(on: boolean): void {
    if (this.#driving === on) return;
    this.#driving = on;
    for (const key of [...this.#timed.keys(), ...this.#undriven.keys()]) this.#due.add(key);
    this.wake();
  }

  /** Runs parked actions again: all of them, or those with these keys. */
  wake(keys: Iterable<string> = this.#parked.keys()): void {
    this.#wakes++;
    for (const key of keys) if (this.#parked.delete(key)) this.#due.add(key);
    this.#schedule();
  }

  /** Fires the signal of every running action. Each still settles with what it returns or throws. */
  abort(reason: Error): void {
    for (const running of this.#running.values()) running.abort(reason);
  }

  /** Aborts everything and settles nothing. */
  halt(reason: Error): void {
    if (this.failure) return;
    this.failure = reason;
    this.#timed.silence();
    this.abort(reason);
    this.#options.onChange?.();
  }

  readonly #haltOn = (thrown: unknown) => this.halt(thrown instanceof Error ? thrown : new Error(messageOf(thrown)));

  #schedule(): void {
    if (this.#scheduled) return;
    this.#scheduled = true;
    void RESOLVED.then(this.#look);
  }

  readonly #look = (): void => {
    this.#scheduled = false;
    if (this.failure) return;
    try {
      this.#reconcile();
    } catch (error) {
      this.#haltOn(error);
    }
    this.#options.onChange?.();
  };

  #reconcile(): void {
    const { offers } = this.tree;
    for (const key of this.tree.refresh()) {
      // Most keys that go have just been answered, and need no place in the order.
      if (offers.has(key) || this.#running.has(key)) this.#due.add(key);
      else this.#consider(key, undefined);
    }
    if (this.#driving && this.#intents.size > 0) {
      for (const key of this.#intents.keys()) {
        const namespace = this.#intents.get(key) ?? "";
        if (!this.#running.has(key))
          settle(this.#log, key, namespace, failedFact(offers.get(key)?.action, INTERRUPTED));
      }
    }
    // Once an action has appended a fact, the rest must wait for the tree's next word.
    while (!this.#scheduled && !this.failure) {
      const key = this.#due.take();
      if (key === undefined) return;
      this.#consider(key, offers.get(key));
    }
  }

  #consider(key: string, offer: Offer<View, Services> | undefined): void {
    this.#timed.delete(key);
    this.#undriven.delete(key);
    if (!offer || this.#answered.has(key)) {
      this.#parked.delete(key);
      this.#running.get(key)?.abort(new DataNetError("aborted", "The work is no longer wanted."));
      return;
    }
    if (this.#running.has(key) || this.#starting.has(key) || this.#parked.has(key)) return;
    const { notBefore: time, once, eager } = offer.action;
    const { clock } = this.#log;
    if (this.#options.holds?.(offer.leaf.namespace, key)) this.#parked.set(key, true);
    else if (time !== undefined && !this.#driving) this.#timed.add(key, time, clock, undefined);
    else if (!this.#driving) this.#undriven.set(key, true);
    else if (time !== undefined && time > clock.now()) this.#timed.add(key, time, clock, () => this.#reconsider(key));
    else if (once || eager) this.#run(key, offer).catch(this.#haltOn);
    else this.#startWhenStored(key);
  }

  #reconsider(key: string): void {
    this.#due.add(key);
    this.#schedule();
  }

  #startWhenStored(key: string): void {
    this.#starting.set(key, true);
    const start = () => {
      this.#starting.delete(key);
      const offer = this.tree.offers.get(key);
      const wanted = offer && this.#driving && !this.failure && !this.#answered.has(key);
      return wanted ? this.#run(key, offer) : this.#reconsider(key);
    };
    this.#log.commit().then(start).catch(this.#haltOn);
  }

  async #run(key: string, offer: Offer<View, Services>): Promise<void> {
    const { action, leaf } = offer;
    const { namespace } = leaf;
    const running = new Running(this, this.#log, key, namespace, this.#options.services);
    const wakes = this.#wakes;
    this.#running.set(key, running);
    let outcome: Outcome;
    try {
      if (action.once) {
        running.append(actionIntended({}));
        await running.commit();
        running.signal.throwIfAborted();
      }
      if (namespace) running.services = (this.#options.servicesFor?.(namespace) ?? running.services) as Services;
      const returned = action.run(running);
      outcome = returned instanceof Promise ? await returned : returned;
      if (action.isStale?.()) outcome = undefined;
    } catch (error) {
      const reason = running.signal.aborted ? "aborted" : "threw";
      outcome = failedFact(action, { reason, message: messageOf(error), error });
    }
    this.#running.delete(key);
    if (this.failure) return this.#options.onChange?.();
    // One that has parked was not cut off.
    this.#intents.delete(key);
    if (outcome !== parked) settle(this.#log, key, namespace, outcome);
    else if (wakes === this.#wakes) this.#parked.set(key, true);
    else this.#due.add(key);
    this.#schedule();
  }
}
