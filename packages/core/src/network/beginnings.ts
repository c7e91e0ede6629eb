import { randomUUID } from "node:crypto";
import { DataNetError } from "@datanet/effect";
import type * as z from "zod";
import { type Change, planChange } from "../graph/change.ts";
import { AgentNode, type GraphJson } from "../graph/shapes.ts";
import { networkCreated } from "./header.ts";
import type { Live } from "./live.ts";
import { agentNamed } from "./overview.ts";

const NOTHING = { type: "add" as const, nodes: [], edges: [] };

/** The addition, with what the network starts as: the host's graph if it is new, and a root agent if one is configured. */
function withBeginnings({ state, options }: Live, given: GraphJson): GraphJson {
  const first = state.uid === undefined ? options.graph : undefined;
  const { root = first?.root, nodes, edges } = given;
  const whole = { root, nodes: [...(first?.nodes ?? []), ...nodes], edges: [...(first?.edges ?? []), ...edges] };
  if (!options.agent || (state.root ?? root) !== undefined) return whole;
  whole.root = options.agent.name ?? "main";
  const known = state.node(whole.root) ?? whole.nodes.find(({ id }) => id === whole.root);
  if (!known) whole.nodes.unshift(AgentNode.parse({ id: whole.root, kind: "agent" }));
  return whole;
}

/** Makes the host's change. The first creates the network, which needs none. */
export function change(live: Live, given: z.output<typeof Change> = NOTHING): void {
  const { state, options } = live;
  if (given.type !== "add" && state.uid === undefined && options.graph) change(live);
  const whole = given.type === "add" ? { ...given, ...withBeginnings(live, given) } : given;
  const drafts = planChange(state, whole, undefined);
  if (state.uid === undefined) live.append(networkCreated({ uid: randomUUID(), scope: options.scope }));
  for (const draft of drafts) live.append(draft);
}

/** The agent that a command names, or the root. */
export function agentFor(live: Live, named: string | undefined): string {
  const { state, options } = live;
  const isNew = state.uid === undefined && options.graph;
  if (isNew || ((named ?? state.root) === undefined && options.agent)) change(live);
  if ((named ?? state.root) !== undefined) return agentNamed(state, named ?? state.root);
  throw new DataNetError("unknown-agent", `"${state.id}" has no agent.`);
}
