import { DataNetError } from "@datanet/effect";
import type { NetworkState } from "../network/state.ts";

/** Throws if one of `targets` is `agent`, or waits for it through any number of others. */
export function refuseCycle(state: NetworkState, agent: string, targets: readonly string[]): void {
  const paths = new Map(targets.map((target) => [target, [agent, target]]));
  for (const [waiter, path] of paths) {
    if (waiter === agent)
      throw new DataNetError("wait-cycle", `That wait would never end: ${path.join(" waits for ")}.`);
    for (const wait of state.work(waiter)?.waits.values() ?? [])
      for (const next of wait.for ?? []) if (!paths.has(next)) paths.set(next, [...path, next]);
  }
}
