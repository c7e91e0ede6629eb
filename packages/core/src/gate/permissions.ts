import * as z from "zod";
import type { Caller, Tool } from "../tools/tool.ts";

const Rules = z
  .array(z.string().regex(/^(\*|[a-zA-Z0-9_-]+(:.*\S.*)?)$/s, 'a rule is "*", "tool" or "tool:pattern"'))
  .optional();

/** Which calls run unasked, ask a person, or never run. A rule is `*`, a tool's name, or `name:pattern`. */
export const Permissions = z.strictObject({ allow: Rules, ask: Rules, deny: Rules });
export type Permissions = z.infer<typeof Permissions>;

interface Call {
  tool: Tool;
  input: unknown;
  caller: Caller;
}

/** How closely the best of some rules fits a call: 0 for not at all, then `*`, a name, a pattern. */
function fit(rules: readonly string[] | undefined, { tool, input, caller }: Call, needs: "whole" | "part"): number {
  let best = 0;
  for (const rule of rules ?? []) {
    if (rule === "*") best = Math.max(best, 1);
    else if (rule === tool.name) best = Math.max(best, 2);
    else if (rule.startsWith(`${tool.name}:`)) {
      // A pattern that the tool cannot judge errs on the side of refusing.
      const covered = tool.match ? tool.match(rule.slice(tool.name.length + 1), input, caller) : "part";
      if (covered === "whole" || covered === needs) return 3;
    }
  }
  return best;
}

/**
 * What the rules say of a call, if anything. A denial in any layer stands. Otherwise the first layer with a rule for
 * the call decides, by its closest rule, and asks on a tie.
 */
export function ruling(layers: readonly Permissions[], call: Call): "allow" | "ask" | "deny" | undefined {
  if (layers.some(({ deny }) => fit(deny, call, "part"))) return "deny";
  for (const layer of layers) {
    const [allow, ask] = [fit(layer.allow, call, "whole"), fit(layer.ask, call, "part")];
    if (allow + ask > 0) return allow > ask ? "allow" : "ask";
  }
  return undefined;
}
