import { DataNetError, type Draft } from "@datanet/effect";
import * as z from "zod";
import { planWithdrawal } from "../access/withdrawal.ts";
import { parse } from "../input/parse.ts";
import { excessOf, Id, StoredJson } from "../input/schemas.ts";
import type { NetworkState } from "../network/state.ts";
import { planAddition } from "./addition.ts";
import * as facts from "./facts.ts";
import type { Vertex } from "./graph.ts";
import { AgentSettings, GraphJson, isAgent, isText, LONGEST_TEXT, type Node } from "./shapes.ts";
import { withValueAt } from "./value.ts";

/** With a `version`, a write to a node that has changed since is a conflict. */
const Write = z.strictObject({ id: Id, version: z.int().optional() });

/** One change to a graph. It happens whole or not at all. */
export const Change = z.discriminatedUnion("type", [
  GraphJson.extend({ type: z.literal("add") }),
  z.strictObject({ type: z.literal("remove-node"), id: Id }),
  facts.EdgeName.extend({ type: z.literal("remove-edge") }),
  AgentSettings.extend({ type: z.literal("configure"), id: Id }),
  Write.extend({ type: z.literal("set"), value: StoredJson, path: facts.ValuePath.default([]) }),
  Write.extend({ type: z.literal("write"), text: z.string() }),
  Write.extend({ type: z.literal("append"), text: z.string() }),
  Write.extend({ type: z.literal("edit"), old: z.string().min(1), new: z.string() }),
]);
export type Change = z.input<typeof Change>;
type Of<Type> = Extract<z.output<typeof Change>, { type: Type }>;

const invalid = (message: string) => new DataNetError("invalid-change", message);

/** The facts that make a checked change, for the host or within the rights of the agent `by`. Otherwise it throws. */
export function planChange(state: NetworkState, change: z.output<typeof Change>, by: string | undefined): Draft[] {
  switch (change.type) {
    case "add":
      return planAddition(state, change, by);
    case "remove-node":
      return removeNode(state, change.id, by);
    case "remove-edge":
      return removeEdge(state, change, by);
    case "configure":
      return configure(state, change, by);
    default: {
      const { id, version } = change;
      if (by !== undefined) state.access.require(by, id, "write");
      const vertex = state.vertex(id);
      if (version !== undefined && version !== vertex.version) {
        throw new DataNetError(
          "conflict",
          `"${id}" is at version ${vertex.version}, not ${version}. Read it again first.`,
        );
      }
      return [change.type === "set" ? setValue(state, vertex, change) : changeText(vertex, change)];
    }
  }
}

function setValue(state: NetworkState, { node }: Vertex, { id, path, value }: Of<"set">): Draft {
  if (isAgent(node) || isText(node))
    throw invalid(`"${id}" is ${isText(node) ? "text" : "an agent"}, and has no value to set.`);
  const whole = withValueAt((node as Node).value, path, value);
  const excess = path.length > 0 && excessOf(whole);
  if (excess) throw invalid(`With that, the value of "${id}" ${excess}. Use several nodes.`);
  const shape = state.composition.nodeKinds.get(node.kind)?.kind.value;
  if (shape) parse(shape, whole, "invalid-change", `The value of "${id}"`);
  return facts.valueSet({ id, path, value });
}

function changeText({ node }: Vertex, change: Of<"write" | "append" | "edit">): Draft {
  const { id } = node;
  if (!isText(node)) throw invalid(`"${id}" holds no text.`);
  if (node.path !== undefined) throw invalid(`"${id}" stands for the file ${node.path}. Change that file.`);
  const { text = "" } = node;
  let splice = { at: 0, remove: text.length, insert: change.type === "edit" ? change.new : change.text };
  if (change.type === "append") splice = { ...splice, at: text.length, remove: 0 };
  else if (change.type === "edit") {
    const at = text.indexOf(change.old);
    if (at < 0) throw invalid(`That text is not in "${id}". Read it, and give the text exactly.`);
    if (text.includes(change.old, at + 1))
      throw invalid(`That text is in "${id}" more than once. Give more of what is around it.`);
    splice = { ...splice, at, remove: change.old.length };
  }
  if (text.length - splice.remove + splice.insert.length > LONGEST_TEXT) {
    throw invalid(`A text node holds at most ${LONGEST_TEXT} characters. Use a file.`);
  }
  return facts.textSpliced({ id, ...splice });
}

/** An agent goes with all that it manages, and only when none of them is at work. */
function removeNode(state: NetworkState, id: string, by: string | undefined): Draft[] {
  if (by !== undefined && !state.manages(by, id)) {
    const maker = state.agent(id) ? undefined : state.graph.vertices.get(id)?.by;
    if (maker === undefined || (maker !== by && !state.manages(by, maker))) {
      throw new DataNetError(
        "no-access",
        `You cannot remove a node named "${id}": only agents below you, and what you or they made.`,
      );
    }
  }
  state.vertex(id);
  if (id === state.root) throw invalid(`"${id}" is the root agent, and stays.`);
  const gone = [id, ...state.descendantsOf(id)];
  const busy = gone.find((agent) => state.isBusy(agent));
  if (busy) throw new DataNetError("agent-busy", `"${busy}" has unfinished work. Cancel it first.`);
  const links = gone.flatMap((id) => [...state.graph.linksAt(state.vertex(id))]);
  const loss = {
    edges: new Map(links.map((link) => [link, undefined])),
    budgets: new Map(gone.map((id) => [id, undefined])),
  };
  return [...planWithdrawal(state.graph, loss), ...gone.reverse().map((id) => facts.nodeRemoved({ id }))];
}

function removeEdge(state: NetworkState, { type, ...edge }: Of<"remove-edge">, by: string | undefined): Draft[] {
  const name = { ...edge, by: edge.by ?? by };
  const allowed = by === undefined || name.by === by || state.manages(by, name.by as string);
  const link = allowed && state.graph.link(name);
  if (link) return [...planWithdrawal(state.graph, { edges: new Map([[link, undefined]]) }), facts.edgeRemoved(name)];
  const maker = by === undefined ? (name.by ?? "the host") : "you or an agent below you";
  throw invalid(`There is no ${name.access} edge from "${name.from}" to "${name.to}" that ${maker} made.`);
}

function configure(state: NetworkState, { type, ...settings }: Of<"configure">, by: string | undefined): Draft[] {
  const { id } = settings;
  if (by !== undefined && !state.manages(by, id))
    throw new DataNetError("no-access", `You manage no agent named "${id}".`);
  const agent = state.vertex(id).node;
  if (!isAgent(agent)) throw invalid(`"${id}" is not an agent.`);
  const { accessBudget = agent.accessBudget } = settings;
  // More budget could open edges that the host gave this agent and not its manager.
  if (by !== undefined && accessBudget > agent.accessBudget) {
    throw new DataNetError("no-access", `You can lower the access budget of "${id}", and not raise it.`);
  }
  const budgets = new Map(accessBudget < agent.accessBudget ? [[id, accessBudget]] : []);
  return [...planWithdrawal(state.graph, { budgets }), facts.agentConfigured(JSON.parse(JSON.stringify(settings)))];
}
