import { type Json, messageOf } from "@datanet/effect";
import type * as z from "zod";
import { describeIssues } from "../input/parse.ts";
import { nestsTooDeep } from "../input/schemas.ts";
import { jsonSchemaOf } from "../tools/tool.ts";

/** The part of the system prompt that asks for typed output. */
export function outputInstructions(schema: z.ZodType): string {
  const json = JSON.stringify(jsonSchemaOf(schema, "invalid-config", "The output schema"));
  return `When you are done, your final reply must be one JSON value and nothing else. Its JSON Schema is:\n${json}`;
}

/** The JSON in a final reply, bare or in its only code fence, as written and as parsed. Or else what is wrong. */
export async function readOutput(
  schema: z.ZodType,
  text: string,
): Promise<{ json: Json; value: unknown } | { problem: string }> {
  const [before = "", fenced, ...after] = text.split(/^[ \t]*```(?:json)?[ \t]*$/im);
  let json: Json;
  try {
    json = JSON.parse(after.length === 1 ? (fenced ?? before) : text);
  } catch (error) {
    return { problem: `The final reply is not JSON: ${messageOf(error)}` };
  }
  if (nestsTooDeep(json)) return { problem: "The final reply nests too deep." };
  const parsed = await schema.safeParseAsync(structuredClone(json));
  if (parsed.success) return { json, value: parsed.data };
  return { problem: `The final reply does not fit the schema: ${describeIssues(parsed.error)}` };
}
