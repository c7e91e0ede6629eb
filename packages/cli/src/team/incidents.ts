import { incidentRaised, type NetworkState, runRequested, type Store } from "@datanet/core";
import { NETWORK_LOG } from "@datanet/effect";
import { oneLine } from "../output/columns.ts";
import type { Span } from "../output/print.ts";

/** Something that an agent could not put right. `current` says that it came up in the latest task. */
export interface Incident {
  agent: string;
  text: string;
  current: boolean;
}

/** A conversation's incidents, oldest first. They are read from the store, since an earlier process may have had them. */
export async function incidentsOf({ id, root }: NetworkState, store: Store): Promise<Incident[]> {
  const facts = await store.read(id, { log: NETWORK_LOG });
  const task = facts.findLast((fact) => runRequested.is(fact) && fact.data.agent === root && !fact.data.from);
  return facts
    .filter(incidentRaised.is)
    .map(({ data, position }) => ({ ...data, current: position > (task?.position ?? 0) }));
}

/** Each incident, with its text indented so that none of it can pass for another line. */
export const incidentLines = (incidents: readonly Incident[]): Span[][] =>
  incidents.flatMap(({ agent, text }) => {
    const [first, ...rest] = text.trim().split("\n");
    return [
      [["yellow", `! incident in ${oneLine(agent, 40)}: `], first],
      ...rest.map((line): Span[] => ["    ", line]),
    ];
  });
