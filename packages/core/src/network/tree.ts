import { type Component, type Fact, group, mount, NETWORK_LOG } from "@datanet/effect";
import { ledger } from "../budget/ledger.ts";
import type { Composition } from "../capability/composition.ts";
import { withHistory } from "../capability/late-state.ts";
import { pins } from "../checkpoint/facts.ts";
import { bindings } from "../executor/registry.ts";
import { calls } from "../gate/calls.ts";
import { graph } from "../graph/graph.ts";
import { listedImages } from "../images/stored.ts";
import { active } from "../run/active.ts";
import { lingering } from "../run/linger.ts";
import { work } from "../run/work.ts";
import { awaitedRuns } from "../wait/awaited-runs.ts";
import { detached } from "../wait/detached.ts";
import { notices } from "../wait/notices.ts";
import { openWaits, verdicts } from "../wait/waits.ts";
import { header } from "./header.ts";
import { incidents } from "./incident.ts";
import type { Live } from "./live.ts";

/** The components that every network's log has. */
export const CORE_COMPONENTS: readonly Component<object, Live>[] = [
  header,
  graph,
  bindings,
  work,
  openWaits,
  awaitedRuns,
  verdicts,
  detached,
  notices,
  calls,
  ledger,
  lingering,
  active,
  pins,
  incidents,
  listedImages,
];

/** The types of fact that every component sees, whoever appends them. */
export const CORE_FACTS = new Set(CORE_COMPONENTS.flatMap(({ reads = [] }) => reads.map(({ type }) => type)));

const trees = new WeakMap<Composition["capabilities"], Component<object, Live, null>>();

/** The components of a network's own log. A capability that is off goes on folding, so it finds its data later. */
export function treeOf(live: Live): Component<object, Live, null> {
  const { capabilities } = live.options.composition;
  let tree = trees.get(capabilities);
  if (!tree) {
    const states = capabilities.flatMap(({ id, state }) =>
      state ? mount(id, [state as Component<object, Live>]) : [],
    );
    tree = group([...CORE_COMPONENTS, ...states]);
    trees.set(capabilities, tree);
  }
  return withHistory(tree, (through) => historyOf(live, through));
}

async function historyOf(live: Live, through: number): Promise<Fact[]> {
  // It has no journal while it opens, and one that has failed is never used again.
  await live.journal?.commit().catch(() => {});
  return live.journal?.failure ? [] : live.options.store.read(live.options.id, { log: NETWORK_LOG, through });
}
