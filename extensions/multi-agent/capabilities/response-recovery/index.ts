import { defineCapability, defineFact, type RunError } from "@datanet/core";
import { component } from "@datanet/effect";
import * as z from "zod";

const Config = z.strictObject({
  tries: z.int().min(0).max(20).default(2).describe("How many more tries a step gets after malformed replies."),
});

/** How many corrections the agent's present step has had. */
const correctionsCounted = defineFact("corrections/counted", z.object({ agent: z.string(), count: z.int() }));

/** What the model itself can put right. A dropped connection or a content filter is `incomplete` too, and is not here. */
const CORRECTIONS: [RegExp, string][] = [
  [
    /output limit/,
    "was cut off at the output limit. Send less at a time: think briefly, make fewer calls, and write a long file in several parts.",
  ],
  [
    /tool call|malformed reply|nested too deeply/,
    "had a broken tool call. Send the calls again, each with a tool's name and one complete JSON object as its arguments. Escape quotes and line breaks in strings, and split long content over several calls.",
  ],
  [/empty reply/, "was empty. Call a tool, or give your final reply."],
];

const correctionFor = ({ code, message }: RunError) =>
  code === "incomplete" ? CORRECTIONS.find(([sign]) => sign.test(message))?.[1] : undefined;

/** Tells the model what was wrong with a malformed reply, and gives it a bounded number of further tries. */
export default defineCapability({
  id: "response-recovery",
  config: Config,
  state: component(
    () => new Map<string, number>(),
    (counts, fact) => (correctionsCounted.is(fact) ? counts.set(fact.data.agent, fact.data.count) : counts),
    undefined,
    { name: "corrections", reads: [correctionsCounted] },
  ),
  on: {
    "agent/request-error"({ agent, error, attempt }, { state, config }) {
      const stored = state.get(agent) ?? 0;
      // Attempts also count failures that are not the model's, which must not use up its tries.
      const count = attempt === 1 ? 0 : stored;
      const correction = correctionFor(error);
      if (!correction) return count === stored ? undefined : { facts: [correctionsCounted({ agent, count })] };
      if (count >= config.tries) return { deny: `The reply was still malformed after ${count} corrections.` };
      return {
        retry: true,
        context: `Your last reply was discarded, and none of its calls ran: it ${correction}`,
        facts: [correctionsCounted({ agent, count: count + 1 })],
      };
    },
  },
});
