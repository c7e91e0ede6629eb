import {
  type Decision,
  type DecisionContext,
  defineTool,
  type Limits,
  type NetworkState,
  type Tool,
} from "@datanet/core";
import * as z from "zod";
import { describeAgent, jobStatus, requireReport } from "../queue/job.ts";
import { gist, textUpTo } from "../queue/text.ts";

const JOBS_SHOWN = 10;

const Target = z.object({ agent: z.string() });

/** A tool that acts on one agent below the caller. */
const onReport = <Input extends { agent: string }>(
  name: string,
  description: string,
  input: z.ZodType<Input>,
  decide: (input: Input, context: DecisionContext) => Decision,
) =>
  defineTool({
    name,
    description,
    input,
    decide(given, context) {
      requireReport(context, given.agent);
      return decide(given, context);
    },
  });

const inspect = onReport(
  "inspect_agent",
  "Show the state, jobs and spend of an agent below you.",
  Target,
  ({ agent }, { network }) => {
    const { runs = new Map(), waits = new Map() } = network.work(agent) ?? {};
    const { steps, toolCalls, tokens } = network.spentBy(agent);
    const jobs = [...runs.values()].filter(({ from }) => from !== undefined).slice(-JOBS_SHOWN);
    const lines = [
      describeAgent(network, agent),
      `Spent: ${steps} steps, ${toolCalls} tool calls, ${tokens} tokens.`,
      ...[...waits.values()].map(
        ({ kind, tool, for: others }) => `Waits in ${tool} for ${others?.join(", ") ?? `a person's ${kind}`}.`,
      ),
      ...jobs.map((run) => `Job ${run.id}, ${jobStatus(network, run)}: ${gist(run.input)}`),
      ...[...(network.graph.reports.get(agent) ?? [])].map((report) => `Manages ${describeAgent(network, report)}`),
    ];
    return { result: lines.join("\n") };
  },
);

const Count = z.int().positive().optional();
const Settings = Target.extend({
  instructions: textUpTo(20_000).optional(),
  limits: z.strictObject({ steps: Count, toolCalls: Count, tokens: Count, seconds: Count }).optional(),
});

/** An agent's limits with some changed. Those that the host gave its role or its node can only be lowered. */
function limitsWith(network: NetworkState, id: string, changes: Limits): Limits {
  const present = network.agent(id)?.limits;
  const hosts = { ...network.configOf(id).limits, ...(network.vertex(id).by === undefined && present) };
  for (const [name, most = Infinity] of Object.entries(hosts)) {
    if ((changes[name as keyof Limits] ?? 0) > most)
      throw new Error(`The user allows at most ${most} ${name} for ${id}. You can lower that, and not raise it.`);
  }
  return { ...present, ...changes };
}

const configure = onReport(
  "configure_agent",
  "Set the instructions of an agent below you, or the limits of each of its jobs.",
  Settings,
  ({ agent: id, instructions, limits }, { network, agent }) => ({
    facts: network.plan(
      { type: "configure", id, instructions, limits: limits && limitsWith(network, id, limits) },
      agent,
    ),
    result: "Done. It holds from its next step.",
  }),
);

const stop = onReport(
  "stop_agent",
  "Cancel all the work of an agent below you, and of those below it.",
  Target,
  ({ agent }, { network }) => {
    const facts = network.planCancel(agent);
    return { facts, result: facts.length > 0 ? `${agent} is being stopped.` : `${agent} had nothing to do.` };
  },
);

const retire = onReport(
  "retire_agent",
  "Remove an idle agent below you for good, with those below it.",
  Target,
  ({ agent: id }, { network, agent }) => ({
    facts: network.plan({ type: "remove-node", id }, agent),
    result: `${id} is retired.`,
  }),
);

/** The tools with which a manager looks after the agents below it. */
export const oversight: Tool[] = [inspect, configure, stop, retire];
