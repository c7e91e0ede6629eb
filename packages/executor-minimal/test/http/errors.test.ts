import { describe, expect, test } from "vitest";
import { chunk, clientOf, errorOf, generate, OK, replyTo, serve, sse } from "./loopback.ts";

const refused = (status, body, options = {}) => errorOf(replyTo(body, { status, ...options }));
const saying = (message, fields = {}) => ({ error: { message, ...fields } });

describe("the endpoint's words", () => {
  test.each([
    [saying("no good", { code: 400 })],
    [{ error: "no good" }],
    [{ message: "no good" }],
    [{ detail: "no good" }],
    [[saying("no good", { code: "bad" })]],
    [saying("no", { metadata: { raw: "good" } })],
    [sse(saying("no good"))],
    ["no\n\u0007good"],
  ])("are found in %j", async (body) => {
    const error = await refused(400, body, { headers: { "content-type": "application/octet-stream" } });
    expect(error.message).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1 refused the request \(HTTP 400: no good\)\.$/);
  });

  test("are shown as JSON when they are a structure", async () => {
    expect((await refused(422, { detail: [{ msg: "extra field" }] })).message).toContain('[{"msg":"extra field"}]');
  });

  test("are cut short, even when they never end", async () => {
    const { baseUrl } = await serve((response) => response.writeHead(500).write("bad ".repeat(50_000)));
    const error = await errorOf(generate(clientOf(baseUrl)));
    expect(error.code).toBe("server");
    expect(error.message.length).toBeLessThan(500);
  });
});

describe("an error inside a 200", () => {
  const limited = saying("slow down", { code: 429 });
  test.each([
    ["the JSON body", limited],
    ["a list", [limited]],
    ["a chunk after the finish reason", sse(chunk({ content: "a" }, "stop"), limited, "[DONE]")],
    ["a choice", sse({ choices: [{ ...limited, finish_reason: "error" }] }, "[DONE]")],
    ["an error event", `event: error\n${sse({ message: "slow down", status_code: 429 })}`],
    ["an error line", `error: ${JSON.stringify(limited.error)}\n\n`],
  ])("is found in %s, and classed by its own code", async (_, body) => {
    expect(await refused(200, body)).toMatchObject({
      code: "rate-limit",
      message: expect.stringContaining("slow down"),
    });
  });

  test("without a code is the server's fault", async () => {
    expect(await refused(200, sse(saying("oops")))).toMatchObject({ code: "server", details: { retryable: true } });
  });

  test("is not seen in a null field or in the model's text", async () => {
    expect((await replyTo(sse({ ...chunk({ content: "\nerror: \u2028error: " }), error: null }) + OK)).text).toContain(
      "ok",
    );
  });
});

test.each([
  [401, saying("who?"), "auth", false],
  [400, saying("API key not valid. Please pass a valid API key."), "auth", false],
  [402, saying("Insufficient balance"), "quota", false],
  [429, saying("Pay up", { code: "insufficient_quota" }), "quota", false],
  [429, saying("You exceeded your current quota", { status: "RESOURCE_EXHAUSTED" }), "rate-limit", true],
  [429, saying("The prompt is too long for this minute"), "rate-limit", true],
  [
    413,
    saying("Request too large: Limit 6000, Used 5000, Requested 2000", { code: "rate_limit_exceeded" }),
    "rate-limit",
    true,
  ],
  [413, saying("Request too large: Limit 6000, Requested 9000", { code: "rate_limit_exceeded" }), "rate-limit", false],
  [413, "<html>Too large</html>", "context-overflow", false],
  [400, saying("Invalid 'tools[0].function.name': string too long"), "bad-request", false],
  [400, saying("The call did not match", { code: "tool_use_failed" }), "bad-request", true],
  [408, "", "server", true],
  [502, "<html>Bad gateway</html>", "server", true],
  [503, saying("Loading model"), "server", true],
  [500, saying("tools param requires --jinja flag"), "server", false],
])("%i with %j is %s, retryable: %s", async (status, body, code, retryable) => {
  expect(await refused(status, body)).toMatchObject({ name: "ModelError", code, details: { retryable } });
});

