import { randomUUID } from "node:crypto";
import { DataNetError, type Draft, type Json } from "@datanet/effect";
import * as z from "zod";
import { presetSelected, requireBlank, Selection, selectionsFor } from "../agent/selection.ts";
import { checkpointNamed } from "../checkpoint/facts.ts";
import { executorBound } from "../executor/registry.ts";
import { Change, planChange } from "../graph/change.ts";
import { AgentNode, type GraphJson } from "../graph/shapes.ts";
import { choices } from "../input/choices.ts";
import { parse } from "../input/parse.ts";
import { Id, StoredJson, Text } from "../input/schemas.ts";
import { cancelFacts } from "../run/cancel.ts";
import { runErrorOf } from "../run/execute.ts";
import { messageSent, type RunError, runRequested, runResumed, Terms } from "../run/facts.ts";
import { runForMail } from "../run/work.ts";
import { toolsetOf } from "../tools/toolset.ts";
import { type Verdict, waitClosed } from "../wait/waits.ts";
import { networkCreated, settingsSaved } from "./header.ts";
import type { Live } from "./live.ts";

/** `preset` is the one that the sender has. */
const Addressed = z.strictObject({ agent: Id.optional(), preset: Selection.optional() });
const Task = Addressed.extend({ ...Terms.shape, settings: StoredJson.optional() });

/** What any process may ask of a network's owner. */
export const Command = z.discriminatedUnion("type", [
  Task.extend({ type: z.literal("run"), key: Id, input: Text, context: StoredJson.optional() }),
  Task.extend({ type: z.literal("resume") }),
  Addressed.extend({ type: z.literal("send"), key: Id, text: Text }),
  z.strictObject({ type: z.literal("recompose"), selection: presetSelected.schema }),
  z.strictObject({ type: z.literal("cancel"), agent: Id.optional(), key: Id.optional() }),
  z.strictObject({
    type: z.literal("decide"),
    id: z.string(),
    verdict: z.enum(["approved", "denied", "answered"]),
    value: StoredJson.optional(),
    by: z.string().optional(),
    reason: z.string().optional(),
  }),
  z.strictObject({ type: z.literal("bind"), binding: executorBound.schema }),
  z.strictObject({ type: z.literal("change"), change: Change }),
  z.strictObject({ type: z.literal("checkpoint"), name: Id.regex(/\D/, "is a number, which stands for a position") }),
]);
export type Command = z.infer<typeof Command>;
type Of<Type> = Extract<Command, { type: Type }>;

/** What became of a command: the agent and the run that it concerns, or why it was refused. */
export type Applied = { agent?: string; key?: string; error?: RunError };

/** Decides a command and appends its facts, with no await between. One that is refused changes nothing. */
export function applyCommand(live: Live, data: Json): Json {
  try {
    const command = parse(Command, data, "invalid-command", "The command");
    return (handlers[command.type] as (live: Live, command: Command) => Applied)(live, command) as Json;
  } catch (error) {
    if (live.failure) throw error;
    return { error: runErrorOf(error) } as Json;
  }
}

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

/** Makes the host's change. The first creates the network. */
function change(live: Live, given: z.output<typeof Change>): void {
  const { state, options } = live;
  if (given.type !== "add" && state.uid === undefined && options.graph) change(live, NOTHING);
  const whole = given.type === "add" ? { ...given, ...withBeginnings(live, given) } : given;
  const drafts = planChange(state, whole, undefined);
  if (state.uid === undefined) live.append(networkCreated({ uid: randomUUID(), scope: options.scope }));
  append(live, drafts);
}

/** The agent that a command names, or the root. */
function agentFor(live: Live, named: string | undefined): string {
  const { state, options } = live;
  const isNew = state.uid === undefined && options.graph;
  if (isNew || ((named ?? state.root) === undefined && options.agent)) change(live, NOTHING);
  const agent = named ?? state.root;
  if (agent !== undefined && state.agent(agent)) return agent;
  throw new DataNetError("unknown-agent", `"${state.id}" has no agent${named ? ` "${named}"` : ""}.`);
}

/** The agent that a message is for, once the log says which preset it is taken under. */
function recipientOf(live: Live, { agent: named, preset }: z.output<typeof Addressed>): string {
  const drafts = selectionsFor(live.state, preset, live.moved ? undefined : live.options.preset);
  const agent = agentFor(live, named);
  append(live, drafts);
  return agent;
}

