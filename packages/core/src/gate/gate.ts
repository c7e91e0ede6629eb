import { Aborter, DataNetError, onAbort, SmallMap, unlessAborted } from "@datanet/effect";
import type { AgentSession } from "../executor/agent-session.ts";
import type { CallOptions } from "../executor/executor.ts";
import type { ToolCall } from "../model/message.ts";
import type { Live } from "../network/live.ts";
import type { Stretch } from "../run/stretch.ts";
import type { Run } from "../run/work.ts";
import type { DecisionContext } from "../tools/tool.ts";
import { pendingResult } from "../wait/outcome.ts";
import { waitClosed } from "../wait/waits.ts";
import { callAdmitted, callDecided } from "./calls.ts";
import { confirm, contextOf } from "./hops.ts";
import { Lane, type Place } from "./lane.ts";
import { earlierOutcome, HELD, openWait, PARKED, type Stop } from "./progress.ts";
import * as results from "./result.ts";
import { runTool } from "./run-tool.ts";
import { type Cleared, isCleared, Screen } from "./screen.ts";

const ONE_CALL = { toolCalls: 1, seconds: 0 };

/** The one way from an agent's call to a tool. */
export class Gate {
  readonly #live: Live;
  readonly #session: AgentSession;
  readonly #running = new SmallMap<Aborter, true>();
  /** The calls that are under way, so that one which is passed twice at once runs once. */
  readonly #asked = new SmallMap<string, Promise<results.ToolResult | undefined>>();
  readonly #screen: Screen;
  #options: WeakMap<ToolCall, CallOptions> | undefined;

  constructor(live: Live, session: AgentSession) {
    this.#live = live;
    this.#session = session;
    this.#screen = new Screen(live, session);
  }

