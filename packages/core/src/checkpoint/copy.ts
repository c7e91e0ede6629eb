import { randomUUID } from "node:crypto";
import { DataNetError, type Draft, type Fact, type Json, type Store } from "@datanet/effect";
import { callSettled, modelReplied } from "../executor/transcript.ts";
import { callDecided } from "../gate/calls.ts";
import { refusal, verdictResult } from "../gate/result.ts";
import { parse } from "../input/parse.ts";
import { Id } from "../input/schemas.ts";
import { networkCreated, settingsSaved } from "../network/header.ts";
import { summarize } from "../network/result.ts";
import { redactJson } from "../secrets/secrets.ts";
import { waitClosed } from "../wait/waits.ts";
import { networkCopied } from "./facts.ts";
import { type Checkpoint, Replica, replicaOf } from "./replica.ts";
import { withoutAllowances } from "./rights.ts";

const NOT_RUN_HERE = refusal(
  "not-run-here",
  "This conversation is a copy, and this call did not run here. It may have run in the original: check before you repeat it.",
);

/** What a copy is stored as. */
export interface CopyOptions {
  /** The copy's id, which must be free. */
  as: string;
  scope?: string | undefined;
  /** What the host needs to open it, in place of the original's. */
  settings?: Json | undefined;
}

/** A copy that has been stored, and where in its original it ends. */
export interface Copy {
  id: string;
  origin: { id: string; position: number };
}

/** Copies a network as it is now, or as it was `at` a checkpoint, to this store or `into` another. */
export async function forkNetwork(
  store: Store,
  id: string,
  { at, into = store, ...options }: CopyOptions & { at?: Checkpoint | undefined; into?: Store | undefined },
): Promise<Copy> {
  const { facts, state } = await replicaOf(store, id, at);
  return storeCopy(into, id, facts.map(withoutAllowances), { ...options, scope: options.scope ?? state.header.scope });
}

/** Stores facts as a new network, in one commit. It is paused, and has call keys of its own and no open outside call. */
export async function storeCopy(
  store: Store,
  from: string,
  facts: readonly Fact[],
  options: CopyOptions,
): Promise<Copy> {
  const { as, scope, settings } = options;
  const id = parse(Id, as, "invalid-input", "The copy's id");
  const identity = { uid: randomUUID(), scope, copied: facts.length };
  const copy = new Replica(
    from,
    facts.map((fact) => (networkCreated.is(fact) ? { ...fact, data: identity } : fact)),
  );
  const origin = { id: from, position: facts.length };
  const closing = [networkCopied({ origin }), ...closeCalls(copy.requireCopyable())];
  if (settings !== undefined) closing.push(settingsSaved({ settings: redactJson(settings) }));
  for (const draft of closing) copy.append(draft, Date.now());

  const taken = new DataNetError("id-taken", `The id "${id}" is taken. Choose another for the copy.`);
  if (await store.info(id)) throw taken;
  const ownership = await store.own(id, () => {});
  if (!ownership) throw taken;
  // Another process may have come between the look and the claim.
  const rival = await store.info(id);
  const batch = rival
    ? { facts: [], applied: [], summary: rival }
    : {
        facts: copy.facts,
        applied: (await ownership.inbox()).map(({ id }) => id),
        summary: summarize(copy.state, true),
      };
  await ownership.commit(() => ({ ...batch, release: true }));
  if (rival) throw taken;
  return { id, origin };
}

/** A call that waits for the network or for an answer touches nothing outside, so it goes on waiting. */
function closeCalls({ facts, state }: Replica): Draft[] {
  const open = new Map<string, { agent: string | undefined; call: string }>();
  for (const fact of facts) {
    if (callSettled.is(fact)) open.delete(`${fact.log}\n${fact.data.call}`);
    if (!modelReplied.is(fact)) continue;
    const agent = state.agentOfSession(fact.log);
    for (const { key } of fact.data.calls) open.set(`${fact.log}\n${key}`, { agent, call: key });
  }
  const settled = [...open.values()].flatMap(({ agent, call }) => {
    if (agent === undefined) return [];
    const { result, wait, approval } = state.call(agent, call);
    if (result || wait) return [];
    const verdict = approval && state.verdict(approval.id);
    return callDecided({
      agent,
      call,
      result: verdict && verdict.verdict !== "approved" ? verdictResult(verdict) : NOT_RUN_HERE,
    });
  });
  const approvals = state.waits().filter(({ kind }) => kind === "approval");
  return [...settled, ...approvals.map(({ id, agent }) => waitClosed({ id, agent, verdict: "expired", by: "copy" }))];
}
