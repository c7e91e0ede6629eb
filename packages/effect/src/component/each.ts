import type { Fact } from "../fact.ts";
import type { Component, Instance } from "./component.ts";

/** The states of the children of an {@link each}, in the order in which they appeared. */
export interface Children<State> {
  readonly size: number;
  get(key: string): State | undefined;
  values(): IteratorObject<State>;
}

/** The key of the child that a fact is for, or several keys, each with the part of the fact that is for its child. */
type Recipients = string | undefined | readonly (readonly [key: string, part: Fact])[];

/**
 * Keeps one child for each key, and gives a fact only to the children that `keyOf` names.
 * A child whose state becomes `undefined` is dropped.
 */
export function each<State, View, Services>(
  keyOf: (fact: Fact) => Recipients,
  child: Component<View, Services, State | undefined>,
): Component<View, Services, Children<State>> {
  return {
    reads: child.reads,
    start(place) {
      const children = new Map<string, Instance<View, State | undefined>>();
      function give(key: string, fact: Fact): void {
        const instance = children.get(key) ?? child.start({ ...place, name: `${place.name}[${key}]`, expose() {} });
        instance.fold(fact);
        if (instance.state === undefined) children.delete(key);
        else children.set(key, instance);
      }
      return {
        state: {
          get size() {
            return children.size;
          },
          get: (key) => children.get(key)?.state,
          values: () => children.values().map(({ state }) => state as State),
        },
        fold(fact) {
          const to = keyOf(fact);
          if (Array.isArray(to)) for (const [key, part] of to) give(key, part);
          else if (to !== undefined) give(to as string, fact);
        },
        collect(from, views) {
          for (const instance of children.values()) instance.collect(from, views);
        },
      };
    },
  };
}
