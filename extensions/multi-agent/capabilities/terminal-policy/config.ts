import * as z from "zod";

/** A timer cannot wait much longer. */
const Seconds = z.number().positive().max(2_000_000);

/** The settings of `terminal-policy`. */
export const Config = z.strictObject({
  tools: z.array(z.string()).default(["shell"]).describe("The tools whose calls count as shell commands."),
  foregroundSeconds: Seconds.default(10).describe("A command that takes longer goes on in the background."),
  limitSeconds: Seconds.default(3600).describe("No command runs for longer. Its tool's own timeout holds as well."),
  waitSeconds: Seconds.default(60).describe("How long read_command waits, unless the call says."),
  maxOutput: z
    .int()
    .positive()
    .default(10_000)
    .describe("The most characters that one look at a running command gives."),
});
export type Config = z.infer<typeof Config>;
