import type { Action } from "../component/action.ts";
import type { Component, Instance, Leaf } from "../component/component.ts";
import { group } from "../component/namespace.ts";
import { DataNetError } from "../error.ts";
import type { Fact } from "../fact.ts";

/** Two components offer one key, so a fact that answers it could not be told apart. */
export class DuplicateTransition extends DataNetError {
  override name = "DuplicateTransition";
  readonly key: string;
  readonly owners: readonly [string, string];

  constructor(key: string, owners: readonly [string, string]) {
    const advice = "Give each its own namespace with mount() or withKeyNamespace().";
    super("duplicate-transition", `The key "${key}" is offered by both ${owners.join(" and ")}. ${advice}`);
    this.key = key;
    this.owners = owners;
  }
}

/** An action, with the leaf that offers it. */
export interface Offer<View, Services> {
  action: Action<View, Services>;
  leaf: Leaf<View, Services>;
}

const NO_KEYS: ReadonlySet<string> = new Set();

/** The state of a list of components over one log, and what they offer. It runs nothing. */
export class Tree<View, Services> {
  readonly offers = new Map<string, Offer<View, Services>>();
  readonly #keys = new Map<Leaf<View, Services>, string[]>();
  readonly #touched = new Set<Leaf<View, Services>>();
  readonly #exposed = new Map<object, { readonly state: unknown }>();
  readonly #root: Instance<View, null>;

  constructor(components: readonly Component<View, Services>[]) {
    this.#root = group(components).start({
      name: "root",
      namespace: "",
      touch: (leaf) => this.#touched.add(leaf),
      expose: (component, instance) => this.#exposed.set(component, instance),
    });
  }

  fold(fact: Fact): void {
    this.#root.fold(fact);
  }

  /** The present state of one of the tree's components. */
  state<State>(component: Component<View, Services, State>): State {
    const instance = this.#exposed.get(component);
    if (!instance) throw new DataNetError("unknown-component", "That component is not part of this tree.");
    return instance.state as State;
  }

  /** The views seen from a namespace, merged in order: lists are joined, and otherwise the later value wins. */
  view(from = ""): Partial<View> {
    const views: Partial<View>[] = [];
    this.#root.collect(from, views);
    const merged: Record<string, unknown> = {};
    for (const view of views) {
      for (const field in view) {
        const [earlier, value] = [merged[field], view[field]];
        merged[field] = Array.isArray(earlier) && Array.isArray(value) ? earlier.concat(value) : (value ?? earlier);
      }
    }
    return merged as Partial<View>;
  }

  /** Asks the leaves that a fact has touched for their actions. Returns each key that they offer or withdrew. */
  refresh(): ReadonlySet<string> {
    if (this.#touched.size === 0) return NO_KEYS;
    const changed = new Set<string>();
    const touched = [...this.#touched];
    // Withdraw first, so that a key may move from one leaf to another.
    for (const leaf of touched) {
      const keys = this.#keys.get(leaf);
      if (!keys) continue;
      for (const key of keys) {
        this.offers.delete(key);
        changed.add(key);
      }
      this.#keys.delete(leaf);
    }
    for (const leaf of touched) {
      const { actions } = leaf.output();
      if (!actions?.length) continue;
      const keys = actions.map((action) => {
        const key = leaf.namespace + action.key;
        const rival = this.offers.get(key);
        if (rival) throw new DuplicateTransition(key, [rival.leaf.name, leaf.name]);
        this.offers.set(key, { action, leaf });
        changed.add(key);
        return key;
      });
      this.#keys.set(leaf, keys);
    }
    this.#touched.clear();
    return changed;
  }
}
