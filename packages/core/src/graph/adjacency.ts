import type { Link } from "./graph.ts";
import type { Edge } from "./shapes.ts";

/** What it takes to cross an edge. */
export type Terms = Pick<Edge, "cost" | "threshold" | "private"> & { cap: number };

const PREFETCHED = 16;
const EMPTY = new Int32Array(0);

function withRoom(array: Int32Array, length: number): Int32Array {
  if (length <= array.length) return array;
  const larger = new Int32Array(length * 2);
  larger.set(array);
  return larger;
}

/**
 * The edges of one access, listed by the vertex at one of their ends. They are packed into integers, because a search
 * of a large graph would otherwise spend its time fetching scattered objects from memory.
 */
export class Adjacency {
  /** No edge costs less. */
  leastCost = Infinity;
  readonly #near: "source" | "target";
  /** For each vertex: its first slot, how many it uses, and how many it has. */
  #rows: Int32Array = EMPTY;
  /** For each slot: the vertex at the far end, and the number of the edge's terms. */
  #slots: Int32Array = EMPTY;
  /** Keeps the compiler from dropping the reads of {@link prefetch}. */
  #fetched = 0;
  readonly #links: (Link | undefined)[] = [];
  readonly #terms: Terms[] = [];
  readonly #termNumbers = new Map<string, number>();

  constructor(near: "source" | "target") {
    this.#near = near;
  }

  first(vertex: number): number {
    return this.#rows[vertex * 3] ?? 0;
  }

  count(vertex: number): number {
    return this.#rows[vertex * 3 + 1] ?? 0;
  }

  farEnd(slot: number): number {
    return this.#slots[slot * 2] as number;
  }

  terms(slot: number): Terms {
    return this.#terms[this.#slots[slot * 2 + 1] as number] as Terms;
  }

  link(slot: number): Link {
    return this.#links[slot] as Link;
  }

  /**
   * Reads the lists of a vertex's first neighbours into the processor's cache. In one tight loop those fetches overlap,
   * where a search would wait for each in turn.
   */
  prefetch(vertex: number): void {
    const first = this.first(vertex);
    const end = first + Math.min(this.count(vertex), PREFETCHED);
    for (let slot = first; slot < end; slot++) this.#fetched ^= this.farEnd(this.first(this.farEnd(slot)));
  }

  linksOf(vertex: number): Link[] {
    return this.#links.slice(this.first(vertex), this.first(vertex) + this.count(vertex)) as Link[];
  }

  add(link: Link): void {
    const vertex = link[this.#near].number;
    const count = this.count(vertex);
    this.#rows = withRoom(this.#rows, vertex * 3 + 3);
    if (count === this.#rows[vertex * 3 + 2]) this.#relocate(vertex, Math.max(4, count * 2));
    const slot = this.first(vertex) + count;
    this.#slots[slot * 2] = (this.#near === "source" ? link.target : link.source).number;
    this.#slots[slot * 2 + 1] = this.#numberOf(link.edge);
    this.#place(link, slot);
    this.#rows[vertex * 3 + 1] = count + 1;
  }

  remove(link: Link): void {
    const vertex = link[this.#near].number;
    const count = this.count(vertex) - 1;
    this.#move(this.first(vertex) + count, link[this.#near === "source" ? "sourceSlot" : "targetSlot"]);
    this.#rows[vertex * 3 + 1] = count;
  }

  #relocate(vertex: number, room: number): void {
    const first = this.#links.length;
    this.#slots = withRoom(this.#slots, (first + room) * 2);
    for (let index = 0; index < room; index++) this.#links.push(undefined);
    for (let index = 0; index < this.count(vertex); index++) this.#move(this.first(vertex) + index, first + index);
    this.#rows[vertex * 3] = first;
    this.#rows[vertex * 3 + 2] = room;
  }

  #move(from: number, to: number): void {
    this.#slots.copyWithin(to * 2, from * 2, from * 2 + 2);
    this.#place(this.link(from), to);
    this.#links[from] = undefined;
  }

  #place(link: Link, slot: number): void {
    this.#links[slot] = link;
    link[this.#near === "source" ? "sourceSlot" : "targetSlot"] = slot;
  }

  #numberOf({ cost, threshold, cap = Infinity, private: own }: Edge): number {
    const key = `${cost} ${threshold} ${cap} ${own}`;
    const number = this.#termNumbers.get(key) ?? this.#terms.push({ cost, threshold, cap, private: own }) - 1;
    this.#termNumbers.set(key, number);
    this.leastCost = Math.min(this.leastCost, cost);
    return number;
  }
}
