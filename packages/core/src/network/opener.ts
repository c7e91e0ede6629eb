import { DataNetError, messageOf } from "@datanet/effect";
import { type PresetSource, Seating } from "../agent/seating.ts";
import type { Command } from "./commands.ts";
import { Live, type LiveEvent, type LiveOptions } from "./live.ts";
import type { NetworkState } from "./state.ts";

/** Keeps a network open, over as many openings as that takes, with the same observers. */
export class Opener {
  readonly seating: Seating;
  readonly observers = new Set<(event: LiveEvent) => void>();
  readonly #options: LiveOptions;
  #live: Promise<Live> | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #closed = false;

  constructor(options: LiveOptions, presets: PresetSource | undefined) {
    this.#options = options;
    this.seating = new Seating(options, presets);
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#live?.then((live) => live.close()).catch(() => {});
    await this.seating.leave();
  }

  readonly #publish = (event: LiveEvent): void => {
    for (const observer of this.observers) {
      try {
        observer(event);
      } catch (error) {
        if (event.type !== "warning")
          this.#publish({ type: "warning", message: `An observer failed: ${messageOf(error)}` });
      }
    }
  };

  /** After a failed write, memory may hold facts that the store does not, so the network is read again. */
  async current(): Promise<Live> {
    const opening = this.#live;
    const live = await opening?.catch(() => undefined);
    if (this.#closed) throw new DataNetError("closed", `"${this.#options.id}" was closed. Open it again to go on.`);
    if (live && !live.failure && !live.moved) return live;
    const seat = (state: NetworkState) => this.seating.optionsFor(state, !!live?.moved);
    if (this.#live === opening)
      this.#live = Promise.resolve(live?.close()).then(() => Live.open(this.#options, this.#publish, seat));
    return this.#live as Promise<Live>;
  }

  async #existing(): Promise<Live> {
    const live = await this.current();
    if (live.state.uid === undefined) await live.journal.refresh();
    if (live.state.uid === undefined)
      throw new DataNetError("unknown-id", `Nothing with the id "${this.#options.id}" is stored.`);
    return live;
  }

  /** The network for a command, in the order of the calls: a `cancel` that is not awaited spares the next `run`. */
  #inTurn({ type }: Command): Promise<Live> {
    const mustExist = type === "resume" || type === "cancel" || type === "decide" || type === "checkpoint";
    const ready = this.#lastTurn.then(() => (mustExist ? this.#existing() : this.current()));
    this.#lastTurn = ready.catch(() => {});
    return ready;
  }

  /** A command keeps its id, so one that a change of preset cuts off can be given to the next opening. */
  async through<Value>(command: Command, send: (live: Live) => Promise<Value>): Promise<Value> {
    for (;;) {
      const live = await this.#inTurn(command);
      try {
        return await send(live);
      } catch (error) {
        if (!live.moved || (error as DataNetError).code !== "closed") throw error;
      }
    }
  }
}
