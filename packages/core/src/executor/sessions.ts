import type { Fact } from "@datanet/effect";
import { nodeRemoved } from "../graph/facts.ts";
import type { Live } from "../network/live.ts";
import { messageSent, runCancelled } from "../run/facts.ts";
import { waitClosed } from "../wait/waits.ts";
import { AgentSession } from "./agent-session.ts";

/** The sessions that one opening of a network has loaded, by agent. */
export class Sessions {
  readonly #live: Live;
  readonly #loaded = new Map<string, AgentSession>();

  constructor(live: Live) {
    this.#live = live;
  }

  /** An agent's session. One that has no binding yet is bound by its config. */
  of(agent: string): AgentSession {
    const live = this.#live;
    const { executors } = live.options;
    let binding = live.state.binding(agent);
    if (!binding) {
      binding = { agent, executor: executors.get(live.state.configOf(agent).executor, agent).kind, session: agent };
      live.append(executors.bind(live.state, binding, []));
    }
    const known = this.#loaded.get(agent);
    if (known?.id === binding.session && known.executor.kind === binding.executor) return known;
    const session = new AgentSession(live, binding);
    this.#loaded.set(agent, session);
    return session;
  }

  /** Lets go of an agent's session, unless it has work. */
  readonly unload = (agent: string): void => {
    if (this.#live.state.work(agent)?.queue.length) return;
    this.#loaded.get(agent)?.unload();
    this.#loaded.delete(agent);
  };

  /** Passes mail and cancels to a running executor, and unloads an agent that is removed. */
  appended(fact: Fact): void {
    if (messageSent.is(fact)) {
      const { agent, ...mail } = fact.data;
      const session = this.#loaded.get(agent);
      if (session?.executor.status(session) === "running") session.executor.send(session, mail);
    } else if (runCancelled.is(fact)) this.#loaded.get(fact.data.agent)?.stretch?.cancel();
    else if (nodeRemoved.is(fact)) this.unload(fact.data.id);
  }

  /** Tells an executor of a wait that has closed. */
  stored(fact: Fact): void {
    if (!waitClosed.is(fact)) return;
    const session = this.#loaded.get(fact.data.agent);
    session?.executor.wake?.(session, fact.data.id);
  }
}
