import { component } from "@datanet/effect";
import { defineFact, defineTool } from "datanet";
import { z } from "zod";

export const tool = (name, fields = {}) =>
  defineTool({ name, description: name, input: z.object({}), run: () => `${name} ran`, ...fields });

export const counted = defineFact("tally/counted", z.object({}));

/** A capability with durable state, a tool that changes it, and all three tiers of context. */
export const tally = {
  id: "tally",
  state: component(
    () => 0,
    (count) => count + 1,
    undefined,
    { reads: [counted] },
  ),
  tools: [
    tool("count", { run: undefined, decide: (_, { state }) => ({ facts: [counted({})], result: `${state + 1}` }) }),
  ],
  context: {
    system: () => "Keep the tally.",
    guides: () => [{ id: "tally", text: "How to tally." }],
    tail: (_, { state }) => `Tally: ${state}`,
  },
};
