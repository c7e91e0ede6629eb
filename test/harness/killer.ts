/**
 * Kills DataNet's process when Harness has stored an event whose JSON matches `place`, before DataNet hears of it.
 * There the two logs differ.
 */
export const inject = ["sessions"];

export function apply(ctx, { pid, place }) {
  if (!place.startsWith("after ")) return;
  const pattern = new RegExp(place.slice("after ".length));
  let isDone = false;
  const flush = ctx.sessions.flush;
  ctx.sessions.flush = async function (session) {
    const { events } = session;
    const stored = await flush.call(this, session);
    if (isDone || !events.some((event) => pattern.test(JSON.stringify(event)))) return stored;
    isDone = true;
    process.kill(pid, "SIGKILL");
    return stored;
  };
}
