import { defineCapability, defineTool } from "@datanet/core";
import * as z from "zod";
import { jobStatus, resultText, runOfJob } from "../queue/job.ts";
import { paged } from "../queue/text.ts";
import { outlineOf } from "./markdown.ts";

const readReport = defineTool({
  name: "read_report",
  description: "Read a job's whole result, a page at a time. With no job: all jobs below you, with their spend.",
  input: z.object({ job: z.string().optional(), offset: z.int().nonnegative().optional() }),
  effect: "read",
  run({ job, offset }, { network, agent }) {
    const run = job === undefined ? undefined : runOfJob(network, job);
    if (job !== undefined && !(run && (run.from === agent || network.manages(agent, run.agent)))) {
      throw new Error(`There is no job "${job}" below you. Leave out the job to list them.`);
    }
    const whole = run
      ? resultText(run) || `It has no result: it is ${jobStatus(network, run)}.`
      : outlineOf(network, agent);
    return paged(whole, offset);
  },
});

/** The delegation tree, and each job's whole result. */
export default defineCapability({ id: "reports", tools: [readReport] });
