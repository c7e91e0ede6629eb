import type { Usage } from "@datanet/server";
import { amount, dollars, hitRate } from "./format.ts";

/** Numbers, each under its name. */
export const Figures = ({ of }: { of: Record<string, string> }) => (
  <dl className="figures">
    {Object.entries(of).map(([name, value]) => (
      <div key={name}>
        <dt>{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);

/** What a task or an agent has spent. */
export const Spent = ({ usage }: { usage: Usage }) => (
  <Figures
    of={{ Steps: amount(usage.steps), Tokens: amount(usage.tokens), Cached: hitRate(usage), Cost: dollars(usage.cost) }}
  />
);
