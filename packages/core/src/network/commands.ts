import { DataNetError, type Draft, type Json } from "@datanet/effect";
import type * as z from "zod";
import { presetSelected, requireBlank, selectionsFor } from "../agent/selection.ts";
import { checkpointNamed } from "../checkpoint/facts.ts";
import { attachmentsOf } from "../images/attachment.ts";
import { storeImages } from "../images/stored.ts";
import { parse } from "../input/parse.ts";
import { cancelFacts } from "../run/cancel.ts";

import { messageSent, runErrorOf, runRequested, runResumed } from "../run/facts.ts";
import { runForMail } from "../run/work.ts";
import { toolsetOf } from "../tools/toolset.ts";
import { decide } from "../wait/decide.ts";
import { withdrawals } from "../wait/outcome.ts";
import { agentFor, change } from "./beginnings.ts";
import { type Addressed, type Applied, Command, type Of } from "./command.ts";
import { settingsSaved } from "./header.ts";
import type { Live } from "./live.ts";
import { admitSender, digestOfMessage, recordSender } from "./sender.ts";

/** Decides a command and appends its facts, with no await between. One that is refused changes nothing. */
export function applyCommand(live: Live, data: Json): Json {
  const { once, ...command } = Object(data);
  return { ...Object(outcomeFor(live, command)), ...(typeof once === "string" && { once }) };
}

function outcomeFor(live: Live, data: Json): Json {
  try {
    const { sender: given, ...rest } = Object(data);
    const sender = admitSender(live, given);
    const command = parse(Command, rest, "invalid-command", "The command");
    const applied = (handlers[command.type] as (live: Live, command: Command) => Applied)(live, command);
    if (sender) recordSender(live, sender);
    return applied as Json;
  } catch (error) {
    if (live.failure) throw error;
    return { error: runErrorOf(error) } as Json;
  }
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
  run(live, { key, input, images, context, limits, permissions, settings, ...command }) {
    // What a command says of its images is worked out again, since any process may have posted it.
    const attachments = images && attachmentsOf(images);
    const agent = recipientOf(live, command);
    if (!live.state.work(agent)?.runs.has(key)) {
      const requested = runRequested({ agent, id: key, input, context, limits, permissions });
      if (attachments) requested.data.images = storeImages(live, attachments);
      append(live, [requested], settings);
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
    return { agent, key: run.id, ...(state.detachedCalls(agent).length > 0 && { follows: true }) };
  },

  send(live, command) {
    const { key, text, images } = command;
    const attachments = images && attachmentsOf(images);
    const agent = recipientOf(live, command);
    const sent = messageSent({ agent, id: `send:${key}`, text });
    if (attachments) sent.data.images = storeImages(live, attachments);
    live.append(sent);
    return { agent, digest: digestOfMessage(command) };
  },

  recompose(live, { selection }) {
    requireBlank(live.state, selection.id);
    if (live.state.uid === undefined) change(live);
    live.append(presetSelected(selection));
    return {};
  },

  cancel(live, command) {
    const agent = agentFor(live, command.agent);
    append(live, cancelFacts(live.state, agent, command.key));
    append(live, withdrawals(live.state, agent, command.key));
    return { agent };
  },

  decide,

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
