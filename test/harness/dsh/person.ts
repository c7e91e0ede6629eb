/** Answers Harness's approval prompt as a person would: yes to what mentions `allows`, and no to the rest. */
export function apply(ctx, { allows }) {
  ctx.on("approval/request", async ({ reason }) => (reason.includes(allows) ? "allowed-once" : "rejected"));
}
