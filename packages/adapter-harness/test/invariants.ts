import { appendFileSync } from "node:fs";
import { createRequire } from "node:module";

const CHECKED = ["llm", "session", "system-prompt", "tools", "agent", "agent-loop", "scope", "llm-retry", "compaction"];

/** Mounts Harness's own invariants, and writes each violation to `file`, since Harness swallows some that it throws. */
export async function apply(ctx, { file, from = import.meta.filename }) {
  // They must come from the same copy of Harness as the loop that they check.
  const load = (name) => import(createRequire(from).resolve(`@deepseek-ai/dsh-${name}`));
  await ctx.plugin((await load("invariants")).default);
  const registry = ctx.get("invariants");
  const register = (name, install) => {
    const noting = (inner, fail) =>
      install(inner, (message) => {
        appendFileSync(file, `${name}: ${message}\n`);
        return fail(message);
      });
    return registry.register(name, Object.assign(noting, { inject: install.inject }));
  };
  for (const name of CHECKED) await (await load(`${name}/invariant`)).apply({ invariants: { register } });
  appendFileSync(file, "");
}
