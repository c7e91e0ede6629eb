import { resolve } from "node:path";
import { type AgentConfig, defineAgent, describeIssues, messageOf, readTextFile } from "@datanet/core";
import { AgentConfigShape, unknownField } from "@datanet/core/internal";
import * as z from "zod";
import type { Contents } from "../folder/contents.ts";
import { type Path, YamlFile } from "./yaml-file.ts";

const Name = z.string().min(1);
const Fields = z.record(z.string(), z.unknown());

const Row = z
  .strictObject({
    capability: Name.optional(),
    pack: Name.optional(),
    /** A capability's settings, or for a pack those of each of its capabilities. */
    config: Fields.optional(),
    components: z.record(z.string(), z.boolean()).optional(),
  })
  .refine(({ capability, pack }) => !capability !== !pack, "give either capability or pack")
  .refine(({ capability, components }) => !(capability && components), "only a pack has components");

/** A capability or a pack, as a path in the preset's folder or the name of a package, with its config. */
export type Row = z.output<typeof Row>;

const PresetFile = AgentConfigShape.extend({
  model: Name.optional(),
  tools: z.array(z.string()).optional(),
  output: Fields.optional(),
  prompt: Name.optional(),
  readOnly: z.boolean().optional(),
  rows: z.array(Row).optional(),
}).refine(({ prompt, instructions }) => !(prompt && instructions), {
  error: "give prompt or instructions, and not both",
  path: ["prompt"],
});

/** What a `preset.yaml` says. */
export interface Definition {
  source: YamlFile;
  agent: AgentConfig;
  rows: readonly Row[];
  readOnly: boolean;
}

/** The value, checked. Otherwise an error with the line of its first fault. */
export function parseAt<Value>(source: YamlFile, at: Path, schema: z.ZodType<Value>, value: unknown): Value {
  const { data, error } = schema.safeParse(value, { error: unknownField });
  if (!error) return data;
  const [issue] = error.issues;
  const key = issue?.code === "unrecognized_keys" ? issue.keys.slice(0, 1) : [];
  throw source.refusal([...at, ...(issue?.path ?? []), ...key], describeIssues(error));
}

/** Reads a preset's `preset.yaml` and its prompt. It runs none of its code. */
export function readDefinition(file: string, contents: Contents): Definition {
  const source = new YamlFile(file);
  contents.confirm(file);
  const { rows = [], readOnly = false, prompt, output, ...given } = parseAt(source, [], PresetFile, source.value);
  function field<Value>(name: string, read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      throw source.refusal([name], `${name}: ${messageOf(error)}`);
    }
  }
  const agent = given as AgentConfig;
  field("tools", () => defineAgent(agent));
  if (prompt)
    agent.instructions = field("prompt", () => readTextFile(contents.confirm(pathIn(contents, prompt))).trim());
  if (output) agent.output = field("output", () => defineAgent({ output: z.fromJSONSchema(output) }).output);
  for (const [index, { capability, pack }] of rows.entries()) {
    const name = capability ?? pack;
    if (rows.findIndex((row) => (row.capability ?? row.pack) === name) < index)
      throw source.refusal(["rows", index], `"${name}" has a row already. Keep one.`);
  }
  return { source, agent, rows, readOnly };
}

/** Where a path in `preset.yaml` points. */
export const pathIn = ({ folder }: Contents, path: string): string => resolve(folder, path.replaceAll("\\", "/"));
