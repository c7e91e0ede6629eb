import { type Fact, NETWORK_LOG } from "@datanet/effect";
import { executorBound } from "../executor/registry.ts";
import { callSettled, messageAdded, modelReplied } from "../executor/transcript.ts";
import { callDecided } from "../gate/calls.ts";
import { DEEPEST_MANAGEMENT } from "../graph/addition.ts";
import * as graph from "../graph/facts.ts";
import { isAgent } from "../graph/shapes.ts";
import { imageId } from "../images/attachment.ts";
import { imageListed, imageLog, imageStored } from "../images/stored.ts";
import type { Image } from "../model/image.ts";
import { rootChosen } from "../network/header.ts";
import { CORE_FACTS } from "../network/tree.ts";
import { runEnded, runParked, runRequested, runStarted } from "../run/facts.ts";
import { waitClosed, waitOpened } from "../wait/waits.ts";

const ABOUT_A_NODE = [graph.nodeRemoved, graph.valueSet, graph.textSpliced, graph.agentConfigured];

/** Something that a fact brings about or refers to: its kind, its name, and whose it is. */
type Thing = [kind: string, name: string | undefined, owner?: string];

/** What a fact brings about. */
function made(fact: Fact): Thing[] {
  if (imageStored.is(fact)) return [["image", fact.data.id]];
  if (modelReplied.is(fact)) return fact.data.calls.map(({ key }) => ["call", key, fact.log]);
  if (fact.log !== NETWORK_LOG) return [];
  if (executorBound.is(fact)) return [["session", fact.data.session]];
  if (runRequested.is(fact)) return [["run", fact.data.id, fact.data.agent]];
  if (waitOpened.is(fact)) return [["wait", fact.data.id, fact.data.agent]];
  if (!graph.nodeAdded.is(fact)) return [];
  const { node } = fact.data;
  return (isAgent(node) ? ["node", "agent"] : ["node"]).map((kind) => [kind, node.id]);
}

/** The images that a fact refers to. */
function shown(fact: Fact): Thing[] {
  if (imageListed.is(fact)) return [["image", fact.data.id]];
  const isKnown = CORE_FACTS.has(fact.type) || messageAdded.is(fact) || callSettled.is(fact);
  const holder = callDecided.is(fact) ? fact.data.result : isKnown && fact.data;
  const { images = [] }: { images?: Image[] } = Object(holder);
  return images.map(({ id }) => ["image", id]);
}

function isDamagedImage(fact: Fact): boolean {
  if (!imageStored.is(fact)) return false;
  const file = Buffer.from(fact.data.data, "base64");
  const { id, data } = fact.data;
  return fact.log !== imageLog(id) || imageId(file) !== id || file.toString("base64") !== data;
}

/** What else a fact refers to. A sender is left out, since it may be a capability. */
function needed(fact: Fact): Thing[] {
  if (imageStored.is(fact)) return [];
  if (callSettled.is(fact)) return [["call", fact.data.call, fact.log]];
  if (fact.log !== NETWORK_LOG) return [["session", fact.log]];
  if (!CORE_FACTS.has(fact.type)) return [];
  const { agent, id } = fact.data as { agent?: string; id?: string };
  const agents = (...names: (string | undefined)[]) => names.map((name): Thing => ["agent", name]);
  if (rootChosen.is(fact)) return agents(fact.data.root);
  if (graph.nodeAdded.is(fact))
    return agents(fact.data.by, isAgent(fact.data.node) ? fact.data.node.manager : undefined);
  if (graph.edgeAdded.is(fact) || graph.edgeRemoved.is(fact))
    return [["node", fact.data.from], ["node", fact.data.to], ...agents(fact.data.by)];
  if (ABOUT_A_NODE.some(({ type }) => type === fact.type)) return [["node", id]];
  if (runStarted.is(fact)) return [...agents(agent, ...fact.data.managers), ["run", id, fact.data.agent]];
  if (runEnded.is(fact)) return [...agents(agent), ["run", id, fact.data.agent]];
  if (waitOpened.is(fact)) return agents(agent, ...(fact.data.for ?? []));
  if (runParked.is(fact)) return agents(agent, fact.data.for);
  if (waitClosed.is(fact)) return [...agents(agent), ["wait", id, fact.data.agent]];
  return agents(agent);
}

/** Says of the first fact that refers to something that is not there, or that contradicts another, what is wrong. */
export function brokenReference(facts: readonly Fact[]): { fact: Fact; problem: string } | undefined {
  const known = new Set<string>();
  const managers = new Map<string, string | undefined>();
  // The nodes of one addition may name each other in any order.
  for (const fact of facts.filter(graph.nodeAdded.is)) for (const thing of made(fact)) known.add(JSON.stringify(thing));
  for (const fact of facts) {
    if (fact.log !== NETWORK_LOG && CORE_FACTS.has(fact.type)) return { fact, problem: "is in a session's log" };
    if (isDamagedImage(fact)) return { fact, problem: "holds a damaged image" };
    const [kind, name] =
      [...needed(fact), ...shown(fact)].find((thing) => thing[1] !== undefined && !known.has(JSON.stringify(thing))) ??
      [];
    if (kind) return { fact, problem: `names the ${kind} "${name}", which the export does not have` };
    for (const thing of made(fact)) known.add(JSON.stringify(thing));
    const node = graph.nodeAdded.is(fact) ? fact.data.node : undefined;
    if (!isAgent(node)) continue;
    if (managers.has(node.id)) return { fact, problem: `adds the agent "${node.id}" a second time` };
    managers.set(node.id, node.manager);
  }
  return facts
    .filter(graph.nodeAdded.is)
    .filter(({ data: { node } }) => isTooFarDown(node.id, managers))
    .map((fact) => ({
      fact,
      problem: `has managers that form a circle, or a chain of more than ${DEEPEST_MANAGEMENT}`,
    }))[0];
}

function isTooFarDown(agent: string, managers: ReadonlyMap<string, string | undefined>): boolean {
  let depth = 0;
  for (let above = managers.get(agent); above !== undefined; above = managers.get(above))
    if (++depth > DEEPEST_MANAGEMENT) return true;
  return false;
}
