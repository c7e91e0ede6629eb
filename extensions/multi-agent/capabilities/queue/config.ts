import { CheckShape } from "@datanet/core";
import * as z from "zod";

/** The settings of the queue. */
export const Config = z.strictObject({
  onRestart: z
    .enum(["resume", "interrupt"])
    .default("resume")
    .describe("What becomes of a job that was running when the process died."),
  longResult: z
    .int()
    .min(100)
    .default(8000)
    .describe("In characters. A longer result comes as its opening and a handle."),
  checks: z.record(z.string(), CheckShape).default({}).describe("The completion checks that a job may carry, by name."),
});
export type Config = z.output<typeof Config>;
