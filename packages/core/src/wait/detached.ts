import {
  type ActionContext,
  component,
  type Draft,
  defineFact,
  each,
  type Outcome,
  parked,
  unlessAborted,
} from "@datanet/effect";
import * as z from "zod";
import { emit } from "../events/events.ts";
import { confirm, type Hop, vet } from "../gate/hops.ts";
import * as results from "../gate/result.ts";
import { FORBIDDEN, ruleOn } from "../gate/rules.ts";
import { runTool } from "../gate/run-tool.ts";
import type { Live } from "../network/live.ts";
import { messageLeft, messageSent } from "../run/facts.ts";
import type { Run } from "../run/work.ts";
import { detachedSettled, outcomeMail } from "./outcome.ts";
import { type Verdict, type Wait, waitClosed, waitOpened } from "./waits.ts";

/** An approved detached call is about to run. It is the intent that prevents a repeat. */
const detachedStarted = defineFact("detached/started", z.object({ agent: z.string(), id: z.string() }));

/** A call that its turn has gone on without, until it has its outcome. */
export interface DetachedCall {
  wait: Wait;
  /** Where in the log it was asked for. */
  position: number;
  verdict?: Verdict;
  started?: boolean;
}

const LAPSED = results.refusal(
  "not-run-here",
  "This conversation is a copy, in which that approval has lapsed. The call may have run in the original.",
);

/** The original may act on the same approval, so a copy never does. */
const isCopied = ({ state }: Live, { position }: DetachedCall) => position <= (state.header.origin?.position ?? 0);

function settle(live: Live, call: DetachedCall, result: results.ToolResult): Draft[] {
  const { agent, id } = call.wait;
  const message = (isCopied(live, call) ? messageLeft : messageSent)(outcomeMail(call.wait, result));
  return [...(live.state.agent(agent) ? [message] : []), detachedSettled({ agent, id, error: result.error })];
}

/** The gate again, by the tools, schemas, guards and rules that hold now. The budget counted the call when it was made. */
async function screenAgain(live: Live, run: Run, { agent, call: key, tool: name, input }: Wait) {
  const bound = live.state.agent(agent) && live.state.toolsOf(agent).get(name);
  const gone = results.refusal("unavailable", `The tool "${name}" is no longer available, and the call did not run.`);
  if (!bound) return gone;
  const call = { key, input };
  const hops = await vet(live, run, call, bound);
  if (!Array.isArray(hops)) return hops;
  if (ruleOn(live, agent, hops, [run.permissions ?? {}, ...live.state.permissionsOf(agent)]) === "deny")
    return FORBIDDEN;
  confirm(live, run, call, hops);
  return hops.at(-1)?.tool.run ? hops : gone;
}

async function carryOut(context: ActionContext<object, Live>, call: DetachedCall, key: string): Promise<Outcome> {
  const { services: live, signal } = context;
  const { wait, started } = call;
  const { agent, id, tool, input, detachedFrom = "" } = wait;
  // What an async action returns is appended a moment later, by when a cancel may have given the call another outcome.
  const end = (result: results.ToolResult) => void settle(live, call, result).forEach(context.append);
  const run = live.state.work(agent)?.runs.get(detachedFrom);
  if (!run || isCopied(live, call)) return end(LAPSED);

  const hops = await unlessAborted(screenAgain(live, run, wait), signal).catch(results.thrownResult);
  if (!live.state.detachedCall(id)) return undefined;
  if (live.pace.holds(key)) return parked;
  if (!Array.isArray(hops)) return end(started ? results.INTERRUPTED : hops);
  if (started && hops.some((hop) => (hop.tool.effect ?? "once") === "once")) return end(results.INTERRUPTED);

  if (!started) context.append(detachedStarted({ agent, id }));
  await context.commit();
  if (signal.aborted) return undefined;
  const hop = hops.at(-1) as Hop;
  const result = await runTool(live, run, { key: wait.call, name: tool, input }, hop, signal, true);
  await emit(live, "tool/result", agent, { tool, input, result });
  if (live.state.detachedCall(id)) return end(result);
  // A cancel has said that the outcome is unknown, and now it is known.
  return result.error === "cancelled" ? undefined : messageLeft(outcomeMail(wait, result, ":late"));
}

function actionOf(call: DetachedCall, verdict: Verdict) {
  if (verdict.verdict === "approved") {
    const key = `detached/${verdict.id}`;
    return {
      key,
      run: (context: ActionContext<object, Live>) => context.services.pace.errand(carryOut(context, call, key)),
    };
  }
  const run = ({ services: live }: ActionContext<object, Live>) =>
    settle(live, call, isCopied(live, call) && verdict.verdict === "expired" ? LAPSED : results.verdictResult(verdict));
  return { key: `outcome/${verdict.id}`, eager: true, run };
}

/** Acts on the verdict on each detached call, beside whatever turn its agent is in. */
export const detached = each(
  (fact) => (fact.data as { id: string }).id,
  component<DetachedCall | undefined, object, Live>(
    () => undefined,
    (call, fact) => {
      if (waitOpened.is(fact))
        return fact.data.detachedFrom === undefined ? undefined : { wait: fact.data, position: fact.position };
      if (!call || detachedSettled.is(fact)) return undefined;
      if (waitClosed.is(fact)) call.verdict ??= fact.data;
      else call.started = true;
      return call;
    },
    (call) => (call?.verdict ? { actions: [actionOf(call, call.verdict)] } : {}),
    { name: "detached", reads: [waitOpened, waitClosed, detachedStarted, detachedSettled] },
  ),
);
