import { Aborter, DataNetError, jsonLength } from "@datanet/effect";
import { ModelError, type ModelReply, type Price, type TokenUsage, tokensIn, totalTokensOf } from "../model/model.ts";
import type { Live } from "../network/live.ts";

import { runErrorOf, runHalted, type Usage } from "../run/facts.ts";
import { noUsage, secondsAt, stepCharged, stepReserved } from "./ledger.ts";
import { type Limits, NO_LIMIT } from "./limits.ts";

const UNITS = {
  steps: "steps",
  toolCalls: "tool calls",
  tokens: "tokens",
  cost: "US dollars",
  seconds: "seconds",
  agents: "agents",
};
type Amounts = Partial<Record<keyof typeof UNITS, number | undefined>>;

/** A model call that the budget has room for. */
export interface Reservation {
  /** Replaces the estimate with what the call used, by its reply or its error. Call it at most once. */
  charge(answer: Partial<ModelReply> | ModelError): void;
}

/** What one agent may still spend, by its own limits and those of each manager above it. */
export class Budget {
  readonly #live: Live;
  readonly #agent: string;
  #timer: Aborter | undefined;

  constructor(live: Live, agent: string) {
    this.#live = live;
    this.#agent = agent;
  }

  get #payers(): { payer: string; limits: Limits }[] {
    const payers = [this.#agent, ...this.#live.state.managersOf(this.#agent)];
    return payers.map((payer) => ({ payer, limits: this.#live.state.limitsOf(payer) }));
  }

  /** What the agent and those below it have spent on this task, up to this moment. */
  get usage(): Usage {
    return this.#spent(this.#agent);
  }

  /** When the first time limit is reached, if work goes on without a pause. */
  get deadline(): number {
    const left = this.#payers.map(({ payer, limits }) => (limits.seconds ?? Infinity) - this.#spent(payer).seconds);
    return this.#live.clock.now() + Math.ceil(Math.min(...left) * 1000);
  }

  /** Fires when the time runs out in this stretch of work. The run is halted by then, so what it cuts off must park. */
  get outOfTime(): AbortSignal {
    this.#timer ??= new Aborter();
    return this.#timer.signal;
  }

  /** Arms {@link outOfTime} for a stretch, by the limits as they are when it is due. Returns a function that stops it. */
  startTimer(): () => void {
    const { clock } = this.#live;
    const timer = new Aborter();
    this.#timer = timer;
    const check = () => {
      if (this.#live.failure) return;
      if (this.#hasTime()) stop = clock.at(Math.max(this.deadline, clock.now() + 1), check);
      else timer.abort(new DataNetError("aborted", "The time limit was reached"));
    };
    let stop = clock.at(this.deadline, check);
    return () => stop();
  }

  /** A payer's limits are unknown while its role is off, and a throw in a timer would end the process. */
  #hasTime(): boolean {
    try {
      return this.admits({ seconds: 0 });
    } catch (error) {
      this.#live.append(runHalted({ agent: this.#agent, error: runErrorOf(error) }));
      return false;
    }
  }

  /** Whether every payer has room. If not, the run of the one that has none is halted, naming the limit. */
  admits(amounts: Amounts): boolean {
    const { state, clock } = this.#live;
    for (let payer: string | undefined = this.#agent; payer !== undefined; payer = state.agent(payer)?.manager) {
      const limits = state.limitsOf(payer);
      const account = state.account(payer);
      for (const field in amounts) {
        const name = field as keyof Amounts;
        const limit = limits[name] ?? Infinity;
        const spent = (account && (name === "seconds" ? secondsAt(account, clock.now()) : account.spent[name])) ?? 0;
        if (spent < limit && spent + (amounts[name] ?? 0) <= limit) continue;
        this.#halt(payer, name, limit);
        return false;
      }
    }
    return true;
  }

  /** Counts a model call with about this many input tokens as spent, if there is room for it. */
  reserve(inputTokens: number, price: Price | undefined): Reservation | undefined {
    if (!price && this.#limitsCost(this.#agent)) {
      throw new DataNetError(
        "price-unknown",
        "A cost limit needs the model's price. Give one, or limit tokens instead.",
      );
    }
    const agent = this.#agent;
    const cost = price && costOf({ inputTokens, outputTokens: 0 }, price);
    if (!this.admits({ steps: 1, tokens: inputTokens, cost, seconds: 0 })) return undefined;
    this.#live.append(stepReserved({ agent, tokens: inputTokens, cost }));
    return {
      charge: (answer) => {
        const usage = usageOf(answer, inputTokens);
        if (!usage) return;
        const tokens = totalTokensOf(usage) - inputTokens;
        this.#live.append(stepCharged({ agent, usage, tokens, cost: price && costOf(usage, price) - (cost ?? 0) }));
      },
    };
  }

  #limitsCost(payer: string | undefined): boolean {
    const { state } = this.#live;
    return (
      payer !== undefined &&
      ((state.limitsOf(payer).cost ?? NO_LIMIT) < NO_LIMIT || this.#limitsCost(state.agent(payer)?.manager))
    );
  }

  /** A person can resume their own run with a higher limit. One that another agent asked for fails, so that it hears. */
  #halt(payer: string, name: keyof Amounts, limit: number): void {
    const { state } = this.#live;
    const agent = state.work(payer)?.queue.length ? payer : this.#agent;
    const run = state.work(agent)?.queue[0];
    const wasAsked = (run?.from ?? run?.parent) !== undefined || run?.input === undefined;
    const final = state.managersOf(payer).length > 0 && wasAsked;
    const reached = `has reached its limit of ${limit} ${UNITS[name]}.`;
    const message = final ? `"${payer}" ${reached}` : `The task ${reached} Resume it with a higher "${name}".`;
    this.#live.append(
      runHalted({ agent, error: { code: "budget-exceeded", message, limit: name }, ...(final && { final }) }),
    );
  }

  #spent(payer: string): Usage {
    const account = this.#live.state.account(payer);
    return account ? { ...account.spent, seconds: secondsAt(account, this.#live.clock.now()) } : noUsage();
  }
}

/** A request that was refused costs nothing, and one that was cut off keeps its estimate unless it reported its usage. */
function usageOf(answer: Partial<ModelReply> | ModelError, inputTokens: number): TokenUsage | undefined {
  if (answer instanceof ModelError)
    return answer.details.partial ? answer.details.partial.usage : { inputTokens: 0, outputTokens: 0 };
  const { usage, text, reasoning, calls } = answer;
  return usage ?? { inputTokens, outputTokens: tokensIn(jsonLength([text, reasoning, calls])) };
}

function costOf(usage: TokenUsage, { input, output, cachedInput = input, cacheWrite = input }: Price): number {
  const { inputTokens } = usage;
  const cachedTokens = Math.min(usage.cachedTokens ?? 0, inputTokens);
  const stored = Math.min(usage.cacheWriteTokens ?? 0, inputTokens - cachedTokens);
  const plain = inputTokens - cachedTokens - stored;
  const written = totalTokensOf(usage) - inputTokens;
  return (plain * input + cachedTokens * cachedInput + stored * cacheWrite + written * output) / 1e6;
}
