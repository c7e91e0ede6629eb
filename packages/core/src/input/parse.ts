import { DataNetError } from "@datanet/effect";
import type * as z from "zod";
import { choices } from "./choices.ts";

/** What is wrong with a value, one problem after another, each with its field. */
export function describeIssues({ issues }: z.ZodError): string {
  const lines = issues
    .slice(0, 10)
    .map(({ path, message }) => (path.length ? `${path.join(".")}: ${message}` : message));
  return lines.join("; ");
}

/** Names the fields that an object may have, in the error for one that it may not. */
export const unknownField: z.core.$ZodErrorMap = (issue) => {
  const shape = (issue.inst as z.ZodObject | undefined)?.shape;
  if (issue.code !== "unrecognized_keys" || !shape) return undefined;
  const [field = ""] = issue.keys;
  return `unknown field "${field}". ${choices(field, Object.keys(shape))}`;
};

const NAMING_FIELDS = { error: unknownField };

/** The value, checked. Otherwise an error with this code, which starts with `subject` and names the field. */
export function parse<Value>(schema: z.ZodType<Value>, value: unknown, code: string, subject: string): Value {
  const result = schema.safeParse(value, NAMING_FIELDS);
  if (result.success) return result.data;
  throw new DataNetError(code, `${subject}: ${describeIssues(result.error)}`);
}
