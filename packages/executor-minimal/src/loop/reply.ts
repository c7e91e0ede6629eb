import { type Json, type Model, ModelError, type ModelReply, messageOf, parse, TokenUsage } from "@datanet/core";
import * as z from "zod";
import { isStorable, LARGEST_REPLY, MOST_CALLS } from "../http/wire.ts";

/** As a log would give it back, so without `undefined`. */
const Stored = z.unknown().transform((value, context): Json => {
  try {
    const json = JSON.parse(JSON.stringify(value));
    if (isStorable(json)) return json;
    context.addIssue("nests too deep");
  } catch (error) {
    context.addIssue(`is not JSON: ${messageOf(error)}`);
  }
  return z.NEVER;
});

const Text = z
  .string()
  .max(LARGEST_REPLY)
  .nullish()
  .transform((text) => text ?? undefined);

const Call = z.object({ id: Text, name: z.string().min(1), input: Stored.default({}), replay: Stored.optional() });

const Reply = z.object({
  text: Text.transform((text) => text ?? ""),
  calls: z
    .array(z.unknown())
    .max(MOST_CALLS)
    .pipe(z.array(Call))
    .nullish()
    .transform((calls) => calls ?? []),
  reasoning: Text,
  replay: Stored.optional(),
  // A count that makes no sense would stay in the budget for good, and an estimate is better.
  usage: TokenUsage.refine((usage) => Object.values(usage).every((count = 0) => count >= 0))
    .optional()
    .catch(undefined),
  warning: Text,
});

/** What any model returned, as a reply that is safe to store. Absent fields are filled in. */
export function storableReply(model: Model, returned: unknown): ModelReply {
  try {
    return parse(Reply, returned, "incomplete", `${model.id} gave a malformed reply`);
  } catch (error) {
    throw new ModelError("incomplete", messageOf(error), { partial: { text: "" } });
  }
}
