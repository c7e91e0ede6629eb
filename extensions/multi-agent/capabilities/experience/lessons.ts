import { defineFact } from "@datanet/core";
import { component } from "@datanet/effect";
import * as z from "zod";
import { wordsUpTo } from "../queue/text.ts";

/** What an agent has learned. */
export const Lesson = z.object({
  title: wordsUpTo(200).describe("One line"),
  problem: wordsUpTo(2000).describe("The symptoms, with the exact error"),
  solution: wordsUpTo(4000).describe("What worked, and how that was checked"),
});

const Entry = Lesson.extend({ id: z.string(), author: z.string() });
export type Entry = z.infer<typeof Entry>;

/** A lesson awaits review. */
export const lessonSubmitted = defineFact("lesson/submitted", Entry);

/** The latest verdict on a lesson holds. It repeats the lesson, so that other networks need read nothing else. */
export const lessonReviewed = defineFact(
  "lesson/reviewed",
  Entry.extend({ reviewer: z.string(), accepted: z.boolean() }),
);

/** This network's lessons by id, and those that nobody has reviewed. */
export interface Lessons {
  all: Map<string, Entry>;
  pending: Map<string, Entry>;
}

/** Folds the {@link Lessons}. */
export const lessons = component(
  (): Lessons => ({ all: new Map(), pending: new Map() }),
  (state, fact) => {
    const entry = fact.data as Entry;
    if (lessonSubmitted.is(fact)) for (const entries of [state.all, state.pending]) entries.set(entry.id, entry);
    else state.pending.delete(entry.id);
    return state;
  },
  undefined,
  { name: "lessons", reads: [lessonSubmitted, lessonReviewed] },
);
