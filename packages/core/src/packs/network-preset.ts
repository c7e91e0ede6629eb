import { DataNetError } from "@datanet/effect";
import * as z from "zod";
import { GraphJson, isAgent } from "../graph/shapes.ts";
import { choices } from "../input/choices.ts";
import { parse } from "../input/parse.ts";
import { paragraphs } from "../text/paragraphs.ts";

const MOST_ENTRIES = 100_000;
const PLACEHOLDER = /\{\{([\w-]+)\}\}/g;
const WHOLE_PLACEHOLDER = /^\{\{([\w-]+)\}\}$/;
/** Elsewhere, braces around an unknown name are ordinary text, so that any serialised graph is a topology. */
const NAMING_FIELDS = ["id", "from", "to", "manager", "role"];

const Value = z.union([z.number(), z.string(), z.boolean(), z.array(z.string())]);

/** The value of a network preset's parameter. */
type ParameterValue = z.output<typeof Value>;

/** Values by name, or `name=value` strings as `--param` gives them. */
export type GivenParameters = Readonly<Record<string, unknown>> | readonly string[];

/** A network preset's parameter. One with no default must be given. `min` and `max` bound a number or a list's length. */
export const Parameter = z.strictObject({
  type: z.enum(["integer", "number", "string", "boolean", "list"]),
  description: z.string().optional(),
  default: Value.optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  choices: z.array(z.string()).min(1).optional(),
});
export type Parameter = z.output<typeof Parameter>;

const Entry = z.looseObject({ each: z.string().describe("Repeat this by a parameter.").optional() });

/** A graph in which `each` repeats a node or an edge, `template` names a node component, and `{{name}}` is replaced. */
export const Topology = z.strictObject({
  root: z.string().optional(),
  nodes: z.array(Entry.extend({ id: z.string(), template: z.string().optional() })).optional(),
  edges: z.array(Entry.extend({ from: z.string(), to: z.string() })).optional(),
});
export type Topology = z.output<typeof Topology>;

/** The shape of a network, with the parameters that size it. */
export interface NetworkPreset {
  id: string;
  parameters?: Readonly<Record<string, Parameter>> | undefined;
  topology: Topology;
  /** How to work in it: added to the root agent's instructions. Parameters are replaced here too. */
  guide?: string | undefined;
}

/** A network preset with its parameters filled in. */
export interface ExpandedPreset {
  graph: GraphJson;
  guide: string | undefined;
  parameters: Record<string, ParameterValue>;
}

/** The graph and the guide of a preset. `templates` holds data nodes without their ids. */
export function expandPreset(
  preset: NetworkPreset,
  given: GivenParameters = {},
  templates: ReadonlyMap<string, object> = new Map(),
): ExpandedPreset {
  const subject = `The network preset "${preset.id}"`;
  const refuse = (problem: string) => new DataNetError("invalid-preset", `${subject}: ${problem}`);
  parse(Topology, preset.topology, "invalid-preset", `${subject}: topology`);
  const parameters = resolveParameters(preset, given, subject);
  const values = new Map(Object.entries(parameters));
  let entries = 0;

  const expand = (field: "nodes" | "edges") =>
    (preset.topology[field] ?? []).flatMap(({ each, template, ...fields }, position) => {
      const at = `topology.${field}.${position}`;
      const base = template === undefined ? {} : templates.get(String(template));
      if (!base) throw refuse(`${at}.template: no "${template}". ${choices(String(template), templates.keys())}`);
      const by = each === undefined ? 1 : values.get(each);
      if (by === undefined || typeof by === "string") {
        const usable = [...values].flatMap(([name, value]) => (typeof value === "string" ? [] : name));
        throw refuse(`${at}.each: "${each}" is no number, list or boolean. ${choices(String(each), usable)}`);
      }
      const length = Array.isArray(by) ? by.length : Math.max(0, Number(by));
      entries += each === undefined ? 0 : length;
      if (entries > MOST_ENTRIES) throw refuse(`${at}: it would repeat more than ${MOST_ENTRIES} nodes and edges.`);
      return Array.from({ length }, (_, index) => {
        const item = Array.isArray(by) ? by[index] : index + 1;
        const known =
          each === undefined ? values : new Map<string, unknown>([...values, ["index", index + 1], ["item", item]]);
        for (const naming of known.size > 0 ? NAMING_FIELDS : []) {
          for (const [, name = ""] of String(fields[naming]).matchAll(PLACEHOLDER)) {
            if (!known.has(name)) throw refuse(`${at}.${naming}: no "${name}". ${choices(name, known.keys())}`);
          }
        }
        return substitute({ ...base, ...fields }, known);
      });
    });

  const { root } = preset.topology;
  const graph = { ...(root && { root: fill(root, values) }), nodes: expand("nodes"), edges: expand("edges") };
  const checked = parse(GraphJson, graph, "invalid-preset", `${subject}: topology`);
  const lead = checked.nodes.find(({ id }) => id === checked.root);
  const guide = preset.guide && fill(preset.guide, values);
  if (guide && isAgent(lead)) lead.instructions = paragraphs(lead.instructions, guide);
  return { graph: checked, guide, parameters };
}

