export const inject = ["tools"];

/** A policy in Harness's own terms, as a capability's `component-extension`. */
export function apply(ctx, { forbidden }) {
  ctx.tools.guard(({ name }) => (name === forbidden ? "The extension forbids it." : undefined));
  ctx.on("agent/turn-stopping", ({ agent }) => {
    const note = {
      id: "note",
      role: "user",
      content: [{ type: "text", text: "Dropped." }],
      source: { kind: "plugin", plugin: "notes" },
    };
    agent.inject(note);
    agent.inbox.clear();
  });
}
