import { DataNetError, type DataOf, type Draft, defineFact, type Fact } from "@datanet/effect";
import * as z from "zod";
import type { Live } from "../network/live.ts";
import type { NetworkState } from "../network/state.ts";
import { messageSent, runRequested } from "../run/facts.ts";

const MOST_NAMED = 10;

/** One generation of an agent preset, with enough of it to say later what has changed. */
export const Selection = z.object({
  id: z.string(),
  stamp: z.string(),
  /** A digest of each file, by its path. */
  files: z.record(z.string(), z.string()),
  tools: z.array(z.string()),
});
export type Selection = z.infer<typeof Selection>;

/** The preset that a network's agents run under from here on. No model sees it. The latest holds. */
export const presetSelected = defineFact(
  "agent-preset/selected",
  Selection.extend({
    /** The preset that the host had opened it with. */
    from: z.string().optional(),
    /** Nobody chose: the files had changed when the network was opened again. */
    changed: z.boolean().optional(),
  }),
);

/** Whether no agent has been given anything yet. */
const isBlank = (state: NetworkState): boolean =>
  !state.everyWork().some(({ latest, unread }) => latest || unread.size > 0);

/** Another preset could not make the calls that a log holds, so only a blank one may move. */
export function requireBlank(state: NetworkState, wanted: string): void {
  if (isBlank(state)) return;
  const { preset } = state.header;
  const has = preset ? `under the preset "${preset.id}"` : "with no preset";
  const message = `"${state.id}" has started ${has}, and cannot change to "${wanted}". Start a new conversation.`;
  throw new DataNetError("agent-preset-locked", message);
}

/** What must be recorded before a message is taken from a process that has `theirs`, by one that has `ours`. */
export function selectionsFor(state: NetworkState, theirs?: Selection, ours?: Selection): Draft[] {
  const { preset, presets = [] } = state.header;
  const asked = theirs ?? (!preset && isBlank(state) ? ours : undefined);
  if (asked && !presets.includes(asked.id)) {
    if (asked.id !== preset?.id) requireBlank(state, asked.id);
    return [presetSelected(asked)];
  }
  const changed = ours && ours.id === preset?.id && ours.stamp !== preset.stamp;
  return changed ? [presetSelected({ ...ours, changed })] : [];
}

/** Whether a fact chooses a preset that an opening does not have, or is a message that is taken under one. */
export function movesOn(live: Live, fact: Fact): boolean {
  const { id, stamp } = live.options.preset ?? {};
  if (presetSelected.is(fact)) return !fact.data.changed && (fact.data.id !== id || fact.data.stamp !== stamp);
  return (runRequested.is(fact) || messageSent.is(fact)) && id !== undefined && !live.isSeated;
}

/** What differs between two generations of a preset, in a few sentences. */
export function describeChange(before: DataOf<typeof presetSelected>, now: Selection): string {
  const [old, present] = [Object.keys(before.files), Object.keys(now.files)];
  const lacking = (names: string[], others: string[]) => names.filter((name) => !others.includes(name));
  const lists = {
    Edited: present.filter((path) => old.includes(path) && before.files[path] !== now.files[path]),
    Added: lacking(present, old),
    Removed: lacking(old, present),
    "New tools": lacking(now.tools, before.tools),
    "Tools that are gone, and now refuse": lacking(before.tools, now.tools),
  };
  const sentences = Object.entries(lists).flatMap(([label, names]) => {
    const shown = names.slice(0, MOST_NAMED).join(", ") + (names.length > MOST_NAMED ? ", …" : ".");
    return names.length > 0 ? `${label}: ${shown.replace(/\p{Cc}/gu, "?")}` : [];
  });
  return [`The preset "${now.id}" has changed since this conversation last ran.`, ...sentences].join(" ");
}