  /** Fires the signal of every tool that is running. */
  abortTools(why: string): void {
    for (const controller of this.#running.keys()) controller.abort(new DataNetError("aborted", why));
  }

  /** The result of a call, or nothing while it waits. Asking again never repeats an effect. */
  call(call: ToolCall, signal: AbortSignal, options?: CallOptions): Promise<results.ToolResult | undefined> {
    if (options) this.#options = (this.#options ?? new WeakMap()).set(call, options);
    const answer = this.#asked.get(call.key) ?? this.#answer(call, signal).finally(() => this.#asked.delete(call.key));
    this.#asked.set(call.key, answer);
    return answer;
  }

  async #answer(call: ToolCall, signal: AbortSignal): Promise<results.ToolResult | undefined> {
    const { stretch } = this.#session;
    if (!stretch || this.#isOver(stretch, signal)) return this.close(call);
    const lane = this.#options?.get(call)?.independent ? new Lane() : stretch.lane;
    const place = lane.enter(this.#session.tools().get(call.name)?.tool.effect === "read");
    let outcome: Stop = HELD;
    try {
      outcome = this.#earlierOutcome(call) ?? (await this.#pass(call, stretch, place, signal));
    } catch (error) {
      if (this.#live.failure) throw error;
      if (this.#isOver(stretch, signal)) outcome = this.close(call);
      else if (!stretch.outOfTime.aborted) outcome = this.#unlessAdmitted(call, results.thrownResult(error));
    } finally {
      place.leave(outcome === HELD);
    }
    if (this.#live.failure) throw this.#live.failure;
    if (typeof outcome === "symbol") return undefined;
    if (!this.#isOver(stretch, signal)) this.#withdrawApproval(call, outcome);
    const hearing = this.#session.emit("tool/result", { tool: call.name, input: call.input, result: outcome });
    if (hearing instanceof Promise) await hearing;
    return outcome;
  }

  /** The result of a call that will never be run now. */
  close(call: ToolCall): results.ToolResult {
    const earlier = this.#earlierOutcome(call);
    if (typeof earlier === "object") return earlier;
    const { admitted } = this.#live.state.call(this.#session.agent, call.key);
    return admitted ? results.outcomeUnknown("cancelled", "The run was cancelled") : results.NOT_RUN;
  }

  #earlierOutcome(call: ToolCall): Stop | undefined {
    return earlierOutcome(this.#live, this.#session, call, this.#options?.get(call));
  }

  /** Nobody must be asked to approve a call that has been refused since. */
  #withdrawApproval({ key }: ToolCall, { text: reason }: results.ToolResult): void {
    const { agent } = this.#session;
    const { id = "", detachedFrom } = this.#live.state.call(agent, key).approval ?? {};
    if (detachedFrom === undefined && this.#live.state.wait(id))
      this.#live.append(waitClosed({ id, agent, verdict: "cancelled", reason }));
  }

  /** An executor may pass any signal, so the stretch's own counts too. */
  #isOver(stretch: Stretch, signal: AbortSignal): boolean {
    return stretch.signal.aborted || !!stretch.run.ending || signal.aborted;
  }

  async #pass(call: ToolCall, stretch: Stretch, { ahead }: Place, signal: AbortSignal): Promise<Stop> {
    const isOver = () => this.#isOver(stretch, signal) || stretch.outOfTime.aborted;
    const screen = () => unlessAborted(this.#screen.check(call, stretch.run, isOver), signal, stretch.outOfTime);
    // Every call is screened at once, so that all approvals are asked together, and again if it had to wait its turn.
    // What is missing before then may be what a call ahead makes.
    let cleared = await (ahead ? screen().catch(() => undefined) : screen());
    if (!cleared || (ahead && typeof cleared === "object" && (isCleared(cleared) || cleared.error === "unavailable"))) {
      cleared = (await ahead) ? HELD : await screen();
    }
    if (this.#isOver(stretch, signal)) return this.close(call);
    if (isCleared(cleared) && this.#session.tools().get(call.name)?.tool !== cleared.hops[0]?.tool) {
      cleared = this.#screen.unavailable(call);
    }

    const live = this.#live;
    const { agent } = stretch.run;
    const { admitted } = live.state.call(agent, call.key);
    if (!isCleared(cleared)) return typeof cleared === "symbol" ? cleared : this.#unlessAdmitted(call, cleared);
    const { tool, hops } = cleared;
    confirm(live, stretch.run, call, hops);
    if (!admitted) {
      const { agents } = this.#options?.get(call) ?? {};
      const needs = agents ? { ...ONE_CALL, agents } : ONE_CALL;
      if (stretch.mustYield() || !this.#session.budget.admits(needs)) return HELD;
      live.append(callAdmitted({ agent, call: call.key }));
    }
    if (cleared.detach) return this.#detach(call, cleared, stretch.run);

    if (tool.decide) return this.#decide(call, cleared, contextOf(live, stretch.run, call, cleared));
    if (tool.answer) {
      openWait(live, agent, call, tool, { kind: "answer" });
      return PARKED;
    }

    const controller = new Aborter();
    const stop = onAbort(signal, (reason) => controller.abort(reason));
    this.#running.set(controller, true);
    try {
      await live.commit();
      if (this.#isOver(stretch, controller.signal)) return admitted ? results.INTERRUPTED : results.NOT_RUN;
      return await runTool(live, stretch.run, call, cleared, controller.signal);
    } finally {
      this.#running.delete(controller);
      stop();
    }
  }

  /** A refusal says that the call did not run, which may be false of one that was admitted before a crash. */
  #unlessAdmitted({ key }: ToolCall, refusal: results.ToolResult): results.ToolResult {
    return this.#live.state.call(this.#session.agent, key).admitted ? results.INTERRUPTED : refusal;
  }

  #decide(call: ToolCall, cleared: Cleared, context: DecisionContext): Stop {
    const { agent, callKey } = context;
    let result: results.ToolResult;
    try {
      const decision = cleared.tool.decide?.(cleared.input, context);
      if (!decision || decision instanceof Promise) throw new Error("decide() must return its decision at once.");
      if ("wait" in decision) this.#live.state.refuseCycle(agent, decision.wait.for ?? []);
      this.#live.appendAll(decision.facts ?? [], cleared.capability);
      if ("wait" in decision) {
        const { independent } = this.#options?.get(call) ?? {};
        openWait(this.#live, agent, call, cleared.tool, {
          ...decision.wait,
          kind: "network",
          id: callKey,
          independent,
        });
        return PARKED;
      }
      result = results.valueResult(decision.result, this.#live);
    } catch (error) {
      result = results.thrownResult(error);
    }
    this.#live.append(callDecided({ agent, call: call.key, result }));
    return result;
  }

  /** Puts a call up for approval and gives it its result, in one go. */
  #detach(call: ToolCall, { tool, detach }: Cleared, { agent, id: detachedFrom }: Run): results.ToolResult {
    const id = openWait(this.#live, agent, call, tool, { kind: "approval", ...detach, detachedFrom });
    const result = pendingResult(id);
    this.#live.append(callDecided({ agent, call: call.key, result }));
    return result;
  }
}