function append(live: Live, drafts: Draft[], settings?: Json): void {
  if (settings !== undefined) live.append(settingsSaved({ settings }));
  for (const draft of drafts) live.append(draft);
}

const handlers: { [Type in Command["type"]]: (live: Live, command: Of<Type>) => Applied } = {
  run(live, { key, input, context, limits, permissions, settings, ...command }) {
    const agent = recipientOf(live, command);
    if (!live.state.work(agent)?.runs.has(key)) {
      append(live, [runRequested({ agent, id: key, input, context, limits, permissions })], settings);
    }
    return { agent, key };
  },

  resume(live, { limits, permissions, settings, ...command }) {
    const { state } = live;
    const agent = recipientOf(live, command);
    const work = state.work(agent);
    const drafts: Draft[] = [];
    const unfinished = work?.latest && (work.latest.ending?.status ?? "failed") === "failed";
    if (!unfinished && work?.unread.size) drafts.push(runForMail(state, work, `mail-${live.position}`));
    if (unfinished || drafts.length > 0) drafts.push(runResumed({ agent, limits, permissions }));
    for (const below of state.descendantsOf(agent)) {
      // One that is still at work may be about to park for the halt that this lifts.
      if (state.work(below)?.queue.length) drafts.push(runResumed({ agent: below }));
    }
    append(live, drafts, settings);
    const run = work?.queue.at(-1) ?? work?.latest;
    if (!run) throw new DataNetError("nothing-to-resume", `"${state.id}" has had no task yet.`);
    return { agent, key: run.id };
  },

  send(live, { key, text, ...command }) {
    const agent = recipientOf(live, command);
    live.append(messageSent({ agent, id: `send:${key}`, text }));
    return { agent };
  },

  recompose(live, { selection }) {
    requireBlank(live.state, selection.id);
    if (live.state.uid === undefined) change(live, NOTHING);
    live.append(presetSelected(selection));
    return {};
  },

  cancel(live, command) {
    const agent = agentFor(live, command.agent);
    append(live, cancelFacts(live.state, agent, command.key));
    return { agent };
  },

  decide(live, { type, ...decision }) {
    const { state } = live;
    const { id, verdict } = decision;
    const standing = state.verdict(id);
    if (standing) throw alreadyDecided(standing);
    const kind = verdict === "answered" ? "answer" : "approval";
    // A question can be declined, so a denial fits either kind.
    const open = state.waits().filter((wait) => wait.kind === kind || (verdict === "denied" && wait.kind === "answer"));
    const wait = open.find((candidate) => candidate.id === id);
    if (!wait) {
      const valid = choices(
        id,
        open.map((candidate) => candidate.id),
      );
      throw new DataNetError("unknown-wait", `No call waits for an ${kind} under the id "${id}". ${valid}`);
    }
    const { agent, expiresAt = Infinity } = wait;
    // Nobody may have been running when it expired.
    if (live.clock.now() >= expiresAt) throw alreadyDecided({ id, agent, verdict: "expired" });
    if (verdict === "answered") {
      const schema = state.toolsOf(agent).get(wait.tool)?.tool.answer;
      if (!schema)
        throw new DataNetError("unknown-tool", `The tool "${wait.tool}" must be defined here to check its answer.`);
      parse(schema, decision.value, "invalid-answer", `The answer to "${wait.tool}"`);
    }
    live.append(waitClosed({ ...decision, agent }));
    return { agent };
  },

  checkpoint(live, { name }) {
    live.append(checkpointNamed({ name }));
    return {};
  },

  change(live, command) {
    change(live, command.change);
    return {};
  },

  bind(live, { binding }) {
    const { composition, executors } = live.options;
    const agent = agentFor(live, live.state.uid === undefined ? undefined : binding.agent);
    if (agent !== binding.agent) agentFor(live, binding.agent);
    const present = live.state.binding(agent);
    const moves = present && (present.executor !== binding.executor || present.session !== binding.session);
    if (moves && live.state.work(agent)?.queue.length) {
      throw new DataNetError(
        "agent-busy",
        `"${agent}" has an unfinished run. Let it end, or cancel it, before you move it.`,
      );
    }
    const registered = [...toolsetOf(composition, live.state.configOf(agent)).keys(), ...composition.tools.keys()];
    live.append(executors.bind(live.state, binding, registered));
    return { agent };
  },
};

function alreadyDecided({ id, verdict, by }: Verdict): DataNetError {
  return new DataNetError("already-decided", `"${id}" is already decided: ${verdict}${by ? ` by ${by}` : ""}.`);
}
