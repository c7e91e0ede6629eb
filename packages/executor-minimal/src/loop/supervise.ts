import { DataNetError, messageOf } from "@datanet/core";
import { type Action, isObject, type Outcome, type Output, parked } from "@datanet/effect";
import type { LoopComponent, LoopServices, LoopView } from "./view.ts";

type Place = Parameters<LoopComponent["start"]>[0];
type LoopOutput = Output<LoopView, LoopServices>;
type LoopAction = Action<LoopView, LoopServices>;

/** A started component of a loop, as the driver sees it. */
export type LoopLeaf = Parameters<Place["touch"]>[0];

/** A place whose leaves show the driver what `outputOf` gives. `shown` is the leaf that the driver knows. */
export function withOutput(place: Place, outputOf: (leaf: LoopLeaf, shown: LoopLeaf) => LoopOutput): Place {
  const known = new WeakMap<LoopLeaf, LoopLeaf>();
  return {
    ...place,
    touch(leaf) {
      const { name, namespace } = leaf;
      const shown: LoopLeaf = known.get(leaf) ?? { name, namespace, output: () => outputOf(leaf, shown) };
      known.set(leaf, shown);
      place.touch(shown);
    },
  };
}

/** Names a component in what it throws and refuses what it gives if that is malformed. */
export function supervise(component: LoopComponent, label?: string): LoopComponent {
  function watched(action: LoopAction): LoopAction {
    const run: LoopAction["run"] = (context) => {
      const returned = action.run(context);
      return returned instanceof Promise ? returned.then(checkedOutcome) : checkedOutcome(returned);
    };
    return { ...action, run };
  }
  const outputOf = (leaf: LoopLeaf) =>
    blaming(leaf.name, "output", () => {
      const { view = {}, actions = [] } = checkedOutput(leaf.output());
      return { view, actions: actions.map(watched) };
    });
  return {
    reads: component.reads,
    start(place) {
      const name = label ?? place.name;
      const instance = blaming(name, "initial", () => component.start(withOutput({ ...place, name }, outputOf)));
      return {
        state: null,
        fold: (fact) => blaming(name, "step", () => instance.fold(fact)),
        collect: (from, views) => instance.collect(from, views),
      };
    },
  };
}

function blaming<Value>(name: string, part: string, call: () => Value): Value {
  try {
    return call();
  } catch (cause) {
    throw new DataNetError("component-failed", `The ${part} function of ${name} failed: ${messageOf(cause)}`, {
      cause,
    });
  }
}

function checkedOutput(output: LoopOutput): LoopOutput {
  if (!isObject(output) || output instanceof Promise) {
    throw new Error("it must return { view, actions }, at once.");
  }
  const { view = {}, actions = [] } = output;
  const field = (["system", "tools", "tail"] as const).find((name) => !Array.isArray(view[name] ?? []));
  if (field) throw new Error(`view.${field} must be a list.`);
  if (
    !Array.isArray(actions) ||
    actions.some((each) => typeof each?.key !== "string" || typeof each.run !== "function")
  ) {
    throw new Error("actions must be a list of { key, run }.");
  }
  return output;
}

function checkedOutcome(outcome: Outcome): Outcome {
  if (outcome === parked || [outcome ?? []].flat().every((draft) => typeof draft?.type === "string")) return outcome;
  throw new Error("The action ran, but returned something other than a fact, a list of facts, parked or nothing.");
}
