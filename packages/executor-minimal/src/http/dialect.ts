import * as z from "zod";

/** The ways in which endpoints disagree about a request. Replies need no dialect: every known form is read. */
export const Dialect = z.strictObject({
  /** The field that carries `maxOutputTokens`. */
  maxTokensField: z.enum(["max_tokens", "max_completion_tokens"]).default("max_tokens"),
  /** Whether to ask for usage with `stream_options`. */
  streamUsage: z.boolean().default(true),
  /** Whether call ids must be exactly nine letters or digits. */
  nineCharacterIds: z.boolean().default(false),
  /** Whether a user message may directly follow a tool result. */
  userAfterTool: z.boolean().default(true),
  /** `own` gives a model its reasoning back. `always` also puts an empty `reasoning_content` where there is none. */
  replayReasoning: z.enum(["own", "always", "never"]).default("own"),
  /** Whether calls that another model made need Gemini's stand-in signature. */
  signedCalls: z.boolean().default(false),
});
export type Dialect = z.infer<typeof Dialect>;
