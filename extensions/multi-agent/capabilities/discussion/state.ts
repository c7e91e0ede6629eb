import { defineFact, runEnded } from "@datanet/core";
import type { Fact } from "@datanet/effect";
import * as z from "zod";

/** How many rounds a discussion has, and how long each answer may take. */
export const Agenda = z.object({ rounds: z.int().min(1).max(8), seconds: z.number().positive() });

const leader = z.string();

/** The leader has put a question, in this run of its own. */
export const discussionOpened = defineFact(
  "discussion/opened",
  Agenda.extend({ leader, run: z.string(), question: z.string() }),
);

/** These jobs are the next round's, or with `minutes` the recorder's. Their results are the answers. */
export const roundOpened = defineFact(
  "round/opened",
  z.object({ leader, jobs: z.array(z.string()), minutes: z.boolean() }),
);

/** Nothing more is asked. One that is `void` has no outcome, and its question can be put again. */
export const discussionClosed = defineFact("discussion/closed", z.object({ leader, void: z.boolean() }));

/** A leader's latest discussion. */
export interface Discussion extends z.infer<typeof discussionOpened.schema> {
  held: string[][];
  minutes?: string | undefined;
  closed: boolean;
  /** How many of its jobs have not ended. */
  awaited: number;
}

/** Each leader's discussion, and those whose round has just ended, with the position at which it did. */
export class Discussions {
  static readonly reads = [discussionOpened, roundOpened, discussionClosed, runEnded];
  readonly of = new Map<string, Discussion>();
  readonly due = new Map<Discussion, number>();
  readonly #jobs = new Map<string, Discussion>();

  fold(fact: Fact): this {
    const { leader = "", id = "" } = fact.data as Record<string, string | undefined>;
    const discussion = runEnded.is(fact) ? this.#jobs.get(id) : this.of.get(leader);
    if (discussionOpened.is(fact)) this.of.set(leader, { ...fact.data, held: [], closed: false, awaited: 0 });
    else if (!discussion) return this;
    else if (runEnded.is(fact)) {
      this.#jobs.delete(id);
      if (--discussion.awaited === 0) this.due.set(discussion, fact.position);
    } else {
      this.due.delete(discussion);
      if (roundOpened.is(fact)) this.#open(discussion, fact.data);
      else if (discussionClosed.is(fact) && fact.data.void) this.of.delete(leader);
      else discussion.closed = true;
    }
    return this;
  }

  #open(discussion: Discussion, { jobs, minutes }: z.infer<typeof roundOpened.schema>): void {
    if (minutes) [discussion.minutes] = jobs;
    else discussion.held.push(jobs);
    discussion.awaited = jobs.length;
    for (const job of jobs) this.#jobs.set(job, discussion);
  }
}
