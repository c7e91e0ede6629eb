import {
  choices,
  type Decision,
  type DecisionContext,
  type NetworkState,
  needsPerson,
  type Run,
  runRequested,
} from "@datanet/core";
import * as z from "zod";
import { gist, wordsUpTo } from "./text.ts";

/** A task or a message. One that is longer belongs in a file or a node. */
export const Brief = wordsUpTo(100_000);

/** What gives a job. */
export const Call = z.object({
  agent: z.string(),
  task: Brief.describe("All that it needs to know: it cannot see your conversation"),
  wait: z.boolean().optional().describe("false: go on, and get the result as a message"),
});

/** A job's id is its agent's, and its number there. */
export const agentOfJob = (job: string) => job.slice(0, job.lastIndexOf("#"));

/** The id of an agent's next job. */
export function nextJob(network: NetworkState, agent: string): string {
  const runs = network.work(agent)?.runs;
  let number = (runs?.size ?? 0) + 1;
  // The host may have given a run of its own such a key.
  while (runs?.has(`${agent}#${number}`)) number++;
  return `${agent}#${number}`;
}

/** The run of a job. */
export const runOfJob = (network: NetworkState, job: string): Run | undefined =>
  network.work(agentOfJob(job))?.runs.get(job);

/** Where a job stands. It is `blocked` when only a person can move it on. */
export function jobStatus(network: NetworkState, run: Run) {
  if (run.ending) return run.ending.status;
  const work = network.work(run.agent);
  if (work?.queue[0] !== run) return "queued";
  return needsPerson(work) ? "blocked" : "running";
}

/** Throws unless `other` is below `agent`, and says what to do instead. */
export function requireReport({ network, agent }: Pick<DecisionContext, "network" | "agent">, other: string): void {
  if (network.manages(agent, other)) return;
  if (other === agent) throw new Error("That is you. Do this yourself, or choose an agent below you.");
  if (network.manages(other, agent)) {
    throw new Error(`"${other}" is above you. Tell your manager what you need, by a message or in your final reply.`);
  }
  const below = network.descendantsOf(agent);
  const advice = below.length > 0 ? choices(other, below) : "You have none: create one, or do the work yourself.";
  throw new Error(`No agent below you is named "${other}". ${advice}`);
}

/** Waits for jobs, unless there is mail to read first. */
export function awaitJobs({ network, agent }: DecisionContext, jobs: string[]): Decision {
  if (network.work(agent)?.unread.size) return { result: stillRunning(jobs) };
  return { wait: { for: [...new Set(jobs.map(agentOfJob))], on: jobs } };
}

/** What a wait that mail has ended says. */
export const stillRunning = (jobs: Iterable<string>) =>
  `You have a message, so you have stopped waiting. Still running: ${[...jobs].join(", ")}. Each result will come as a message.`;

/** Adds a job to an agent's queue, and waits for it or not. */
export function assign(context: DecisionContext, to: string, task: string, wait = true): Decision & { job: string } {
  const { network, agent } = context;
  if (!network.composition.isOn("queue")) throw new Error("Delegation is turned off. Do the work yourself.");
  const job = nextJob(network, to);
  const facts = [
    runRequested({
      agent: to,
      id: job,
      from: agent,
      parent: network.work(agent)?.latest?.id,
      input: task,
      context: context.context,
    }),
  ];
  return {
    job,
    facts,
    ...(wait ? awaitJobs(context, [job]) : { result: `Job ${job} is queued. Its result will come as a message.` }),
  };
}

/** One line on an agent: its role, its state and the job that it is on. */
export function describeAgent(network: NetworkState, id: string): string {
  const { queue = [], latest } = network.work(id) ?? {};
  const [run] = queue;
  const why = (run?.halt ?? latest?.ending?.error)?.code;
  const job = run?.from === undefined ? "" : `, job ${run.id}: ${gist(run.input)}`;
  const state = `${network.standingOf(id)}${why ? ` (${why})` : ""}`;
  return `${id} (${network.agent(id)?.role ?? "agent"}): ${state}${job}${queue.length > 1 ? ` (${queue.length - 1} more queued)` : ""}`;
}

/** A job's whole result, or why it has none. */
export const resultText = ({ ending }: Run): string =>
  [ending?.error?.message, ending?.output === undefined ? ending?.text : JSON.stringify(ending.output)]
    .filter(Boolean)
    .join("\n");
