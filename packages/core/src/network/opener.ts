import { DataNetError, messageOf } from "@datanet/effect";
import { type PresetSource, Seating } from "../agent/seating.ts";
import type { LiveEvent } from "../events/live-event.ts";
import type { Command } from "./command.ts";
import { Live } from "./live.ts";
import type { LiveOptions } from "./options.ts";
import { unknownId } from "./sender.ts";
import type { NetworkState } from "./state.ts";

type Purpose = Command["type"] | "wake";
const NEED_A_STORED_ONE: readonly Purpose[] = ["resume", "wake", "cancel", "decide", "checkpoint"];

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

  /** Starts nothing more, and resolves once the calls in flight are stored. */
  async drain(): Promise<void> {
    this.#closed = true;
    await this.#live?.then((live) => live.pace.drain()).catch(() => {});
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

  /** Another process may have created it since, under any scope. */
  async #ours(mustExist: boolean): Promise<Live> {
    const live = await this.current();
    if (live.state.uid === undefined && (mustExist || this.#options.scope !== undefined)) await live.journal.refresh();
    if (live.state.uid === undefined && mustExist) throw unknownId(this.#options.id);
    live.requireOwnScope();
    return live;
  }

  /** The network for a command, in the order of the calls: a `cancel` that is not awaited spares the next `run`. */
  #inTurn(type: Purpose): Promise<Live> {
    const ready = this.#lastTurn.then(() => this.#ours(NEED_A_STORED_ONE.includes(type)));
    this.#lastTurn = ready.catch(() => {});
    return ready;
  }

  /** A command keeps its id, so one that a change of preset cuts off can be given to the next opening. */
  async through<Value>(type: Purpose, send: (live: Live) => Promise<Value>): Promise<Value> {
    for (;;) {
      const live = await this.#inTurn(type);
      try {
        return await send(live);
      } catch (error) {
        if (!live.moved || (error as DataNetError).code !== "closed") throw error;
      }
    }
  }
}
