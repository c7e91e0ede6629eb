import { parked } from "@datanet/effect";
import { type LoopLeaf, withOutput } from "../loop/supervise.ts";
import type { LoopComponent } from "../loop/view.ts";

/** A component that contributes only while `isOn()`. It goes on folding, so it has its state when it is back. */
export function switched(component: LoopComponent, isOn: () => boolean): LoopComponent {
  const types = component.reads && new Set(component.reads.map(({ type }) => type));
  return {
    // Any fact is a chance to see that the switch has moved, and so to abort or offer its actions.
    reads: undefined,
    start(place) {
      const acting = new Set<LoopLeaf>();
      let wasOn = isOn();
      const instance = component.start(
        withOutput(place, (leaf, shown) => {
          const { view = {}, actions = [] } = leaf.output();
          if (actions.length > 0) acting.add(shown);
          else acting.delete(shown);
          if (!wasOn) return {};
          return {
            view,
            actions: actions.map((action) => ({
              ...action,
              run: (context) => (isOn() ? action.run(context) : parked),
            })),
          };
        }),
      );
      return {
        get state() {
          return instance.state;
        },
        fold(fact) {
          if (wasOn !== isOn()) for (const leaf of acting) place.touch(leaf);
          wasOn = isOn();
          if (!types || types.has(fact.type)) instance.fold(fact);
        },
        collect(from, views) {
          if (isOn()) instance.collect(from, views);
        },
      };
    },
  };
}
