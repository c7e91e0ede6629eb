import { DataNetError, messageOf } from "../error.ts";
import type { Fact } from "../fact.ts";
import type { Json } from "../json.ts";

/** A request to a network's owner. One id is applied once. */
export interface Command {
  id: string;
  data: Json;
}

/** What a list shows of a network without folding it. */
export interface Summary {
  status: string;
  scope?: string | undefined;
  /** When its next timer is due. */
  wakeAt?: number | undefined;
  /** Whether it waits for something from outside, whatever its status. */
  waits?: true | undefined;
  detail: Json;
}

/** A stored network. */
export interface NetworkInfo extends Summary {
  id: string;
  /** The position of its last stored fact, and that fact's time. */
  position: number;
  updated: number;
  /** Whether a live process owns it. */
  owned: boolean;
}

/** One network's share of a commit. All of it is stored, or none. */
export interface Batch {
  /** The next facts of the sequence. */
  facts: readonly Fact[];
  /** The ids of the commands that leave the inbox. */
  applied: readonly string[];
  summary: Summary;
  /** Ends the ownership. */
  release: boolean;
}

/** The right to write one network. */
export interface Ownership {
  /** Rises each time the network is taken. */
  readonly epoch: number;
  /** The last stored position when it was taken. */
  readonly position: number;
  /** The commands that wait, oldest first. */
  inbox(): Promise<Command[]>;
  /**
   * Joins the next commit, which calls `take` as it begins, so that all that a tick appends is in it. Resolves once
   * the batch would survive a power loss. A failure ends the ownership; the batch may or may not be stored.
   */
  commit(take: () => Batch): Promise<void>;
}

/** A range of a network's sequence. */
export interface FactRange {
  /** Only this log. */
  log?: string | undefined;
  after?: number | undefined;
  /** The last position to include. */
  through?: number | undefined;
  limit?: number | undefined;
}

/** Which networks to list. */
export interface NetworkFilter {
  status?: string | undefined;
  scope?: string | undefined;
  /** Only those with a timer due by then. */
  dueBy?: number | undefined;
  waits?: true | undefined;
  /** The last id of the previous page. */
  after?: string | undefined;
  limit?: number | undefined;
}

/** Which facts of a type to find. */
export interface FactFilter {
  /** `null` stands for the networks that have none. */
  scope?: string | null | undefined;
  /** One other than the root's. Only with it is there an index to use. */
  namespace?: string | undefined;
  limit?: number | undefined;
}

/** Holds many networks, each with its logs and its inbox. Only `own`, `post` and `remove` write. */
export interface Store {
  /**
   * Takes a network, new or stored, unless a live owner has it. Until it is let go, `onCommand` is called soon after
   * anyone posts to it.
   */
  own(network: string, onCommand: () => void): Promise<Ownership | undefined>;
  /** Adds to a network's inbox, unless that id is waiting there already. */
  post(network: string, command: Command): Promise<void>;
  /**
   * Calls back whenever the network may have new facts, have lost its owner or be gone, and `onRelayed` with what its
   * owner relays. Returns a function that stops it.
   */
  watch(network: string, listener: () => void, onRelayed?: (data: Json) => void): () => void;
  /** Passes something that is never stored to the watchers that it can reach. It keeps order, and may be lost. */
  relay?(network: string, data: Json): void;
  read(network: string, range?: FactRange): Promise<Fact[]>;
  /** The facts of one type in every network, oldest first. */
  query(type: string, filter?: FactFilter): Promise<{ network: string; fact: Fact }[]>;
  /** Nothing for a network that has no facts. */
  info(network: string): Promise<NetworkInfo | undefined>;
  /** Newest first. */
  list(filter?: NetworkFilter): Promise<NetworkInfo[]>;
  /** Deletes a network whole. Refuses one that is owned, or with `at` one that has later facts or a command waiting. */
  remove(network: string, only?: { at: number }): Promise<void>;
  /** Finishes the writes that are queued, and ends every ownership. */
  close(): Promise<void>;
}

/** PostgreSQL stores no NUL in a text, and a name must be able to move between stores. JSON holds none. */
export function refuseNul(...names: (string | undefined)[]): void {
  for (const name of names) {
    if (name?.includes("\0"))
      throw new DataNetError("invalid-name", `${JSON.stringify(name)} holds a NUL character. Leave that out.`);
  }
}

/** The error of a commit whose ownership has ended, or whose facts are not the next ones. */
export const ownershipLost = (network: string) =>
  new DataNetError("ownership-lost", `This process no longer owns "${network}", so it stored nothing more.`);

/** Calls `take`. Gives an error instead if it throws, or if its facts are not the ones after `position`. */
export function takeBatch<Taken extends Batch>(network: string, position: number, take: () => Taken): Taken | Error {
  try {
    const batch = take();
    return batch.facts.every((fact, index) => fact.position === position + index + 1) ? batch : ownershipLost(network);
  } catch (cause) {
    return new DataNetError("invalid-batch", `"${network}" could not be stored: ${messageOf(cause)}`, { cause });
  }
}

/** The error of removing a network that is owned. */
export const networkBusy = (network: string) =>
  new DataNetError("network-busy", `"${network}" is running. Cancel it, or wait until it ends.`);
