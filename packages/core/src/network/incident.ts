import { defineFact } from "@datanet/effect";
import * as z from "zod";

/** Something that an agent could not put right, for whoever looks at the network to see. */
export const incidentRaised = defineFact("incident/raised", z.object({ agent: z.string(), text: z.string() }));
