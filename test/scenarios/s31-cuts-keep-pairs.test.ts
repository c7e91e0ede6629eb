// S31. Cuts keep pairs together.
import { historyCompacted, rebuildRequest } from "@datanet/executor-minimal";
import { sqliteStore } from "datanet";
import { expect, test } from "vitest";
import { isSummary } from "./rig/compaction.ts";
import { calls, createRig, results } from "./rig/rig.ts";

function history(options?) {
  const replies = [calls("look"), calls("look", "look", "look"), calls("look"), calls("look", "pay")];
  return createRig({
    tools: { look: { run: () => "x".repeat(300) }, pay: { approval: true } },
    script: (request) => (isSummary(request) ? "A summary." : (replies.shift() ?? "Done.")),
    ...options,
  });
}

/** Writes compactions straight into the session's log, as a component that picks its own cuts would. */
async function cutAt(rig, cuts) {
  const store = sqliteStore(rig.path);
  const ownership = await store.own("scenario", () => {});
  const facts = cuts.map((cut, index) => ({
    ...historyCompacted({ summary: "A summary.", cut }),
    ...{ position: ownership.position + index + 1, log: "main", time: 0, namespace: "", key: "", settles: false },
  }));
  await ownership.commit(() => ({ facts, applied: [], summary: { status: "waiting", detail: {} }, release: true }));
  await store.close();
}

async function expectRebuilt(rig) {
  const log = (await rig.facts()).filter(({ log }) => log === "main");
  const rebuilt = (await rig.facts("model/requested")).map(({ position }) => rebuildRequest(log, position).request);
  expect(rebuilt).toEqual(rig.requests.map(({ model, ...request }) => request));
}

test.each([...Array(13).keys()])("a cut at message %i, and then another, spare the approved call", async (cut) => {
  const rig = history();
  const agent = await rig.open();
  await agent.approve((await agent.run("Go.")).approvals[0].id);
  await cutAt(rig, [cut, 2]);

  expect(await (await (cut === 11 ? rig.start() : rig.open())).resume()).toMatchObject({ status: "completed" });
  const { messages } = rig.requests.at(-1);
  expect(messages[0].text).toContain("A summary.");
  expect(results(messages).at(-1).text).toBe("pay ran");
  expect(rig.runs("pay")).toHaveLength(1);
  await expectRebuilt(rig);
});

test.each([100, 200, 300, 400, 500, 600])(
  "a context of %i tokens is compacted between pairs",
  async (contextWindow) => {
    const rig = history({ traits: { contextWindow } });
    const agent = await rig.open();
    await agent.approve((await agent.run("Go.")).approvals[0].id);
    expect(await (await rig.open()).resume()).toMatchObject({ status: "completed" });
    expect(await rig.facts("history/compacted")).not.toEqual([]);
    expect(rig.runs("pay")).toHaveLength(1);
    await expectRebuilt(rig);
  },
);
