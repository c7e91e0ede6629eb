import { type AgentConfig, defineAgent, defineTool, parse } from "@datanet/core";
import { Callback, Schema } from "@datanet/core/internal";
import * as z from "zod";
import { BUILT_IN_TOOLS, Question } from "./calls/tools.ts";
import { workflowExecutor } from "./executor.ts";
import { describeInput, type Recipe } from "./recipe.ts";
import type { Questions, Steps } from "./steps.ts";

type Shared = Pick<AgentConfig, "description" | "model" | "tools" | "toolboxes" | "limits">;

/** What declares a workflow. Its `model` is the default for its agents, and its `tools` are those that it may `call`. */
export interface WorkflowOptions<Input, Given, Output, Returned, Asked extends Questions> extends Shared {
  name: string;
  /** A task's text is read as JSON of this shape. Without it, or if it is a string's, the text is the input. */
  input?: z.ZodType<Input, Given>;
  /** What `run` returns must have this shape, and becomes the result's `output`. */
  output?: z.ZodType<Output, Returned>;
  /** Every agent that it starts. After a restart they go on before `run` does, so they must be known without it. */
  agents?: readonly AgentConfig[];
  /** The shape of the answer to each kind of question, which any process must be able to check. */
  questions?: Asked;
  /** It runs again from its start after a restart, so whatever can differ between two runs belongs in a step. */
  run(input: NoInfer<Input>, steps: Steps<NoInfer<Asked>>): Promise<NoInfer<Returned>>;
}

/** An agent's definition, which brings its own executor. `Given` is what a caller gives it. */
export interface Workflow<Given = unknown, Output = unknown> extends AgentConfig<Output> {
  name: string;
  agents?: readonly AgentConfig[];
  recipe: Recipe<Given>;
}

const anything = z.unknown().optional();
const OptionsShape = z.strictObject({
  name: z.string(),
  input: Schema.optional(),
  agents: z.array(z.object({ name: z.string() })).optional(),
  questions: z.record(z.string(), Schema).optional(),
  run: Callback,
  tools: z.array(z.unknown()).optional(),
  ...{ description: anything, model: anything, toolboxes: anything, limits: anything, output: anything },
});

/** Declares a workflow, and refuses one that is malformed. It goes wherever an agent's definition does. */
export function defineWorkflow<
  Input = string,
  Given = string,
  Output = undefined,
  Returned = unknown,
  Asked extends Questions = Record<never, never>,
>(options: WorkflowOptions<Input, Given, Output, Returned, Asked>): Workflow<Given, Output> {
  parse(OptionsShape, options, "invalid-config", options?.name ? `The workflow "${options.name}"` : "The workflow");
  const { input, run, agents, questions = {} as Questions, tools = [], description, ...rest } = options;
  const asks = Object.entries(questions).map(([name, answer]) =>
    defineTool({ name, description: "A workflow's question.", input: Question, answer }),
  );
  const recipe: Recipe<Given> = { input, run: run as Recipe["run"], agents: agents ?? [], questions };
  const config = defineAgent({
    ...rest,
    description: [description, describeInput(input)].filter(Boolean).join(" ") || undefined,
    tools: [...BUILT_IN_TOOLS, ...asks, ...tools],
    // Its function would only give the same result again.
    repairs: 0,
    executor: workflowExecutor,
  });
  return { ...config, name: options.name, recipe, ...(agents && { agents }) };
}
