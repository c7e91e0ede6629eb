import { DataNetError, type Draft, type Json, messageOf } from "@datanet/effect";
import * as z from "zod";
import type { Scope } from "../capability/capability.ts";
import { parse } from "../input/parse.ts";
import { Callback, Schema } from "../input/schemas.ts";
import type { ToolDefinition } from "../model/model.ts";
import type { Wait } from "../wait/waits.ts";

/** What a tool's `run` gets besides its input. */
export interface ToolContext<State = unknown> extends Scope<State> {
  /** The calling agent's id. */
  agent: string;
  /** The JSON given with the turn, hidden from the model. */
  context: Json | undefined;
  /** The same for every run of one call and different for every other call: hand it to idempotent services. */
  callKey: string;
  /** The node whose tool this is, if it was called through one. */
  node?: string | undefined;
  signal: AbortSignal;
  /** Present when somebody listens: a slow tool may pass its output here as it comes. */
  progress?: ((text: string) => void) | undefined;
}

/** What a tool's `decide` gets besides its input. */
export type DecisionContext<State = unknown> = Omit<ToolContext<State>, "signal" | "progress">;

/** Who makes a call. A tool may act differently for each agent, and what judges or shows the call must follow. */
export type Caller = Pick<ToolContext, "agent" | "network">;

/** What a `decide` gives: facts to append, and either a result or a wait. The wait's id is the call key. */
export type Decision = { facts?: readonly Draft[] } & (
  | { result: unknown }
  | { wait: Pick<Wait, "for" | "on" | "run" | "expiresAt"> }
);

/** The call that another stands for. `tool` is a tool, or the name of a capability's; the agent need not hold it. */
export interface Forward {
  tool: Tool | string;
  input: unknown;
  node?: string | undefined;
  /** Whose state and services a tool that is given as an object gets. By default, the forwarding tool's. */
  capability?: string | undefined;
}

/** A tool. Declare one with {@link defineTool}. */
export interface Tool<Input = unknown, State = unknown> {
  name: string;
  description: string;
  /** The description for one agent, such as one that lists its choices. It is asked again only when its tools change. */
  describe?(agent: string, scope: Scope<State>): string;
  input: z.ZodType<Input>;
  /**
   * `read` runs beside other reads and runs again after a crash. `idempotent` runs again with the same call key.
   * `once`, the default, never runs twice.
   */
  effect?: "read" | "idempotent" | "once";
  /** Asks a person before the call runs. */
  approval?: boolean | { ask(input: Input, caller: Caller): boolean }["ask"];
  /**
   * A call that needs approval gets "pending" as its result at once, and the turn goes on. Its outcome comes later,
   * as a message. The call of an agent that has a manager waits as any other does, since the manager needs its result.
   */
  detached?: boolean;
  /** An approval or an answer that has not come by then lapses, and the model is told so. */
  expiresInMs?: number;
  /** What the person who approves is shown besides the arguments, such as a diff. It must change nothing. */
  preview?(input: Input, caller: Caller): string | Promise<string>;
  /**
   * How much of a call the rule `name:pattern` covers. A rule that allows needs the `whole` call, and one that asks
   * or denies needs only a `part`.
   */
  match?(pattern: string, input: Input, caller: Caller): "whole" | "part" | undefined;
  /** A string goes to the model as it is and anything else as JSON. So does the message of a thrown error. */
  run?(input: Input, context: ToolContext<State>): unknown;
  /** In place of `run`: the call waits until a value of this shape is given from outside. */
  answer?: z.ZodType;
  /** In place of `run`, for a tool that changes only the network. It awaits nothing, so it happens exactly once. */
  decide?(input: Input, context: DecisionContext<State>): Decision;
  /** In place of `run`: names the call that this one stands for, or throws. Guards and rules see both. */
  forward?(input: Input, context: DecisionContext<State>): Forward;
}

/** What every provider takes as the name of a tool. */
export const ToolName = z.string().regex(/^[a-zA-Z0-9_-]{1,64}$/, "must be 1 to 64 letters, digits, _ or -");

const ToolShape = z
  .strictObject({
    name: ToolName,
    description: z.string(),
    describe: Callback.optional(),
    input: Schema,
    output: z.undefined("only a tool made with defineTool can have one").optional(),
    effect: z.enum(["read", "idempotent", "once"]).optional(),
    approval: z.union([z.boolean(), Callback], "expected true, false or a function").optional(),
    detached: z.boolean().optional(),
    expiresInMs: z.number().positive().optional(),
    preview: Callback.optional(),
    match: Callback.optional(),
    run: Callback.optional(),
    answer: Schema.optional(),
    decide: Callback.optional(),
    forward: Callback.optional(),
  })
  .refine((tool) => [tool.run, tool.answer, tool.decide, tool.forward].filter(Boolean).length === 1, {
    error: "give exactly one of run, answer, decide and forward",
  })
  .refine((tool) => !tool.detached || tool.run, { error: "only a tool with run can be detached" });

const definitions = new WeakMap<Tool, ToolDefinition>();

/** zod bounds every integer by what JavaScript can hold, which would cost tokens in every request. */
function withoutSafeBounds({ jsonSchema }: { jsonSchema: z.core.JSONSchema.BaseSchema }): void {
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
}

/** The JSON Schema of what a model must write to satisfy a zod schema. */
export function jsonSchemaOf(schema: z.ZodType, code: string, subject: string): Record<string, Json> {
  try {
    const { $schema, ...rest } = z.toJSONSchema(schema, { io: "input", override: withoutSafeBounds });
    return JSON.parse(JSON.stringify(rest));
  } catch (cause) {
    throw new DataNetError(code, `${subject} cannot be written as JSON by a model: ${messageOf(cause)}`, { cause });
  }
}

/** A tool as the model sees it. Throws for one that is malformed, or that a provider would refuse. */
export function definitionOf(tool: Tool): ToolDefinition {
  let definition = definitions.get(tool);
  if (!definition) {
    const subject = `The tool "${tool?.name}"`;
    const { name, description, input } = parse(ToolShape, tool, "invalid-tool", subject);
    const parameters = jsonSchemaOf(input, "invalid-tool", `${subject}: its input`);
    if (parameters.type !== "object") throw new DataNetError("invalid-tool", `${subject}: input must be a z.object().`);
    definition = { name, description, parameters };
    definitions.set(tool, definition);
  }
  return definition;
}

/** A tool as it is declared. */
export interface ToolDeclaration<Input, State, Output> extends Tool<Input, State> {
  /** Types what `run` returns, and parses it before anybody sees it. */
  output?: z.ZodType<unknown, Output>;
  run?(input: Input, context: ToolContext<State>): NoInfer<Output> | PromiseLike<NoInfer<Output>>;
}

/** Declares a tool, and refuses one that a provider would. */
export function defineTool<Input, State = unknown, Output = unknown>(
  declared: ToolDeclaration<Input, State, Output>,
): Tool<Input, State> {
  if (declared?.output === undefined) {
    definitionOf(declared);
    return declared;
  }
  const { output, ...tool } = declared;
  parse(z.object({ output: Schema, run: Callback }), declared, "invalid-tool", `The tool "${tool.name}"`);
  const subject = "The call ran, but its result has the wrong shape";
  return defineTool<Input, State>({
    ...tool,
    run: async (input, context) => parse(output, await declared.run?.(input, context), "invalid-result", subject),
  });
}
