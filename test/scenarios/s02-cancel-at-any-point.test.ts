// S2. Cancel at any point of a turn.
import { expect, test } from "vitest";
import { calls, createRig, never, results, until, untilAborted } from "./rig/rig.ts";

const CHUNKS = [
  { type: "reasoning", text: "Three " },
  { type: "reasoning", text: "lookups." },
  { type: "text", text: "Looking " },
  { type: "text", text: "now." },
];
const reply = {
  ...calls("quick", "slow", "slow"),
  reasoning: "Three lookups.",
  replay: "signed",
  text: "Looking now.",
};
const tools = { quick: { effect: "read" }, slow: { effect: "read", run: untilAborted } };

/** The request that follows a cancel, with a restart in between or without one. */
async function nextRequest(generate, isTime, restart) {
  const rig = createRig({ tools, script: (request, io) => (request.messages.length > 1 ? "Done." : generate(io)) });
  let agent = await (restart ? rig.start() : rig.open());
  const running = agent.run("Look.");
  await until(() => isTime(rig));
  await agent.cancel();
  expect(await running).toMatchObject({ status: "cancelled" });
  if (restart) agent = await rig.kill().then(rig.open);
  expect(await agent.run("Go on.")).toMatchObject({ status: "completed" });
  return { request: rig.requests.at(-1), started: rig.runs().map(({ name }) => name) };
}

test.each([0, 1, 2, 3, 4])("a reply cancelled after %i chunks leaves nothing behind", async (count) => {
  const generate = ({ onDelta }) => {
    for (const chunk of CHUNKS.slice(0, count)) onDelta(chunk);
    return never();
  };
  const isTime = (rig) => rig.requests.length === 1;
  const live = await nextRequest(generate, isTime, false);
  expect(live.request.messages.map(({ text }) => text)).toEqual(["Look.", "Go on."]);
  expect(live.started).toEqual([]);
  expect(await nextRequest(generate, isTime, true)).toEqual(live);
});

test("a finished call keeps its result, and those still running are cancelled", async () => {
  const isTime = async (rig) => rig.runs().length === 3 && (await rig.facts("call/settled")).length === 1;
  const live = await nextRequest(() => reply, isTime, false);
  expect(results(live.request.messages)).toMatchObject([
    { text: "quick ran" },
    { error: "cancelled" },
    { error: "cancelled" },
  ]);
  expect(live.started).toEqual(["quick", "slow", "slow"]);
  expect(await nextRequest(() => reply, isTime, true)).toEqual(live);
});
