import { messageOf, type Network, type RunResult } from "@datanet/core";
import type { Agent, PreStepDecision } from "@deepseek-ai/dsh-agent";
import type { UserMessage } from "@deepseek-ai/dsh-llm";
import type {} from "@deepseek-ai/dsh-user-approval";
import { loopStopped } from "../host/drive.ts";
import { isWake, textOf, wakeMessage } from "../host/messages.ts";
import { Hold } from "./hold.ts";

/** What a root needs of its network. */
export interface Link {
  network: Promise<Network>;
  originals: Map<string, UserMessage>;
  isDriving(): boolean;
  close(): Promise<void>;
}

/** One of Harness's own agents as the root of a network: what would start a turn of its own starts a task instead. */
export class Root {
  readonly #agent: Agent;
  readonly #link: Link;
  readonly #hold: Hold;
  readonly #watched = new WeakSet<AbortSignal>();
  #tasks = 0;
  #queue: Promise<void> = Promise.resolve();
  #errand: ((signal: AbortSignal) => Promise<void>) | undefined;
  #wasStopped = false;

  constructor(agent: Agent, link: Link) {
    [this.#agent, this.#link] = [agent, link];
    this.#hold = new Hold(agent, (signal) => this.#watch(signal));
    const { ctx } = agent;
    ctx.tools.guard(() => (link.isDriving() ? undefined : "DataNet is not running this agent, so no tool may run."));
    ctx.on("agent/pre-step", (step, next) => this.#step(step.messages, step.signal, next), { prepend: true });
    ctx.on("agent/inbox/inserted", ({ message }) => {
      if (isWake(message) || isFromUser(message)) this.#hold.release();
    });
    ctx.on("agent/status", ({ status }) => {
      if (status !== "idle" || this.#tasks === 0) return;
      this.#hold.take();
      // A turn that was rejected leaves the rest of the inbox asleep.
      const left = [...agent.inbox.nextTurn, ...agent.inbox.nextStep];
      if (left.some((message) => isWake(message) || isFromUser(message))) agent.steer(wakeMessage());
    });
  }

  /** A cancel from Harness's side reaches the whole team. */
  #watch(signal: AbortSignal): void {
    if (this.#watched.has(signal)) return;
    this.#watched.add(signal);
    signal.addEventListener("abort", () => {
      const kind = signal.reason?.kind;
      if (kind === "hook") return;
      this.#wasStopped = true;
      const stopping = kind === "disposed" ? this.#link.close() : this.#link.network.then((its) => its.cancel());
      stopping.catch(() => {});
    });
  }

  async #step(claimed: UserMessage[], signal: AbortSignal, next: () => Promise<PreStepDecision>) {
    this.#watch(signal);
    if (this.#link.isDriving()) return next();
    const messages = claimed.filter((each) => !isWake(each));
    // A plugin's message is a task only if it is what woke an idle agent. Other notes wait for the root's next step.
    const waker = this.#tasks === 0 && !messages.some(isFromUser) ? messages.at(-1) : undefined;
    for (const message of messages) {
      if (isFromUser(message) || message === waker) this.#enqueue(message);
      else this.#agent.inject(message);
    }
    const errand = this.#errand;
    this.#errand = undefined;
    await errand?.(signal);
    return { kind: "reject" as const };
  }

  #enqueue(message: UserMessage): void {
    this.#tasks++;
    this.#queue = this.#queue.then(async () => {
      this.#wasStopped = false;
      const problem = await this.#work(message).catch(messageOf);
      // Harness shows an error, and its headless runner fails, by how the last turn ended.
      if (problem && !this.#wasStopped) await this.#inTurn(() => Promise.reject(new Error(problem))).catch(() => {});
      if (--this.#tasks === 0) this.#hold.release();
    });
  }

  /** Works on one task to its end. Says what went wrong, if anything did. */
  async #work(message: UserMessage): Promise<string | undefined> {
    const network = await this.#link.network;
    const mail = `run:${message.id}`;
    this.#link.originals.set(mail, message);
    let result = await network.run(textOf(message.content), { key: message.id });
    while (result.status === "waiting" && (await this.#decide(network, result))) result = await network.resume();
    if (result.status !== "waiting") this.#link.originals.delete(mail);
    if (result.status === "failed") return `${result.error?.message} (${result.error?.code})`;
    if (result.status !== "waiting") return undefined;
    const calls = [...result.approvals, ...result.questions].map(({ id, agent, tool }) => `${id} (${agent}: ${tool})`);
    return `The network "${network.id}" waits for a person, and Harness has nobody to ask: ${calls.join(", ")}.`;
  }

  /** Puts the approvals of the whole team to Harness's own prompt. Says whether any was decided. */
  async #decide(network: Network, { approvals }: RunResult): Promise<boolean> {
    const service = this.#agent.ctx.get("approval");
    let decided = false;
    if (!service || approvals.length === 0) return false;
    await this.#inTurn(async (signal) => {
      for (const { id, agent, tool, input, preview } of approvals) {
        const reason = `"${agent}" asks to call ${tool} with ${JSON.stringify(input)}\n${preview ?? ""}`.trim();
        const outcome = await service.request({ agent: this.#agent, toolName: tool, reason, signal });
        if (outcome !== "allowed-once" && outcome !== "rejected") return;
        await network[outcome === "rejected" ? "deny" : "approve"](id, { by: "harness" });
        decided = true;
      }
    });
    return decided;
  }

  /** Runs an errand inside a turn that has no step. */
  async #inTurn(errand: (signal: AbortSignal) => Promise<void>): Promise<void> {
    while (this.#agent.status === "running") await loopStopped(this.#agent);
    this.#errand = errand;
    const stopped = loopStopped(this.#agent);
    this.#agent.steer(wakeMessage());
    await stopped;
  }
}

const isFromUser = ({ source }: UserMessage) => source.kind === "user";
