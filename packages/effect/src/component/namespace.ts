import { DataNetError } from "../error.ts";
import type { Component } from "./component.ts";

/** Facts and views pass up and down a tree of namespaces, and never across to a sibling. */
export const related = (a: string, b: string) => a === b || a.startsWith(b) || b.startsWith(a);

/** Several components as one. Each fact goes only to those that read its type. */
export function group<View, Services>(children: readonly Component<View, Services>[]): Component<View, Services, null> {
  const readers = new Map<string, number[]>();
  const readersOf = (type: string) => {
    let indexes = readers.get(type);
    if (!indexes) {
      indexes = children.flatMap(({ reads }, index) => (!reads || reads.some((t) => t.type === type) ? index : []));
      readers.set(type, indexes);
    }
    return indexes;
  };
  return {
    reads: children.every(({ reads }) => reads) ? children.flatMap(({ reads }) => reads ?? []) : undefined,
    start(place) {
      const instances = children.map((child, index) => {
        const instance = child.start({ ...place, name: `${place.name}.${index}` });
        place.expose(child, instance);
        return instance;
      });
      return {
        state: null,
        fold(fact) {
          if (!related(fact.namespace, place.namespace)) return;
          for (const index of readersOf(fact.type)) instances[index]?.fold(fact);
        },
        collect(from, views) {
          if (related(from, place.namespace)) for (const instance of instances) instance.collect(from, views);
        },
      };
    },
  };
}

/** Puts `name/` before the keys of `children`, and keeps their facts and views apart from their siblings'. */
export function mount<View, Services>(
  name: string,
  children: readonly Component<View, Services>[],
): Component<View, Services, null> {
  if (!/^[^/]+(\/[^/]+)*\/?$/.test(name)) {
    throw new DataNetError(
      "invalid-namespace",
      `A namespace reads like "review" or "review/", and "${name}" does not.`,
    );
  }
  const prefix = name.endsWith("/") ? name : `${name}/`;
  const { reads, start } = group(children);
  return { reads, start: (place) => start({ ...place, namespace: place.namespace + prefix }) };
}

/** {@link mount} for one child. */
export const withKeyNamespace = <View, Services>(prefix: string, child: Component<View, Services>) =>
  mount(prefix, [child]);
