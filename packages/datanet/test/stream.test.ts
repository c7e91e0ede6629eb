import { createAgent, memoryStore } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";

/** A scripted model that says its reply in this many pieces, all at once. */
async function talker(pieces) {
  const words = Array.from({ length: pieces }, (_, index) => `${index} `);
  async function generate(_, { onDelta }) {
    for (const text of words) onDelta({ type: "text", text });
    return { text: words.join(""), calls: [] };
  }
  const agent = await createAgent({ store: memoryStore(), model: { id: "scripted", generate } });
  onTestFinished(() => agent.close());
  return { agent, words };
}

test("a reader who is far behind gets all of the text, in fewer pieces", async () => {
  const { agent, words } = await talker(50_000);
  const texts = (await Array.fromAsync(agent.stream("Go"))).filter(({ type }) => type === "text");
  expect(texts.map(({ text }) => text).join("")).toBe(words.join(""));
  expect(texts.length).toBeLessThan(10_100);
});

test("events that are asked for at once each come once, and the stream then ends", async () => {
  const { agent, words } = await talker(5);
  const stream = agent.stream("Go");
  const given = await Promise.all(Array.from({ length: 100 }, () => stream.next()));
  const events = given.filter(({ done }) => !done).map(({ value }) => value);
  expect(events.filter(({ type }) => type === "text").map(({ text }) => text)).toEqual(words);
  expect([events.at(-1).type, given.at(-1).done]).toEqual(["result", true]);
});

test("two subscriptions of one function end apart", async () => {
  const { agent, words } = await talker(5);
  const heard = vi.fn();
  const stop = agent.subscribe(heard);
  agent.subscribe(heard);
  stop();
  await agent.run("Go");
  expect(heard.mock.calls.filter(([{ type }]) => type === "text")).toHaveLength(words.length);
});
