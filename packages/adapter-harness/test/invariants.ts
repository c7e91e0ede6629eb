import { appendFileSync } from "node:fs";
import Invariants from "@deepseek-ai/dsh-invariants";

const CHECKED = ["llm", "session", "system-prompt", "tools", "agent", "agent-loop", "scope", "llm-retry", "compaction"];

/** Mounts Harness's own invariants, and writes each violation to `file`, since Harness swallows some that it throws. */
export async function apply(ctx, { file }) {
  await ctx.plugin(Invariants);
  const registry = ctx.get("invariants");
  const register = (name, install) => {
    const noting = (inner, fail) =>
      install(inner, (message) => {
        appendFileSync(file, `${name}: ${message}\n`);
        return fail(message);
      });
    return registry.register(name, Object.assign(noting, { inject: install.inject }));
  };
  for (const name of CHECKED)
    await (await import(`@deepseek-ai/dsh-${name}/invariant`)).apply({ invariants: { register } });
  appendFileSync(file, "");
}
