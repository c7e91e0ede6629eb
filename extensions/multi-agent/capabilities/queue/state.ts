import {
  defineFact,
  messageSent,
  runContinued,
  runEnded,
  runParked,
  runRequested,
  runStarted,
  waitClosed,
  waitOpened,
} from "@datanet/core";
import type { Fact } from "@datanet/effect";
import * as z from "zod";

/** The job is completed only once the host's check of this name passes. */
export const checkAttached = defineFact("check/attached", z.object({ job: z.string(), check: z.string() }));

/** The one who gave the job has been told how it ended. */
export const jobDelivered = defineFact("job/delivered", z.object({ job: z.string() }));

/** A restart found the job's agent at work. */
export const restartHandled = defineFact("restart/handled", z.object({ job: z.string(), interrupted: z.boolean() }));

/** The agent has stopped waiting, to read its mail. */
export const waitsLifted = defineFact("waits/lifted", z.object({ agent: z.string() }));

/** A job whose result has not been delivered. */
export interface Job {
  id: string;
  agent: string;
  from: string;
  check?: string;
  interrupted?: boolean;
  /** The open waits for it. */
  waits: Set<JobWait>;
}

/** A call that waits for jobs. A `direct` one gets the job's result as its own. */
export interface JobWait {
  id: string;
  agent: string;
  direct: boolean;
  jobs: Set<string>;
}

/** The jobs under way, and what is due to be done about them. Their order and their results are the network's own. */
export class Queue {
  static readonly reads = [
    runRequested,
    runStarted,
    runParked,
    runContinued,
    runEnded,
    waitOpened,
    waitClosed,
    messageSent,
    checkAttached,
    jobDelivered,
    restartHandled,
    waitsLifted,
  ];
  readonly jobs = new Map<string, Job>();
  /** By the agent that gave them, or that waits. */
  readonly given = new Map<string, Set<Job>>();
  readonly waits = new Map<string, Map<string, JobWait>>();
  /** What is due, each with the position of its cause. */
  readonly ended = new Map<Job, number>();
  readonly restarted = new Map<Job, number>();
  readonly disturbed = new Map<string, number>();
  /** The run in which each agent has begun a stretch and not finished it. */
  readonly #working = new Map<string, string>();

  fold(fact: Fact): this {
    const { agent = "", id = "", job: named = id } = fact.data as Record<string, string | undefined>;
    const job = this.jobs.get(named);
    if (runRequested.is(fact) && fact.data.from !== undefined) {
      const added: Job = { id, agent, from: fact.data.from, waits: new Set() };
      this.jobs.set(id, added);
      this.given.getOrInsertComputed(added.from, () => new Set()).add(added);
    } else if (waitOpened.is(fact)) this.#open(fact.data);
    else if (waitClosed.is(fact)) this.#close(agent, id);
    else if (waitsLifted.is(fact)) this.disturbed.delete(agent);
    else if (messageSent.is(fact)) {
      // A result is mailed under its job's id, and one that is waited for disturbs nobody.
      if (this.waits.get(agent)?.size && !job?.waits.size && !this.disturbed.has(agent))
        this.disturbed.set(agent, fact.position);
    } else if (runStarted.is(fact)) {
      if (job && this.#working.get(agent) === id) this.restarted.set(job, fact.position);
      this.#working.set(agent, id);
    } else if (runParked.is(fact) || runContinued.is(fact)) this.#working.delete(agent);
    else if (runEnded.is(fact)) {
      if (this.#working.get(agent) === id) this.#working.delete(agent);
      if (job?.agent === agent) this.ended.set(job, fact.position);
    } else if (job) this.#update(job, fact);
    return this;
  }

  #update(job: Job, fact: Fact): void {
    if (checkAttached.is(fact)) job.check = fact.data.check;
    else if (restartHandled.is(fact)) {
      job.interrupted ||= fact.data.interrupted;
      this.restarted.delete(job);
    } else if (jobDelivered.is(fact)) {
      for (const wait of job.waits) wait.jobs.delete(job.id);
      this.jobs.delete(job.id);
      this.given.get(job.from)?.delete(job);
      this.ended.delete(job);
      this.restarted.delete(job);
    }
  }

  #open({ id, agent, tool, on = [] }: z.infer<typeof waitOpened.schema>): void {
    const jobs = on.flatMap((job) => this.jobs.get(job) ?? []);
    if (jobs.length === 0) return;
    const wait = { id, agent, direct: tool !== "wait_agent", jobs: new Set(jobs.map(({ id }) => id)) };
    for (const job of jobs) job.waits.add(wait);
    this.waits.getOrInsertComputed(agent, () => new Map()).set(id, wait);
  }

  #close(agent: string, id: string): void {
    const wait = this.waits.get(agent)?.get(id);
    if (!wait) return;
    for (const job of wait.jobs) this.jobs.get(job)?.waits.delete(wait);
    this.waits.get(agent)?.delete(id);
  }
}
