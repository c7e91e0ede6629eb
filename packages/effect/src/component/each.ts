import type { Fact } from "../fact.ts";
import type { Component, Instance } from "./component.ts";

/** The states of the children of an {@link each}, in the order in which they appeared. */
export interface Children<State> {
  readonly size: number;
  get(key: string): State | undefined;
  values(): IteratorObject<State>;
}

/**
 * Keeps one child for each key, and gives a fact only to the child that `keyOf` names.
 * A child whose state becomes `undefined` is dropped.
 */
export function each<State, View, Services>(
  keyOf: (fact: Fact) => string | undefined,
  child: Component<View, Services, State | undefined>,
): Component<View, Services, Children<State>> {
  return {
    reads: child.reads,
    start(place) {
      const children = new Map<string, Instance<View, State | undefined>>();
      return {
        state: {
          get size() {
            return children.size;
          },
          get: (key) => children.get(key)?.state,
          values: () => children.values().map(({ state }) => state as State),
        },
        fold(fact) {
          const key = keyOf(fact);
          if (key === undefined) return;
          const instance = children.get(key) ?? child.start({ ...place, name: `${place.name}[${key}]`, expose() {} });
          instance.fold(fact);
          if (instance.state === undefined) children.delete(key);
          else children.set(key, instance);
        },
        collect(from, views) {
          for (const instance of children.values()) instance.collect(from, views);
        },
      };
    },
  };
}
