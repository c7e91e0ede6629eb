import { isDeepStrictEqual } from "node:util";
import { copyJson } from "@datanet/effect";
import { emit } from "../events/events.ts";
import { describeIssues } from "../input/parse.ts";
import type { ToolCall } from "../model/message.ts";
import type { Live } from "../network/live.ts";
import type { Run } from "../run/work.ts";
import type { DecisionContext } from "../tools/tool.ts";
import type { BoundTool } from "../tools/toolset.ts";
import { refusal, type ToolResult } from "./result.ts";

const MOST_HOPS = 4;

type Call = Pick<ToolCall, "key" | "input">;

interface Target extends BoundTool {
  /** The arguments before they were parsed. */
  given: unknown;
  node?: string | undefined;
}

/** One tool on a call's way: the one that the model named, or one that it is forwarded to. */
export interface Hop extends Target {
  input: unknown;
}

/** What a hop's code gets besides its input. */
export const contextOf = (live: Live, { agent, context }: Run, call: Call, hop: Hop): DecisionContext =>
  Object.assign(live.scopeOf(hop.capability), {
    agent,
    context: copyJson(context),
    callKey: live.state.callKey(agent, call.key),
    node: hop.node,
  });

function targetOf(live: Live, run: Run, call: Call, hop: Hop): Target | undefined {
  if (!hop.tool.forward) return undefined;
  const {
    tool,
    input,
    node,
    capability = hop.capability,
  } = hop.tool.forward(hop.input, contextOf(live, run, call, hop));
  const { composition } = live.options;
  const isOn = capability === undefined || composition.isOn(capability);
  const bound = typeof tool === "string" ? composition.tools.get(tool) : isOn && { tool, capability };
  if (!bound)
    throw new Error(`This needs the tool "${typeof tool === "string" ? tool : tool.name}", which is unavailable.`);
  if (bound.tool.answer || ((hop.tool.effect ?? "once") !== "once" && bound.tool.effect !== hop.tool.effect)) {
    throw new Error(`"${hop.tool.name}" cannot stand for "${bound.tool.name}", whose effect differs.`);
  }
  return { ...bound, given: input, node };
}

/** Follows a call to the tool that will run. At each hop the arguments must be valid and the guards must agree. */
export async function vet(live: Live, run: Run, call: Call, bound: BoundTool): Promise<Hop[] | ToolResult> {
  const hops: Hop[] = [];
  for (
    let target: Target | undefined = { tool: bound.tool, capability: bound.capability, given: call.input };
    target;
  ) {
    const { tool, capability, given, node } = target;
    // A copy, because a tool may change its input and the history must not follow.
    const parsed = await tool.input.safeParseAsync(copyJson(given));
    if (!parsed.success) {
      return refusal(
        "invalid-input",
        `The arguments are not valid, and the call did not run: ${describeIssues(parsed.error)}`,
      );
    }
    const hop: Hop = { tool, capability, given, node, input: parsed.data };
    const guarding = emit(live, "tool/native-before", run.agent, {
      tool: tool.name,
      input: hop.input,
      context: run.context,
    });
    const { deny } = guarding instanceof Promise ? await guarding : guarding;
    if (deny) return refusal("denied", `This call was refused, and it did not run. ${deny}`);
    if (hops.push(hop) > MOST_HOPS) throw new Error(`The call is forwarded more than ${MOST_HOPS} times.`);
    target = targetOf(live, run, call, hop);
  }
  return hops;
}

/** Throws unless each hop still leads to the next: the graph may have changed while guards or a person were asked. */
export function confirm(live: Live, run: Run, call: Call, hops: readonly Hop[]): void {
  for (let index = 1; index < hops.length; index++) {
    const next = hops[index] as Hop;
    const now = targetOf(live, run, call, hops[index - 1] as Hop);
    if (now?.tool !== next.tool || !isDeepStrictEqual(now.given, next.given)) {
      throw new Error("What this call refers to has just changed, and it did not run. Try it again.");
    }
  }
}
