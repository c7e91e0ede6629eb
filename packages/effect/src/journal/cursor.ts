import * as z from "zod";
import type { Driver } from "../driver/driver.ts";
import { DataNetError } from "../error.ts";
import { defineFact, type Fact, NETWORK_LOG } from "../fact.ts";
import { Json } from "../json.ts";
import type { JournalOptions } from "./options.ts";

/** A command's outcome. It is how a poster in another process hears back, and how a repeat is recognised. */
export const commandApplied = defineFact("command/applied", z.object({ id: z.string(), outcome: Json }));

/** What a log's facts are folded into. */
export type Reader = Pick<Driver, "fold" | "halt">;

type Source = Pick<JournalOptions<unknown>, "store" | "network" | "onStored">;

/** How far this process has come in a network's sequence, and who is told each fact. It writes nothing. */
export class Cursor {
  /** The position of the last fact folded. */
  position = 0;
  readonly readers = new Map<string, Reader>();
  /** By the command's id. */
  readonly outcomes = new Map<string, Json>();
  /** The position of each session's last fact, of those since it was opened. */
  readonly heads = new Map<string, number>();
  readonly #source: Source;
  #wasEmpty = false;

  constructor(source: Source) {
    this.#source = source;
  }

  /** Folds the network's own log. */
  async open(): Promise<void> {
    this.position = (await this.#source.store.info(this.#source.network))?.position ?? 0;
    this.#wasEmpty = this.position === 0;
    for (const fact of await this.read(NETWORK_LOG)) this.fold(fact);
  }

  /** The stored facts of one log, as far as it has come. */
  async read(log: string): Promise<Fact[]> {
    const { store, network } = this.#source;
    const isEmpty = this.position === 0 || (this.#wasEmpty && log !== NETWORK_LOG && !this.heads.has(log));
    return isEmpty ? [] : store.read(network, { log, through: this.position });
  }

  fold(fact: Fact): void {
    if (fact.log !== NETWORK_LOG) this.heads.set(fact.log, fact.position);
    else if (commandApplied.is(fact)) this.outcomes.set(fact.data.id, fact.data.outcome);
    this.readers.get(fact.log)?.fold(fact);
  }

  /** Folds what other processes have stored since. With `through`, the store must have come that far. */
  async catchUp(through?: number): Promise<void> {
    const { store, network, onStored } = this.#source;
    // Facts past `through` mean that the ownership is already lost, which its first commit finds out.
    for (const fact of await store.read(network, { after: this.position, through })) {
      this.position = fact.position;
      this.fold(fact);
      onStored?.(fact);
    }
    if (through !== undefined && through !== this.position) {
      throw new DataNetError("network-removed", `"${network}" was removed or has lost facts since it was opened.`);
    }
  }
}
