import type { Component, Fact } from "@datanet/effect";

type State = Component<object, never>;

/**
 * Stands in for the state of a capability whose code has not been loaded. An open network's tree is fixed, so this
 * keeps the facts that pass, and folds them once `resolve` is given the real component.
 */
export function lateState(): { component: State; resolve(real: State | undefined): void } {
  let known: { real: State | undefined } | undefined;
  const waiting = new Set<WeakRef<{ catchUp(real: State | undefined): void }>>();
  const closed = new FinalizationRegistry<WeakRef<never>>((reference) => waiting.delete(reference));

  const component: State = {
    get reads() {
      return known && (known.real ? known.real.reads : []);
    },
    start(place) {
      let instance: ReturnType<State["start"]> | undefined;
      let missed: Fact[] | undefined = [];
      const standIn = {
        get state() {
          return instance?.state;
        },
        fold(fact: Fact) {
          if (missed) missed.push(fact);
          else if (component.reads?.some(({ type }) => type === fact.type) ?? true) instance?.fold(fact);
        },
        collect: (from: string, views: object[]) => instance?.collect(from, views),
        catchUp(real: State | undefined) {
          const facts = missed ?? [];
          [instance, missed] = [real?.start(place), undefined];
          for (const fact of facts) standIn.fold(fact);
        },
      };
      if (known) standIn.catchUp(known.real);
      else {
        const reference = new WeakRef(standIn);
        waiting.add(reference);
        closed.register(standIn, reference as WeakRef<never>);
      }
      return standIn;
    },
  };

  function resolve(real: State | undefined): void {
    known = { real };
    for (const reference of waiting) reference.deref()?.catchUp(real);
    waiting.clear();
  }
  return { component, resolve };
}
