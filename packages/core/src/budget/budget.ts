import { DataNetError } from "@datanet/effect";
import type { Price, TokenUsage } from "../model/model.ts";
import type { Live } from "../network/live.ts";
import { runHalted } from "../run/facts.ts";
import { stepCharged, stepReserved, uncounted } from "./ledger.ts";
import { type Limits, override, withDefaults } from "./limits.ts";

const UNITS = { steps: "steps", toolCalls: "tool calls", tokens: "tokens", cost: "US dollars", seconds: "seconds" };
type Amounts = Partial<Record<keyof typeof UNITS, number | undefined>>;

/** A model call that the budget has room for. */
export interface Reservation {
  /** Replaces the estimate with what was used. Call it at most once. */
  charge(usage: TokenUsage): void;
}

/** An agent's own limits now: its run's over its config's. */
export function limitsOf(live: Live, agent: string): Limits {
  const limits = override(live.configOf(agent).limits, live.state.work(agent)?.latest?.limits);
  return live.state.managersOf(agent).length === 0 ? withDefaults(limits) : limits;
}

/** What one agent may still spend, by its own limits and those of each manager above it. */
export class Budget {
  readonly #live: Live;
  readonly #agent: string;

  constructor(live: Live, agent: string) {
    this.#live = live;
    this.#agent = agent;
  }

  get #payers(): { payer: string; limits: Limits }[] {
    const payers = [this.#agent, ...this.#live.state.managersOf(this.#agent)];
    return payers.map((payer) => ({ payer, limits: limitsOf(this.#live, payer) }));
  }

  /** When the first time limit is reached, if work goes on without a pause. */
  get deadline(): number {
    const left = this.#payers.map(({ payer, limits }) => (limits.seconds ?? Infinity) - this.#spent(payer, "seconds"));
    return this.#live.clock.now() + Math.ceil(Math.min(...left) * 1000);
  }

  /** Whether every payer has room. If not, the run of the one that has none is halted, naming the limit. */
  admits(amounts: Amounts): boolean {
    for (const { payer, limits } of this.#payers) {
      for (const field in amounts) {
        const name = field as keyof Amounts;
        const [limit, spent] = [limits[name] ?? Infinity, this.#spent(payer, name)];
        if (spent < limit && spent + (amounts[name] ?? 0) <= limit) continue;
        const message = `The task has reached its limit of ${limit} ${UNITS[name]}. Resume it with a higher "${name}".`;
        this.#live.append(runHalted({ agent: payer, error: { code: "budget-exceeded", message, limit: name } }));
        return false;
      }
    }
    return true;
  }

  /** Counts a model call with about this many input tokens as spent, if there is room for it. */
  reserve(inputTokens: number, price: Price | undefined): Reservation | undefined {
    if (!price && this.#payers.some(({ limits }) => limits.cost !== undefined)) {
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
      charge: (usage) => {
        const more = { tokens: totalOf(usage) - inputTokens, cost: price && costOf(usage, price) - (cost ?? 0) };
        this.#live.append(stepCharged({ agent, usage, ...more }));
      },
    };
  }

  #spent(payer: string, name: keyof Amounts): number {
    const account = this.#live.state.account(payer);
    if (!account) return 0;
    return (account.spent[name] ?? 0) + (name === "seconds" ? uncounted(account, this.#live.clock.now()) : 0);
  }
}

const totalOf = (usage: TokenUsage) => usage.totalTokens ?? usage.inputTokens + usage.outputTokens;

function costOf(usage: TokenUsage, { input, output, cachedInput = input }: Price): number {
  const { inputTokens, cachedTokens = 0 } = usage;
  const written = totalOf(usage) - inputTokens;
  return ((inputTokens - cachedTokens) * input + cachedTokens * cachedInput + written * output) / 1e6;
}
