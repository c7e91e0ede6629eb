import { expect, test } from "vitest";
import { crowded, isSummary } from "./rig/compaction.ts";
import { createRig, until } from "./rig/rig.ts";

test.each([false, true])(
  "messages sent during a summary follow it in full and in order (restart: %s)",
  async (restart) => {
    const summary = Promise.withResolvers();
    const rig = createRig(crowded(() => summary.promise));
    let running = (await rig.start()).run("Go.");
    await until(() => rig.requests.some(isSummary));

    const sent = ["one", "two", "three"].map((word) => word.repeat(40));
    const other = await rig.open();
    for (const text of sent) await other.send(text);
    if (restart) running = rig.kill().then(() => other.resume());
    if (restart) await until(() => rig.requests.filter(isSummary).length === 2);
    summary.resolve("A summary.");

    expect(await running).toMatchObject({ status: "completed" });
    const next = rig.requests[rig.requests.findLastIndex(isSummary) + 1];
    const users = next.messages.filter(({ role }) => role === "user").map(({ text }) => text);
    expect(users).toEqual([expect.stringContaining("A summary."), ...sent]);
  },
);
