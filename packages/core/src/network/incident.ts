import { component, type DataOf, defineFact } from "@datanet/effect";
import * as z from "zod";
import { runRequested } from "../run/facts.ts";

/** Something that an agent could not put right, for whoever looks at the network to see. */
export const incidentRaised = defineFact("incident/raised", z.object({ agent: z.string(), text: z.string() }));

/** Something that an agent could not put right. `current` says that it came up in the latest task. */
export interface Incident {
  agent: string;
  text: string;
  current: boolean;
}

/** The incidents, oldest first, and how many of them came before the last task that each agent had from the user. */
export const incidents = component(
  (): { raised: DataOf<typeof incidentRaised>[]; before?: Map<string, number> } => ({ raised: [] }),
  (state, fact) => {
    if (incidentRaised.is(fact)) state.raised.push(fact.data);
    else if (state.raised.length > 0 && runRequested.is(fact) && !fact.data.from)
      state.before = (state.before ?? new Map()).set(fact.data.agent, state.raised.length);
    return state;
  },
  undefined,
  { name: "incidents", reads: [incidentRaised, runRequested] },
);
