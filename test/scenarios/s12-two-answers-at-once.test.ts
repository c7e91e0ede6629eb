// S12. Two answers at once.
import { expect, test } from "vitest";
import { calls, createRig } from "./rig/rig.ts";

test.each(["approve", "deny"])("of two processes that approve and %s at once, one decides", async (other) => {
  const script = ({ messages }) => (messages.at(-1).role === "user" ? calls("pay") : "Done.");
  const rig = createRig({ script, tools: { pay: { approval: true } } });
  const clients = await Promise.all([rig.start(), rig.start()]);
  const expected = [];

  for (let round = 0; round < 100; round++) {
    const [first, second] = clients.reverse();
    const [{ id }] = (await first.run("Pay.")).approvals;
    const before = rig.runs().length;
    const [approving, opposing] = await Promise.allSettled([first.approve(id), second[other](id)]);
    const verdict = approving.status === "fulfilled" || other === "approve" ? "approved" : "denied";
    expect([approving.reason, opposing.reason].filter(Boolean)).toMatchObject([
      { code: "already-decided", message: expect.stringContaining(verdict) },
    ]);
    expected.push({ data: { id, verdict } });

    const ended = await Promise.all([first.resume(), second.resume()]);
    expect(ended).toMatchObject([{ status: "completed" }, { status: "completed" }]);
    expect(rig.runs().length - before).toBe(verdict === "approved" ? 1 : 0);
  }
  expect(await rig.facts("wait/closed")).toMatchObject(expected);
  expect(rig.requests).toHaveLength(200);
});
