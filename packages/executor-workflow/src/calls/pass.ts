import { type DecisionContext, runErrorOf, type Session, type ToolContext, type ToolResult } from "@datanet/core";
import { jsonText } from "../json-text.ts";
import type { Entry } from "../session/record.ts";
import { runOf } from "./agent.ts";
import type { Request } from "./request.ts";
import { withBody } from "./tools.ts";

/** Takes a call through the gate. Resolves to its result as the log keeps it, or to nothing while it is parked. */
export async function pass(
  { session, entry, request }: { session: Session; entry: Entry; request: Request },
  runner: Parameters<Required<Request>["run"]>[1],
  signal: AbortSignal,
): Promise<ToolResult | undefined> {
  const { agent, budget, scope } = session;
  const { network } = scope;
  const { call, attempts } = entry;

  // The gate's own result is for a model: it is cut to a length, and an error's code is gone.
  let own: ToolResult | undefined;

  async function run(context: ToolContext): Promise<string> {
    try {
      const value = await request.run?.(
        { ...context, callKey: network.callKey(agent, attempts[0] ?? call.key) },
        runner,
      );
      own = { text: jsonText(value, "It ran, and its result") };
      return own.text;
    } catch (thrown) {
      const { code, message } = runErrorOf(thrown);
      if (!context.signal.aborted) own = { error: code, text: message };
      throw thrown;
    }
  }
  const decide = (context: DecisionContext) => request.decide?.(context, entry);
  const creates = call.name === "agent" && !runOf(network, agent, entry);
  const ask = () => session.call(call, signal, { ...request.options, independent: true, agents: creates ? 1 : 0 });

  const body = request.run ? run : request.decide && decide;
  const result = await (body ? withBody(network, network.callKey(agent, call.key), body, ask) : ask());
  if (!result) return undefined;
  if (own && !own.error === !result.error) return own;
  if (result.error === "cancelled" && budget.outOfTime.aborted && request.options?.repeatable) return undefined;
  if (request.run && !result.error)
    return { error: "failed", text: `A capability answered in its place: ${result.text}` };
  return storedResult(session, entry, result);
}

/** The gate's result as the log keeps it: the JSON of a value, or a failure. A wait gives its own value, whole. */
export function storedResult({ agent, scope }: Session, { call }: Entry, result: ToolResult): ToolResult {
  const { network, unload } = scope;
  const { wait } = network.call(agent, call.key);
  const { verdict, value } = (wait && network.verdict(wait.id)) ?? {};
  if (call.name === "sleep" && verdict === "expired") return { text: "" };
  if (result.error) return result;
  if (!wait?.run) return { text: JSON.stringify(wait?.kind === "answer" ? value : result.text) };

  const child = wait.run.agent;
  for (const idle of [child, ...network.descendantsOf(child)]) unload(idle);
  const { status, text, output = text, error } = network.work(child)?.runs.get(wait.run.id)?.ending ?? {};
  if (status === "completed") return { text: JSON.stringify(output) };
  return error ? { error: error.code, text: error.message } : { error: "cancelled", text: `"${child}" was cancelled.` };
}

const REFUSALS = ["denied", "expired", "unavailable", "invalid-input", "cancelled"];

/** Whether a resume may try a failed step again: only if that cannot repeat an effect. */
export function mayRetry({ agent, scope: { network } }: Session, entry: Entry): boolean {
  const { call, result } = entry;
  if (!result?.error) return false;
  const run = runOf(network, agent, entry);
  if (run) return network.work(run.agent)?.runs.get(run.id)?.ending?.status === "failed";
  const { admitted, wait } = network.call(agent, call.key);
  if (!admitted && REFUSALS.includes(result.error)) return true;
  if (call.name === "step") return (call.input as { effect: string }).effect !== "once";
  const tool = network.toolsOf(agent).get(call.name)?.tool;
  return ["agent", "sleep"].includes(call.name) || wait?.kind === "answer" || tool?.effect === "read";
}