test.each([
  [saying("Too much", { code: "context_length_exceeded" }), undefined],
  [saying("Too much", { type: "exceed_context_size_error", n_ctx: 2048 }), 2048],
  [saying("This model's maximum context length is 8,192 tokens. You asked for 9000."), 8192],
  [saying("Input length (9000) exceeds model's maximum context length (8192)."), 8192],
  [saying("Input length 9000 exceeds the maximum allowed input length of 8192 tokens"), 8192],
  [saying("The input (9000 tokens) is longer than the model's context length (8192 tokens)."), 8192],
  [saying("prompt is too long: 9000 tokens > 8192 maximum"), 8192],
  [saying("The input token count (9000) exceeds the maximum number of tokens allowed (8192)."), 8192],
  [{ message: "Prompt contains 9000 tokens, too large for model with 8192 maximum context length" }, 8192],
  [saying("Your messages are too long"), undefined],
])("%j is an overflow of a context of %s", async (body, contextWindow) => {
  const { code, details } = await refused(400, body);
  expect({ code, ...details }).toEqual({ code: "context-overflow", retryable: false, contextWindow });
});

describe("the wait before a retry", () => {
  test.each([
    [{}, undefined],
    [{ "retry-after": "soon" }, undefined],
    [{ "retry-after": "2" }, 2000],
    [{ "retry-after": "2", "retry-after-ms": "1500" }, 1500],
    [{ "retry-after": "1", "retry-after-ms": "0" }, 1000],
    [{ "retry-after": "0" }, 250],
    [{ "retry-after": "86400" }, 300_000],
  ])("for %j is %s", async (headers, wait) => {
    expect((await refused(429, "", { headers })).details.retryAfterMs).toBe(wait);
  });

  test("may be a date", async () => {
    const headers = { "retry-after": new Date(Date.now() + 60_000).toUTCString() };
    expect((await refused(503, "", { headers })).details.retryAfterMs / 10_000).toBeCloseTo(6, 0);
  });

  test("may be in the body", async () => {
    const body = [saying("Later", { details: [{ retryDelay: "7.5s" }] })];
    expect((await refused(429, body)).details.retryAfterMs).toBe(7500);
  });

  test("makes spent credit worth a retry", async () => {
    const error = await refused(402, "", { headers: { "retry-after": "3" } });
    expect(error).toMatchObject({ code: "quota", details: { retryable: true, retryAfterMs: 3000 } });
  });
});

describe("a message gives the fix", () => {
  test.each([
    [404, saying("The model `m` does not exist", { code: "model_not_found" })],
    [404, saying('model "m" not found, try pulling it first')],
    [400, { message: "Invalid model: m" }],
  ])("for an unknown model (%i, %j)", async (status, body) => {
    expect((await refused(status, body)).message).toMatch(/does not know the model "m".*Check the name/);
  });

  test.each([
    [404, "404 page not found"],
    [200, "<!doctype html><title>Chat</title>"],
    [200, "OK"],
    [200, '{"error":"Unexpected endpoint or method."}'],
  ])("for a base URL without /v1 (%i, %s)", async (status, body) => {
    const { origin } = await serve((response) => response.writeHead(status).end(body));
    const error = await errorOf(generate(clientOf(origin)));
    expect(error).toMatchObject({ code: "bad-request", details: { retryable: false } });
    expect(error.message).toContain(`Check the base URL: it may be ${origin}/v1.`);
    expect(error.message).not.toContain("<");
  });

  test("for a field that the endpoint refuses", async () => {
    expect((await refused(400, saying("Unknown field stream_options"))).message).toContain("dialect.streamUsage");
  });

  test("for a redirect, which is not followed", async () => {
    const target = await serve((response) => response.end(OK));
    const error = await refused(307, "", { headers: { location: `${target.baseUrl}?token=abc` }, apiKey: "key" });
    expect(error.message).toContain(`redirected the request to ${target.baseUrl} (HTTP 307)`);
    expect(target.requests).toEqual([]);
  });
});
