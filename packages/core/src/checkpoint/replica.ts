import { DataNetError, type Draft, type Fact, NETWORK_LOG, type Store, Tree } from "@datanet/effect";
import { Composition } from "../capability/composition.ts";
import { callDecided } from "../gate/calls.ts";
import { choices } from "../input/choices.ts";
import { unknownId } from "../network/sender.ts";
import { NetworkState } from "../network/state.ts";
import { CORE_COMPONENTS } from "../network/tree.ts";
import { waitOpened } from "../wait/waits.ts";
import { checkpointNamed } from "./facts.ts";

/** A network's facts in memory, with what core makes of them. It needs no pack or executor, and runs nothing. */
export class Replica {
  readonly facts: Fact[] = [];
  readonly state: NetworkState;
  readonly #tree = new Tree(CORE_COMPONENTS);

  constructor(id: string, facts: Iterable<Fact> = []) {
    this.state = new NetworkState(this.#tree, { id, composition: new Composition() });
    for (const fact of facts) this.add(fact);
  }

  add(fact: Fact): void {
    this.facts.push(fact);
    if (fact.log === NETWORK_LOG) this.#tree.fold(fact);
  }

  append({ type, data }: Draft, time: number): void {
    const position = this.facts.length + 1;
    this.add({ position, log: NETWORK_LOG, type, time, namespace: "", key: "", settles: false, data });
  }

  /** Throws, naming it, if the network holds something that a copy could not. */
  requireCopyable(): this {
    const held = this.state.pins.filter(({ copyable }) => !copyable).map(({ what }) => what);
    if (held.length === 0) return this;
    throw new DataNetError("not-copyable", `"${this.state.id}" cannot be copied while it has ${held.join(", ")}.`);
  }
}

/** A position in a network's sequence, or the name of one. */
export type Checkpoint = number | string;

/** Facts that stand or fall together are appended in one go, and such a group ends with one of these. */
const endsGroup = (fact: Fact) =>
  fact.settles || fact.type === "command/applied" || callDecided.is(fact) || waitOpened.is(fact);

/** A stored network as it was at a checkpoint, or else now. A position inside a change means just before it. */
export async function replicaOf(store: Store, id: string, at?: Checkpoint): Promise<Replica> {
  const facts = await store.read(id);
  if (facts.length === 0) throw unknownId(id);
  const wanted = at === undefined ? facts.length : positionOf(facts, at);
  const end =
    wanted === facts.length ? wanted : facts.findLastIndex((fact, index) => index < wanted && endsGroup(fact)) + 1;
  if (end === 0) throw new DataNetError("unknown-checkpoint", `"${id}" did not exist yet at position ${wanted}.`);
  return new Replica(id, facts.slice(0, end));
}

function positionOf(facts: readonly Fact[], at: Checkpoint): number {
  if (typeof at === "number") {
    if (Number.isInteger(at) && at >= 1 && at <= facts.length) return at;
    throw new DataNetError("unknown-checkpoint", `There is no position ${at}: they run from 1 to ${facts.length}.`);
  }
  // The fact after the name closes the command that gave it.
  const named = new Map(facts.filter(checkpointNamed.is).map(({ data, position }) => [data.name, position + 1]));
  const position = named.get(at);
  if (position) return position;
  throw new DataNetError("unknown-checkpoint", `There is no checkpoint "${at}". ${choices(at, named.keys())}`);
}
