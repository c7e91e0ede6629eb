import * as z from "zod";

/** A value that reads back from a log exactly as it was written. */
export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** The schema of {@link Json}. */
export const Json: z.ZodType<Json> = z.json();
