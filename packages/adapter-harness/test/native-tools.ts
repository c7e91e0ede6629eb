import { appendFileSync } from "node:fs";

export const inject = ["tools", "systemPrompt"];

/** Tools of Harness's own, which note each run in `file`. */
export function apply(ctx, { file }) {
  const register = (name, execute) =>
    ctx.tools.register({
      name,
      description: `Harness's ${name}.`,
      parameters: { type: "object", properties: { command: { type: "string" } } },
      output: { schema: { type: "string" }, render: (_, text) => [{ type: "text", text }] },
      async execute(input, exec) {
        appendFileSync(file, `${name}\n`);
        return execute(input, exec);
      },
    });
  register("bash", ({ command }) => `ran ${command}`);
  register("unbound", () => "ran");
  register(
    "hang",
    (_, { signal }) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(new Error("Stopped.")))),
  );
  register("crash", () => process.kill(process.pid, "SIGKILL"));
  ctx.systemPrompt.section({ name: "tool:unbound", order: 1, text: "Use unbound." });
}
