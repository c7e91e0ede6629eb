import {
  DataNetError,
  type ExecutionRequest,
  type ExecutionResult,
  joinTurn,
  type Mail,
  type Model,
  type RunningTurn,
  type Session,
} from "@datanet/core";
import type { NativeTool } from "@datanet/core/internal";
import { type ForSession, forSession, type HostApi, type Route } from "../bridge/protocol.ts";
import { turnBegun } from "./facts.ts";
import { Mirror } from "./mirror.ts";
import { Responder } from "./responder.ts";

/** What a conversation needs of its executor. */
export interface Bridge {
  host(): Promise<HostApi>;
  /** Who answers for each Harness session that is open. */
  responders: Map<string, Responder>;
  /** The id for a session that Harness does not have yet. */
  newId(session: Session): string;
  modelOf(session: Session): { route?: Route; model?: Model };
}

/**
 * One session's turns. Harness's agent is open only for a stretch of work: a parked turn holds nothing, so going on
 * after a wait, after a crash and in another process are one path.
 */
export class Conversation {
  readonly inbox = new Map<string, Mail>();
  readonly #session: Session;
  readonly #bridge: Bridge;
  readonly #mirror: Mirror;
  #running: (RunningTurn & { stop: AbortController }) | undefined;

  constructor(session: Session, bridge: Bridge) {
    this.#session = session;
    this.#bridge = bridge;
    this.#mirror = new Mirror(session);
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  run(request: ExecutionRequest): Promise<ExecutionResult> {
    if (this.#running) return joinTurn(this.#running, request);
    const { id, input, signal } = request;
    this.inbox.clear();
    for (const mail of input) this.inbox.set(mail.id, mail);
    const stop = new AbortController();
    const result = this.#turn(id, AbortSignal.any([signal, stop.signal])).finally(() => {
      this.#running = undefined;
    });
    this.#running = { id, result, stop };
    return result;
  }

  async cancel(): Promise<void> {
    this.#running?.stop.abort(new DataNetError("aborted", "The run was cancelled"));
    await Promise.allSettled([this.#running?.result]);
    await this.#mirror.attached;
    this.#mirror.end({ status: "cancelled" });
  }

  async #turn(turn: string, signal: AbortSignal): Promise<ExecutionResult> {
    const [session, mirror, bridge] = [this.#session, this.#mirror, this.#bridge];
    await mirror.attached;
    if (signal.aborted || mirror.results.has(turn)) return mirror.results.get(turn) ?? { status: "cancelled" };
    if (mirror.reply && !mirror.native) {
      const advice = "Harness cannot go on with it. Bind the agent to a new session.";
      throw new DataNetError("foreign-session", `Another executor began the session "${session.id}", and ${advice}`);
    }
    const { route, model } = bridge.modelOf(session);
    if (model?.fallback && !mirror.native)
      session.warn(`Harness does not turn to fallbacks, so ${model.fallback.id} will not stand in for ${model.id}.`);
    const { session: id, seq } = mirror.native ?? { session: bridge.newId(session), seq: 0 };
    const host = forSession(await bridge.host(), id);
    const { update, tools } = await host.open({ seq, route });
    const responder = new Responder({ id, session, mirror, inbox: this.inbox, model, signal });
    bridge.responders.set(id, responder);
    try {
      // This may bring a reply that a crash kept from us. If its turn has been cancelled since, its calls must not run.
      await responder.record(update);
      if (mirror.turn !== turn) {
        mirror.end({ status: "cancelled" });
        session.log.append(turnBegun({ id: turn }));
      }
      await session.log.commit();
      session.equip(tools.map((tool) => ({ ...tool, run: runnerOn(host) })));
      const result = await this.#drive(host, signal);
      if (result.status !== "waiting") mirror.end(result);
      return result;
    } finally {
      await responder.finish();
      await host.close().catch((error) => session.warn(`Harness could not close "${id}": ${error.message}`));
      if (bridge.responders.get(id) === responder) bridge.responders.delete(id);
    }
  }

  async #drive(host: ForSession<HostApi>, signal: AbortSignal): Promise<ExecutionResult> {
    const stop = AbortSignal.any([signal, this.#session.budget.outOfTime]);
    const cancel = () => void host.cancel().catch(() => {});
    stop.addEventListener("abort", cancel);
    const outcome = stop.aborted
      ? undefined
      : await host.run(this.#session.extensions()).finally(() => stop.removeEventListener("abort", cancel));
    if (signal.aborted) return { status: "cancelled" };
    if (outcome?.status === "completed") return { status: "completed", text: this.#mirror.reply?.text ?? "" };
    if (!outcome || stop.aborted) return { status: "waiting" };
    return outcome.status === "failed" ? outcome : { status: outcome.status };
  }
}

const runnerOn =
  (host: ForSession<HostApi>): NativeTool["run"] =>
  async (_, { callKey, signal }) => {
    const key = callKey.slice(callKey.lastIndexOf(":") + 1);
    const abort = () => void host.abort(key).catch(() => {});
    signal.throwIfAborted();
    signal.addEventListener("abort", abort);
    const { text, error } = await host.execute(key).finally(() => signal.removeEventListener("abort", abort));
    // The gate puts the same word in front.
    if (error) throw new Error(text.replace(/^Error: /, ""));
    return text;
  };
