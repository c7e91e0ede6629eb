import { setTimeout as sleep } from "node:timers/promises";
import { type Capability, messageOf, type NetworkState, type Scope } from "@datanet/core";
import * as z from "zod";
import { readsFreely } from "./file-read.ts";
import { Pool, type Source } from "./pool.ts";
import type { QueryLimits } from "./query.ts";

/** Inside a handler's time. A file that takes longer to read shows its faults at its first query. */
const CHECK_MS = 5000;

/** What the tool `schema` takes. */
export const SchemaInput = z.object({ offset: z.int().nonnegative().optional() });

/** The pool of the capability whose tool is running. */
export const poolOf = (kind: string, { services }: Scope) => services[`${kind}-files`] as Pool;

/** What both kinds of table do: keep a pool, and refuse a network's first step if one of its files cannot be read. */
export function tableKind<Config extends QueryLimits>(
  kind: string,
  sourceOf: (node: string, network: NetworkState, config: Config) => Source<unknown>,
): Pick<Capability<undefined, Config>, "id" | "provides" | "setup" | "on"> {
  async function check(nodes: string[], scope: Scope<undefined, Config>) {
    const { network, config, closed } = scope;
    const sources = nodes.map((node) => sourceOf(node, network, config));
    const opened = async () => {
      for (const source of sources) await poolOf(kind, scope).use(source, AbortSignal.any([closed]), () => {});
    };
    await Promise.race([opened(), sleep(CHECK_MS, undefined, { ref: false })]);
  }

  return {
    id: kind,
    provides: [`${kind}-files`],
    setup({ config }) {
      const pool = new Pool(config);
      return { services: { [`${kind}-files`]: pool }, dispose: () => pool.close() };
    },
    on: {
      "agent/pre-step"({ agent }, scope) {
        const { network } = scope;
        if (agent !== network.root || network.spentBy(agent).steps > 0) return;
        // The faults of a file can quote it.
        const nodes = network.access
          .reachable(agent, "read")
          .filter((id) => network.node(id)?.kind === kind && readsFreely(id, { agent, network }));
        if (nodes.length === 0) return;
        return check(nodes, scope).then(
          () => undefined,
          (error) => ({ deny: messageOf(error) }),
        );
      },
    },
  };
}
