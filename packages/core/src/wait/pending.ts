import { copyJson, type Json } from "@datanet/effect";
import type { NetworkState } from "../network/state.ts";
import type { Wait } from "./waits.ts";

/** A call that waits for a person. A `detached` one holds up no run. */
export type Pending = Pick<Wait, "id" | "agent" | "tool" | "input" | "preview" | "expiresAt"> & { detached?: true };

/** A waiting call, with all that an application needs in order to ask somebody. `network` and `id` identify it. */
export interface ApprovalRequest extends Pending {
  network: string;
  scope: string | undefined;
  kind: "approval" | "answer";
  /** That of the run which made the call. */
  context: Json | undefined;
}

/** A wait as a person is shown it. */
export function shown({ id, agent, tool, input, preview, expiresAt, detachedFrom }: Wait): Pending {
  const pending: Pending = { id, agent, tool, input: copyJson(input) };
  if (preview !== undefined) pending.preview = preview;
  if (expiresAt !== undefined) pending.expiresAt = expiresAt;
  if (detachedFrom !== undefined) pending.detached = true;
  return pending;
}

/** A wait for a person, as an application is told of it. */
export function requestOf(state: NetworkState, wait: Wait): ApprovalRequest {
  const work = state.work(wait.agent);
  const run = wait.detachedFrom === undefined ? work?.latest : work?.runs.get(wait.detachedFrom);
  const kind = wait.kind as ApprovalRequest["kind"];
  return { ...shown(wait), network: state.id, scope: state.header.scope, kind, context: copyJson(run?.context) };
}

const places = new WeakMap<Wait, string>();

/** Sorts as text by agent and call, with numbers by value. It is kept, since each result lists all waits again. */
function placeOf(wait: Wait): string {
  const place = places.get(wait) ?? `${wait.agent} ${wait.call}`.replace(/\d+/g, (digits) => digits.padStart(16, "0"));
  places.set(wait, place);
  return place;
}

/** The open waits of one kind: each agent's in the order in which they will run. */
export const pending = (state: NetworkState, kind: Wait["kind"]): Pending[] =>
  state
    .waits()
    .filter((wait) => wait.kind === kind)
    .sort((a, b) => (placeOf(a) < placeOf(b) ? -1 : 1))
    .map(shown);
