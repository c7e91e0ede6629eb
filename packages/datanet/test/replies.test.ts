import { expect, test } from "vitest";
import { results, setUp, tool } from "./fixture.ts";

const circular = {};
circular.self = circular;
const modelOf = (...replies) => ({ id: "odd", generate: async () => replies.shift() });

test.each([
  ["nothing", undefined],
  ["a bare string", "Hello."],
  ["text that is a number", { text: 5 }],
  ["calls that are no list", { calls: {} }],
  ["a call with no name", { calls: [{ input: {} }] }],
  ["arguments that are not JSON", { calls: [{ name: "look", input: circular }] }],
  [
    "arguments that nest without end",
    { calls: [{ name: "look", input: JSON.parse(`${"[".repeat(3000)}${"]".repeat(3000)}`) }] },
  ],
])("a model that returns %s fails the run by name, and leaves it fit to resume", async (_, reply) => {
  const { agent } = await setUp([], { model: modelOf(reply, { text: "Hello." }) });
  expect(await agent.run("Hi.")).toMatchObject({ error: { message: expect.stringContaining("odd gave a malformed") } });
  expect(await agent.resume()).toMatchObject({ status: "completed" });
  expect(await agent.messages()).toHaveLength(2);
});

test("an empty reply is tried again, a bounded number of times, and never stored", async () => {
  const { agent, clock, requests } = await setUp(() => " ", { recipe: { modelAttempts: 3 } });
  const timer = setInterval(() => clock.advance(1000), 1);
  const result = await agent.run("Hi.").finally(() => clearInterval(timer));
  expect(result).toMatchObject({ status: "failed", error: { code: "incomplete" } });
  expect([requests.length, (await agent.messages()).length]).toEqual([3, 1]);
});

test("calls that share a provider's id each get their own result, and a nonsense count is estimated", async () => {
  const calls = [1, 2].map((n) => ({ id: "same", name: "look", input: { n } }));
  const model = modelOf({ calls, usage: { inputTokens: Number.NaN, outputTokens: -1 } }, { text: "Done." });
  const { agent } = await setUp([], { model, tools: [tool("look", { run: ({ n }) => n })] });
  expect((await agent.run("Go.")).usage.tokens).toBeGreaterThan(0);
  expect(results(await agent.messages())).toMatchObject([{ text: "1" }, { text: "2" }]);
});
