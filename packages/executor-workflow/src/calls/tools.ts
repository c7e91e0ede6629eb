import { type Decision, type DecisionContext, defineTool, type NetworkState, type Tool } from "@datanet/core";
import { fitsPattern } from "@datanet/core/internal";
import * as z from "zod";

type Body = (context: never) => unknown;

/** The code behind each call that is in the gate, by call key. A tool is declared once, and that code is a closure. */
const bodies = new WeakMap<NetworkState, Map<string, Body>>();

/** Has a built-in tool run `body` for the call with this key, for as long as `pass` takes. */
export function withBody<Result>(network: NetworkState, callKey: string, body: Body, pass: () => Promise<Result>) {
  const its = bodies.getOrInsertComputed(network, () => new Map()).set(callKey, body);
  return pass().finally(() => its.delete(callKey));
}

function run(_: unknown, context: DecisionContext): unknown {
  const body = bodies.get(context.network)?.get(context.callKey);
  if (!body) throw new Error("Only a workflow's own step, agent, sleep and messages can call this tool.");
  return body(context as never);
}
const decide = run as (input: unknown, context: DecisionContext) => Decision;

const covers = (pattern: string, name: string) => (fitsPattern(pattern, name) ? "whole" : undefined);

const Keyed = z.looseObject({ key: z.string() });

/** What a question is shown with. */
export const Question = Keyed.extend({ question: z.unknown().optional() });

/** The tools under which a workflow's calls pass the gate. A rule names a step by its key, and an agent by its name. */
export const BUILT_IN_TOOLS: readonly Tool[] = [
  defineTool({
    name: "step",
    description: "Runs a step of a workflow.",
    input: Keyed.extend({ approval: z.boolean().optional() }),
    approval: ({ approval }) => approval === true,
    match: (pattern, { key }) => covers(pattern, key),
    run,
  }),
  defineTool({
    name: "agent",
    description: "Gives a task to a new agent below a workflow.",
    input: Keyed.extend({ agent: z.string() }),
    match: (pattern, { agent }) => covers(pattern, agent),
    decide,
  }),
  defineTool({ name: "sleep", description: "Waits for a time.", input: Keyed, decide }),
  defineTool({ name: "messages", description: "Reads a workflow's mail.", input: Keyed, effect: "read", run }),
];
