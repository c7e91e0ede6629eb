import type { Usage } from "@datanet/core";

/** What a task has spent, such as `3 steps · 4.2k tokens · $0.0031`, or if `brief` just `4.2k $0.0031`. */
export function spend({ steps, tokens, cost }: Pick<Usage, "steps" | "tokens" | "cost">, brief = false): string {
  const [size, unit] = tokens >= 1e6 ? [1e6, "M"] : [1e3, "k"];
  const counted = tokens < 1000 ? Math.round(tokens) : (tokens / size).toFixed(1) + unit;
  const money = cost === undefined ? "" : ` · $${Math.abs(cost).toFixed(cost < 1 ? 4 : 2)}`;
  if (brief) return counted + money.replace(" ·", "");
  return `${steps} ${steps === 1 ? "step" : "steps"} · ${counted} tokens${money}`;
}
