import { type AgentConfig, type Decision, type DecisionContext, defineTool, type Tool } from "@datanet/core";
import { hire } from "../management/hire.ts";
import { assign, Call } from "./job.ts";

/** Creates an agent of a role, and gives it a job. */
export function delegate(context: DecisionContext, role: string, task: string, wait?: boolean): Decision {
  const { id, facts } = hire(context, { name: role, role });
  const decision = assign(context, id, task, wait);
  return { ...decision, facts: [...facts, ...(decision.facts ?? [])] };
}

/** A tool, named as the role is, that gives each task to a new agent of that role and returns its result. */
export function delegationTool({ name, description }: AgentConfig & { name: string }): Tool {
  return defineTool({
    name,
    description: `${description ?? ""} Gives a task to a new ${name} agent, and returns its result.`.trim(),
    input: Call.pick({ task: true }),
    decide: ({ task }, context) => delegate(context, name, task),
  });
}
