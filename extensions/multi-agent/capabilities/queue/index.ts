import { type Check, choices, defineCapability, defineTool } from "@datanet/core";
import * as z from "zod";
import { Config } from "./config.ts";
import { delivery } from "./delivery.ts";
import { agentOfJob, assign, awaitJobs, Call, requireReport, runOfJob } from "./job.ts";
import { checkAttached, type Queue } from "./state.ts";

function callAgent(checks: string[]) {
  const check = z.enum(checks).optional().describe("A check that its work must pass");
  return defineTool<z.infer<typeof Call> & { check?: string | undefined }>({
    name: "call_agent",
    description:
      "Give an agent below you a job, and wait for its result. Calls to several agents in one reply run in parallel.",
    input: checks.length > 0 ? Call.extend({ check }) : Call,
    decide({ agent, task, wait, check }, context) {
      requireReport(context, agent);
      const { job, facts = [], ...decision } = assign(context, agent, task, wait);
      return { ...decision, facts: check ? [...facts, checkAttached({ job, check })] : facts };
    },
  });
}

const waitAgent = defineTool<{ agent?: string | undefined }, Queue>({
  name: "wait_agent",
  description: "Wait until the jobs that you gave one agent, or all of them, have ended.",
  input: z.object({ agent: z.string().optional() }),
  decide({ agent: other }, context) {
    const { network, state, agent } = context;
    if (other !== undefined) {
      if (other !== agent) network.refuseCycle(agent, [other]);
      requireReport(context, other);
    }
    const jobs = [...(state.given.get(agent) ?? [])].filter((job) => (other ?? job.agent) === job.agent);
    if (jobs.length === 0) return { result: "No such job is under way: you have had every result." };
    return awaitJobs(
      context,
      jobs.map(({ id }) => id),
    );
  },
});

const cancelJob = defineTool<{ job: string }, Queue>({
  name: "cancel_job",
  description: "Cancel a job, with all the work below it.",
  input: z.object({ job: z.string() }),
  decide({ job }, { network, state, agent }) {
    const run = network.manages(agent, agentOfJob(job)) ? runOfJob(network, job) : undefined;
    if (!run) {
      const open = [...(state.given.get(agent) ?? [])].map(({ id }) => id);
      throw new Error(`You have no job "${job}". ${choices(job, open)}`);
    }
    if (run.ending) return { result: `Job ${job} has already ended: ${run.ending.status}.` };
    return { facts: network.planCancel(run.agent, job), result: `Job ${job} is being cancelled.` };
  },
});

/** Jobs: first in, first out for each agent, with agents working in parallel. */
export default defineCapability({
  id: "queue",
  config: Config,
  state: delivery,
  setup: ({ config }) => ({ tools: [callAgent(Object.keys(config.checks)), waitAgent, cancelJob] }),
  checks(agent, { state, config, network }) {
    const name = state.jobs.get(network.work(agent)?.latest?.id ?? "")?.check;
    if (name === undefined) return [];
    return [
      Object.hasOwn(config.checks, name)
        ? (config.checks[name] as Check)
        : () => `the check "${name}" is no longer defined.`,
    ];
  },
});
