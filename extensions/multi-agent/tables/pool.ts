import { DataNetError, unlessAborted } from "@datanet/core";
import { Engine } from "./engine.ts";
import { type QueryLimits, seal } from "./query.ts";

const IDLE_MS = 300_000;

/** Some files, and how to open them. */
export interface Source<Info> {
  /** Differs whenever the files or their settings do. */
  key: string;
  open(engine: Engine): Promise<Info>;
}

interface Slot {
  engine: Engine;
  opened: Promise<unknown>;
  /** Settles when the last in line is done. */
  turn: Promise<unknown>;
  users: number;
  idle?: NodeJS.Timeout;
}

/** Keeps files open between queries. Each source has one engine, and its queries take turns. */
export class Pool {
  readonly #limits: QueryLimits;
  /** The least recently used is first. */
  readonly #slots = new Map<string, Slot>();
  #isClosed = false;

  constructor(limits: QueryLimits) {
    this.#limits = limits;
  }

  /** Runs `work` on the opened source. The time limit and the signal end it by killing the engine. */
  async use<Info, Result>(
    source: Source<Info>,
    signal: AbortSignal,
    work: (engine: Engine, info: Info) => Promise<Result> | Result,
  ): Promise<Result> {
    signal.throwIfAborted();
    const slot = this.#enter(source);
    const { engine, opened, turn } = slot;
    const done = Promise.withResolvers<void>();
    slot.turn = turn.then(() => done.promise);
    let isWorking = false;
    let timer: NodeJS.Timeout | undefined;
    try {
      const info = (await unlessAborted(opened, signal)) as Info;
      await unlessAborted(turn, signal);
      // The query before this one may have taken the engine with it.
      if (engine.isStopped) return await this.use(source, signal, work);
      const { querySeconds } = this.#limits;
      const late = `The query was stopped after ${querySeconds} s. Bound any recursion, give each join a condition, or filter first.`;
      timer = setTimeout(() => engine.stop(new DataNetError("query-timeout", late)), querySeconds * 1000);
      isWorking = true;
      return await unlessAborted(Promise.resolve(work(engine, info)), signal);
    } finally {
      clearTimeout(timer);
      slot.users--;
      if (signal.aborted && (isWorking || slot.users === 0)) engine.stop();
      done.resolve();
      this.#rest(slot);
    }
  }

  /** Kills every engine, and resolves when they are gone. */
  async close(): Promise<void> {
    const engines = [...this.#slots.values()].map(({ engine }) => engine);
    this.#slots.clear();
    this.#isClosed = true;
    for (const engine of engines) engine.stop();
    await Promise.all(engines.map(({ gone }) => gone));
  }

  #enter({ key, open }: Source<unknown>): Slot {
    if (this.#isClosed) throw new DataNetError("closed", "This kind of node has been turned off.");
    let slot = this.#slots.get(key);
    if (!slot || slot.engine.isStopped) {
      const engine = new Engine();
      const opened = open(engine).then((info) => seal(engine, this.#limits).then(() => info));
      opened.catch(() => engine.stop());
      void engine.gone.then(() => this.#slots.get(key)?.engine === engine && this.#slots.delete(key));
      slot = { engine, opened, turn: Promise.resolve(), users: 0 };
    }
    clearTimeout(slot.idle);
    slot.users++;
    this.#slots.delete(key);
    this.#slots.set(key, slot);
    return slot;
  }

  #rest(slot: Slot): void {
    if (slot.users === 0) slot.idle = setTimeout(() => slot.engine.stop(), IDLE_MS).unref();
    const idle = [...this.#slots.values()].filter(({ users, engine }) => users === 0 && !engine.isStopped);
    for (const { engine } of idle.slice(0, -this.#limits.openFiles)) engine.stop();
  }
}
