import { choices, DataNetError, type ResumeOptions, type Tool } from "@datanet/core";
import type { TaskOptions } from "../options.ts";
import { quote } from "../output/hints.ts";
import type { Settings } from "./settings.ts";

/** The limits and permissions that the options give a task. What they leave out stays as the task has it. */
export function termsOf(options: TaskOptions, { price }: Settings, tools: readonly Tool[]): ResumeOptions {
  const { allow, yes, maxSteps: steps, maxTokens: tokens, maxCost: cost } = options;
  if (cost !== undefined && !price) {
    const advice = "Give --price with the dollars per million input and output tokens, such as --price 0.25,2.";
    throw new DataNetError("price-unknown", `--max-cost needs the model's price. ${advice}`);
  }
  for (const rule of allow ?? []) checkRule(rule, tools);
  const rules = yes ? ["*"] : allow;
  const limits = Object.entries({ steps, tokens, cost }).filter(([, limit]) => limit !== undefined);
  return { limits: Object.fromEntries(limits), ...(rules && { permissions: { allow: rules } }) };
}

/** A rule that can match nothing would go unnoticed until the run parks. */
function checkRule(rule: string, tools: readonly Tool[]): void {
  const [name = "", ...pattern] = rule.split(":");
  const names = tools.map((tool) => tool.name);
  const refuse = (problem: string) => new DataNetError("invalid-rule", `--allow ${quote(rule)} ${problem}`);
  if (rule !== "*" && !names.includes(name)) {
    throw refuse(`names no tool. ${choices(name, names)} To allow one command, write "shell:npm test".`);
  }
  if (pattern.length > 0 && !pattern.join(":").trim()) throw refuse("has nothing after its colon.");
}
