import { copyJson, type Outcome, unlessAborted } from "@datanet/effect";
import { type Check, verify } from "../checks/verify.ts";
import { sandboxOf } from "../command/sandbox.ts";
import type { AgentSession } from "../executor/agent-session.ts";
import type { Live } from "../network/live.ts";
import {
  type Ending,
  runContinued,
  runEnded,
  runErrorOf,
  runHalted,
  runParked,
  runResumed,
  runStarted,
} from "./facts.ts";
import { lingers } from "./linger.ts";
import type { Stretch } from "./stretch.ts";
import type { Run } from "./work.ts";

const DEFAULT_REPAIRS = 3;

/** One stretch of a run: the executor works until its turn ends or parks, and a finished turn is checked. */
export async function execute(live: Live, run: Run, offered: AbortSignal): Promise<Outcome> {
  const { agent, id, task } = run;
  let stretch: Stretch | undefined;
  try {
    live.append(runStarted({ agent, id, task, opening: live.opening, managers: live.state.managersOf(agent) }));
    const session = live.sessions.of(agent);
    stretch = session.begin(run, offered);
    await session.announce();
    stretch.signal.throwIfAborted();
    return await takeTurn(live, session, stretch);
  } catch (error) {
    if (stretch ? stretch.signal.aborted : run.cancelled) return undefined;
    if (stretch?.outOfTime.aborted) return runParked({ agent });
    return [runHalted({ agent, error: runErrorOf(error) }), runParked({ agent })];
  } finally {
    stretch?.stopTimer();
  }
}

/** The completion checks of an agent's config, and those that capabilities add for its present run. */
function checksOf(live: Live, { agent, config, composition }: AgentSession): Check[] {
  const added = composition.enabled.flatMap(({ id, parts }) => parts.checks?.(agent, live.scopeOf(id)) ?? []);
  return [...(config.checks ?? []), ...added];
}

async function takeTurn(live: Live, session: AgentSession, stretch: Stretch): Promise<Outcome> {
  const { run, signal, outOfTime } = stretch;
  const { agent, id, context } = run;
  const unread = () => [...(live.state.work(agent)?.unread.values() ?? [])];
  // The work below that a halt has parked is resumed or cancelled with the halted run, so a failure must not end it.
  const end = (ending: Omit<Ending, "usage">) =>
    run.halt && ending.status === "failed"
      ? runParked({ agent })
      : runEnded({ agent, id, ...ending, usage: session.budget.usage });

  const result = await session.executor.run({ id: String(run.turn), session, input: unread(), signal });
  if (result.status === "waiting")
    return stretch.hasYielded && !run.halt ? [runParked({ agent }), runResumed({ agent })] : runParked({ agent });
  if (result.status !== "completed") return end({ text: "", ...result });

  const { config } = session;
  signal.throwIfAborted();
  if (await lingers(live, agent, signal)) return undefined;
  const { deny, reply: text = result.text } = await session.emit("agent/turn-stopping", { text: result.text });
  signal.throwIfAborted();
  if (deny) return end({ status: "failed", text, error: { code: "denied", message: deny } });
  // A handler may have given the agents below more work.
  if (live.state.busyBelow(agent) !== undefined && (await lingers(live, agent, signal))) return undefined;
  if (unread().length > 0) return runContinued({ agent, repair: false });
  const checks = checksOf(live, session);
  if (checks.length === 0 && !config.output) return end({ status: "completed", text });
  const claim = { text, context: copyJson(context), signal: AbortSignal.any([signal, outOfTime]) };
  const verifying = verify({ ...config, checks }, claim, sandboxOf(session.composition));
  const { failure, ...verdict } = await unlessAborted(verifying, claim.signal);
  if (failure) {
    if (run.repairs >= (config.repairs ?? DEFAULT_REPAIRS))
      return end({ status: "failed", text, ...verdict, error: failure });
    session.tell(
      "datanet",
      `${failure.message}\n\nYou are not done. Put this right, then give your final reply again.`,
    );
  }
  return unread().length > 0
    ? runContinued({ agent, repair: !!failure })
    : end({ status: "completed", text, ...verdict });
}
