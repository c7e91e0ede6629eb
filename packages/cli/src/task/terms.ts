import { type Composition, choices, DataNetError, type ResumeOptions } from "@datanet/core";
import { toolNamesOf } from "@datanet/core/internal";
import type { TaskOptions } from "../options.ts";
import { quote } from "../output/hints.ts";
import { err } from "../output/print.ts";
import type { Config } from "../project/config.ts";
import type { Settings } from "./settings.ts";

/** The limits and permissions that the options give a task. What they leave out stays as the task has it. */
export function termsOf(
  options: TaskOptions,
  { price }: Settings,
  config: Config,
  composition: Composition,
): ResumeOptions {
  const { allow, yes, maxSteps: steps, maxTokens: tokens, maxCost: cost } = options;
  if ((cost ?? config.limits?.cost) !== undefined && !price) {
    const advice = "Give --price with the dollars per million input and output tokens, such as --price 0.25,2.";
    throw new DataNetError("price-unknown", `A cost limit needs the model's price. ${advice}`);
  }
  const tools = toolNamesOf(composition);
  for (const rule of allow ?? []) {
    const fault = faultOf(rule, tools);
    if (fault) throw new DataNetError("invalid-rule", `--allow ${quote(rule)} ${fault}`);
  }
  for (const rule of Object.values(config.permissions ?? {}).flatMap((rules) => rules ?? [])) {
    // A config also serves runs that load more packs.
    const fault = faultOf(rule, tools);
    if (fault) err.line(["yellow", "warning: "], `The config's rule ${quote(rule)} ${fault}`);
  }
  const rules = yes ? ["*"] : allow;
  const limits = Object.entries({ steps, tokens, cost }).filter(([, limit]) => limit !== undefined);
  return { limits: Object.fromEntries(limits), ...(rules && { permissions: { allow: rules } }) };
}

/** A rule that can match nothing would go unnoticed until the run parks. */
function faultOf(rule: string, tools: readonly string[]): string | undefined {
  const [name = "", ...pattern] = rule.split(":");
  if (rule !== "*" && !tools.includes(name))
    return `names no tool. ${choices(name, tools)} For one command, write "shell:npm test".`;
  if (/[^\S \t\n]|\p{Cf}/u.test(rule)) return "holds an invisible character, such as a no-break space. Type it again.";
  return pattern.length > 0 && !pattern.join(":").trim() ? "has nothing after its colon." : undefined;
}
