import { expect, onTestFinished, test, vi } from "vitest";
import { scriptedEndpoint } from "../../src/testing/scripted-endpoint.ts";
import { clientOf, errorOf, generate } from "./loopback.ts";

async function start(script) {
  const endpoint = await scriptedEndpoint(script);
  onTestFinished(endpoint.close);
  return { ...endpoint, client: clientOf(endpoint.baseUrl, { apiKey: "key" }) };
}

test("streams the script's reply in small chunks, and records the request", async () => {
  const text = "A line,\nand 🙂🙂🙂🙂🙂🙂 on another one.";
  const calls = [{ name: "read", input: { n: 1 } }];
  const { client, requests } = await start(async ({ messages }) => ({ text, calls, reasoning: messages[0].content }));
  const onDelta = vi.fn();
  const reply = await generate(client, { onDelta });
  expect(reply).toMatchObject({
    text,
    calls,
    reasoning: "Hi",
    usage: { inputTokens: Math.ceil(requests[0].raw.length / 4) },
  });
  expect(onDelta.mock.calls.length).toBeGreaterThan(3);
  expect(requests).toMatchObject([{ body: { model: "m" }, headers: { authorization: "Bearer key" } }]);
});

test("reports the script's usage", async () => {
  const usage = { inputTokens: 9, outputTokens: 2, cachedTokens: 4, totalTokens: 20 };
  expect((await generate((await start(() => ({ usage }))).client)).usage).toEqual(usage);
});

test("sends the script's error", async () => {
  const { client } = await start(() => ({ status: 429, body: { error: "later" }, headers: { "retry-after": "1" } }));
  expect(await errorOf(generate(client))).toMatchObject({ code: "rate-limit", details: { retryAfterMs: 1000 } });
});

test("passes on what the script throws", async () => {
  const { client } = await start(() => Promise.reject(new Error("out of lines")));
  expect(await errorOf(generate(client))).toMatchObject({
    code: "bad-request",
    message: expect.stringContaining("out of lines"),
  });
});

test("closes in the middle of a slow reply", async () => {
  const { client, close } = await start(() => ({ text: "slow", delayMs: 600_000 }));
  expect((await errorOf(generate(client, { onDelta: close }))).code).toBe("unreachable");
});

const asks = { role: "assistant", tool_calls: [{ id: "a" }, { id: "b" }] };
const result = (tool_call_id) => ({ role: "tool", tool_call_id });
test.each([
  ["one result for each call", [asks, result("b"), result("a"), { role: "user" }], 200],
  ["a missing result", [asks, result("a")], 400],
  ["a doubled result", [asks, result("a"), result("b"), result("b")], 400],
  ["a late result", [asks, result("a"), { role: "user" }, result("b")], 400],
  ["a result without a call", [result("a")], 400],
])("answers a history with %s", async (_, messages, status) => {
  const { baseUrl } = await start(() => ({ text: "ok" }));
  const response = await fetch(`${baseUrl}/chat/completions`, { method: "POST", body: JSON.stringify({ messages }) });
  expect(response.status).toBe(status);
});