/** One pass, so that braces in a user's value stay text. */
const fill = (text: string, values: ReadonlyMap<string, unknown>) =>
  text.replace(PLACEHOLDER, (whole, name) => (values.has(name) ? [values.get(name)].flat().join(", ") : whole));

/** A string that is one placeholder takes the value's own type, except where a name is needed. */
function substitute(value: unknown, values: ReadonlyMap<string, unknown>, field = ""): unknown {
  if (typeof value === "string") {
    const whole = NAMING_FIELDS.includes(field) ? undefined : values.get(WHOLE_PLACEHOLDER.exec(value)?.[1] ?? "");
    return whole ?? fill(value, values);
  }
  if (Array.isArray(value)) return value.map((item) => substitute(item, values));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, substitute(item, values, key)]));
}

function resolveParameters({ parameters = {} }: NetworkPreset, given: GivenParameters, subject: string) {
  const refuse = (problem: string) => new DataNetError("invalid-parameter", `${subject}: ${problem}`);
  const values = new Map<string, unknown>();
  const pairs: [string, unknown][] = Array.isArray(given) ? given.map(split) : Object.entries(given);
  for (const [name, raw] of pairs) {
    const declared = Object.hasOwn(parameters, name) ? parameters[name] : undefined;
    if (!declared) throw refuse(`it has no parameter "${name}". ${choices(name, Object.keys(parameters))}`);
    const value = typeof raw === "string" ? fromText(declared, raw) : raw;
    const earlier = values.get(name);
    values.set(name, Array.isArray(earlier) ? earlier.concat(value) : value);
  }
  const resolved: Record<string, ParameterValue> = {};
  for (const [name, declared] of Object.entries(parameters)) {
    if (name === "index" || name === "item") throw refuse(`a parameter cannot be named "${name}", which each uses.`);
    const value = values.get(name) ?? declared.default;
    const parsed = schemaOf(declared).safeParse(value);
    if (!parsed.success) {
      const found = value === undefined ? "it has no default" : `not ${JSON.stringify(value).slice(0, 100)}`;
      throw refuse(`give the parameter "${name}" as ${expected(declared)}: ${found}.`);
    }
    resolved[name] = parsed.data;
  }
  return resolved;

  function split(pair: string): [string, string] {
    const at = pair.indexOf("=");
    if (at < 0) throw refuse(`write the parameter ${JSON.stringify(pair)} as NAME=VALUE.`);
    return [pair.slice(0, at).trim(), pair.slice(at + 1)];
  }
}

/** Text that is not of the parameter's type is left as it is, to be refused. */
function fromText({ type }: Parameter, text: string): unknown {
  if (type === "string") return text;
  if (type === "list" && !text.trim().startsWith("[")) return text.split(",").flatMap((item) => item.trim() || []);
  try {
    return JSON.parse(text) ?? text;
  } catch {
    return text;
  }
}

function schemaOf({ type, min = -Infinity, max = Infinity, choices }: Parameter): z.ZodType<ParameterValue> {
  const within = (size: number) => size >= min && size <= max;
  const text = choices ? z.enum(choices) : z.string();
  if (type === "list") return z.array(text).refine(({ length }) => within(length));
  if (type === "string") return text;
  return type === "boolean" ? z.boolean() : (type === "integer" ? z.int() : z.number()).refine(within);
}

function expected({ type, min, max, choices }: Parameter): string {
  const noun = { integer: "a whole number", number: "a number", string: "text", boolean: "true or false" };
  const bounds = [min !== undefined && `at least ${min}`, max !== undefined && `at most ${max}`];
  const terms = [...bounds, choices && `from ${choices.join(", ")}`].filter(Boolean).join(", ");
  return `${type === "list" ? "a list" : noun[type]}${terms && ` (${terms})`}`;
}
