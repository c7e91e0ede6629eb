import { Parameter as Declared } from "@datanet/core/internal";
import * as z from "zod";
import { named } from "./named.ts";

const Offered = z.object({
  id: z.string(),
  description: z.string().optional(),
  on: z.boolean(),
  reason: z.string().optional().describe("Why it is off."),
});

/** A network preset's parameter. `min` and `max` bound a number or a list's length. */
export const Parameter = named(
  "Parameter",
  Declared.extend({
    name: z.string(),
    settable: z.boolean().describe("Whether a request may give it."),
  }),
);
export type Parameter = z.infer<typeof Parameter>;

/** What a network can be started from, and the components of this server. */
export const Catalog = named(
  "Catalog",
  z.object({
    notice: z.string().optional().describe("Something that every user should be told."),
    agents: z.array(Offered.extend({ example: z.string().optional().describe("A task to try it with.") })),
    presets: z.array(Offered.extend({ source: z.string() })),
    networks: z.array(Offered.extend({ parameters: z.array(Parameter) })),
    components: z.array(Offered.extend({ key: z.string(), kind: z.string(), pack: z.string().optional() })),
  }),
);
export type Catalog = z.infer<typeof Catalog>;
