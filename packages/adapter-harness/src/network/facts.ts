import { defineFact, RunError } from "@datanet/core";
import * as z from "zod";

/** The transcript now holds all of this Harness session's log before `seq`. */
export const historyMirrored = defineFact("harness/mirrored", z.object({ session: z.string(), seq: z.number() }));

/** A request was made of Harness's log as last mirrored. Harness does not log the `tail`, so a new one is here. */
export const requestMade = defineFact("harness/requested", z.object({ tail: z.string().optional() }));

/** One of DataNet's turns has begun. It spans one of Harness's turns for each time that it parks or restarts. */
export const turnBegun = defineFact("harness/turn-begun", z.object({ id: z.string() }));

/** The open turn is over. */
export const turnEnded = defineFact(
  "harness/turn-ended",
  z.discriminatedUnion("status", [
    z.object({ status: z.literal("completed"), text: z.string() }),
    z.object({ status: z.literal("cancelled") }),
    z.object({ status: z.literal("failed"), error: RunError }),
  ]),
);
