import { describe, expect, test } from "vitest";
import { chunk, clientOf, errorOf, generate, OK, replyTo, requestOf, serve, sse, trickle } from "./loopback.ts";

const call = (index, id, name, input) => chunk({ tool_calls: [{ index, id, function: { name, arguments: input } }] });
const callsOf = async (...chunks) => (await replyTo(sse(...chunks, chunk({}, "tool_calls"), "[DONE]"))).calls;
const usageOf = async (usage) => (await replyTo(sse(chunk({ content: "a" }, "stop"), { choices: [], usage }))).usage;
const none = undefined;
const TWO_CALLS = [
  { id: "a", name: "read", input: { n: 1 } },
  { id: "b", name: "list", input: { n: 2 } },
];

describe("tool calls", () => {
  test.each([
    ["there is no index", none, none],
    ["every index is 0", 0, 0],
    ["indexes start late and leave gaps", 3, 4_000_000_000],
  ])("are told apart when %s", async (_, first, second) => {
    const calls = await callsOf(
      call(first, "a", "read", '{"n"'),
      call(first, none, none, ":1}"),
      call(second, "b", "list", '{"n"'),
      call(second, none, none, ":2}"),
    );
    expect(calls).toEqual(TWO_CALLS);
  });

  test("may be interleaved, by index or by id", async () => {
    const start = (second) => [call(0, "a", "read", '{"n"'), call(second, "b", "list", '{"n"')];
    expect(await callsOf(...start(1), call(0, none, none, ":1}"), call(1, none, none, ":2}"))).toEqual(TWO_CALLS);
    expect(await callsOf(...start(0), call(0, "a", none, ":1}"), call(0, "b", none, ":2}"))).toEqual(TWO_CALLS);
  });

  test("keep their first id and name when later deltas blank or repeat them", async () => {
    const calls = await callsOf(call(0, "a", "read", "{"), call(0, "", "", '"n"'), call(0, "a", "read", ":1}"));
    expect(calls).toEqual([TWO_CALLS[0]]);
  });

  test("stay apart when they share an id at different indexes", async () => {
    expect(await callsOf(call(0, "a", "read", "{}"), call(1, "a", "read", "{}"))).toHaveLength(2);
  });

  test("stay apart when they have neither id nor index", async () => {
    expect(await callsOf(call(none, "", "read", '{"n":1}'), call(none, "", "read", '{"n":2}'))).toEqual([
      { name: "read", input: { n: 1 } },
      { name: "read", input: { n: 2 } },
    ]);
  });

  test.each([[none], [null], [""], ["null"]])("read the arguments %j as an empty object", async (input) => {
    expect(await callsOf(call(0, "a", "read", input))).toEqual([{ id: "a", name: "read", input: {} }]);
  });

  test("take arguments that are an object as they are", async () => {
    expect(await callsOf(call(0, "a", "read", { n: 1 }))).toEqual([TWO_CALLS[0]]);
  });

  test("count even when the finish reason is stop", async () => {
    expect((await replyTo(sse(call(0, "a", "read", '{"n":1}'), chunk({}, "stop")))).calls).toEqual([TWO_CALLS[0]]);
  });

  test.each([
    ["is cut inside its arguments", call(1, "b", "list", '{"n":')],
    ["has no name", call(1, "b", "", "{}")],
    ["is nested without end", call(1, "b", "list", `{"n":${"[".repeat(50_000)}${"]".repeat(50_000)}}`)],
    ["holds a number that overflows", call(1, "b", "list", '{"n":1e999}')],
  ])("all fail when one %s", async (_, broken) => {
    const error = await errorOf(callsOf(call(0, "a", "read", "{}"), broken));
    expect(error).toMatchObject({ code: "incomplete", details: { retryable: true } });
  });
});

describe("the end of a reply", () => {
  test.each([
    ["length", chunk({}, "length"), "incomplete"],
    [
      "a native reason of length",
      { choices: [{ finish_reason: "stop", native_finish_reason: "length" }] },
      "incomplete",
    ],
    ["the content filter", chunk({}, "content_filter"), "incomplete"],
    ["Gemini's content filter", chunk({}, "content_filter: RECITATION"), "incomplete"],
    ["Gemini's own reason", chunk({}, "SAFETY"), "incomplete"],
    ["a call that Gemini dropped", chunk({}, "function_call_filter: MALFORMED_FUNCTION_CALL"), "server"],
    ["a gateway that lost its model", chunk({}, "network_error"), "server"],
    ["a server that gave up", chunk({}, "insufficient_system_resource"), "server"],
  ])("is a failure for %s, with what had arrived", async (_, last, code) => {
    const usage = { prompt_tokens: 5, completion_tokens: 2 };
    const body = sse(chunk({ content: "So" }), call(0, "a", "read", ""), last, { choices: [], usage }, "[DONE]");
    expect(await errorOf(replyTo(body))).toMatchObject({
      code,
      details: { partial: { text: "So", usage: { inputTokens: 5, outputTokens: 2 } } },
    });
  });

  test.each([
    ["[DONE] alone", sse("[DONE]")],
    ["[DONE] without a line end", "data: [DONE]"],
    ["a finish reason alone", sse(chunk({}, "stop"))],
  ])("may be %s", async (_, end) => {
    expect(await replyTo(sse(chunk({ content: "a" })) + end)).toEqual({ text: "a", calls: [] });
  });

  test.each([
    ["a stream closes with no end mark, even after a whole call", sse(call(0, "a", "read", "{}"))],
    ["the body is empty", ""],
    ["there are only comments", ": wait\n\n"],
    ["a JSON body is cut", '{"choices":[{"message":{"content":"a'],
    ["a JSON body has no choice", '{"choices":[]}'],
    ["a chunk is damaged", sse('{"choices":[{"del') + OK],
  ])("is missing when %s", async (_, body) => {
    expect(await errorOf(replyTo(body))).toMatchObject({ code: "incomplete", details: { retryable: true } });
  });

  test("may come with nothing before it", async () => {
    expect(await replyTo(sse(chunk({}, "stop"), "[DONE]"))).toEqual({ text: "", calls: [] });
  });
});

describe("framing", () => {
  test("chunks without choices are skipped, and their usage is read", async () => {
    const usage = { prompt_tokens: 3, completion_tokens: 1 };
    const reply = await replyTo(
      sse({ choices: [] }, chunk({ content: "a" }, "stop"), { choices: [], usage }, "[DONE]"),
    );
    expect(reply).toEqual({ text: "a", calls: [], usage: { inputTokens: 3, outputTokens: 1 } });
  });

  test("fields of the wrong type are ignored", async () => {
    const odd = [
      null,
      7,
      { choices: [null] },
      chunk({ content: 5, tool_calls: [null, {}], reasoning: {} }),
      { usage: "x" },
    ];
    expect(await replyTo(sse(...odd) + OK)).toEqual({ text: "ok", calls: [] });
  });

  test("comments and leading blank lines are ignored, whatever the content type", async () => {
    const json = JSON.stringify({ choices: [{ message: { content: "ok" } }] });
    expect((await replyTo(`: busy\n\n${OK}`, { headers: { "content-type": "application/json" } })).text).toBe("ok");
    expect((await replyTo(`\n\n\n${json}`, { headers: { "content-type": "text/event-stream" } })).text).toBe("ok");
  });

  test("a whole completion may come as the only event", async () => {
    expect((await replyTo(sse({ choices: [{ message: { content: "ok" }, finish_reason: "stop" }] }))).text).toBe("ok");
  });

  test.each(["\r\n", "\r"])("with the line end %j, only deltas and the last usage count", async (lineEnd) => {
    const running = (content, all, finish_reason) => ({
      choices: [{ delta: { content }, message: { content: all }, finish_reason }],
      usage: { prompt_tokens: 4, completion_tokens: all.length },
    });
    const reply = await replyTo(sse(running("a", "a"), running("b", "ab", "stop")).replaceAll("\n", lineEnd));
    expect(reply).toMatchObject({ text: "ab", usage: { inputTokens: 4, outputTokens: 2 } });
  });

  test("characters and error lines survive arriving one byte at a time", async () => {
    const body = Buffer.from(
      `${sse(chunk({ content: "é漢🙂" }))}error: {"code":503,"message":"no slot"}\n\ndata: [DONE]\n\n`,
    );
    const bytes = Array.from(body, (byte) => Buffer.of(byte));
    const { baseUrl } = await serve((response) => trickle(response, bytes));
    const error = await errorOf(generate(clientOf(baseUrl)));
    expect(error).toMatchObject({ code: "server", details: { partial: { text: "é漢🙂" } } });
    expect(error.message).toContain("no slot");
  });

  const megabyte = "x".repeat(2 ** 20);
  test.each([
    ["text", "", sse(chunk({ content: megabyte }))],
    ["arguments", "", sse(call(0, "a", "read", megabyte))],
    ["line", "data: ", megabyte],
    ["document", '{"choices":"', megabyte],
  ])("an endless %s is cut off", async (_, start, piece) => {
    const { baseUrl } = await serve((response) => {
      response.on("drain", () => response.write(piece)).write(start + piece);
    });
    expect((await errorOf(generate(clientOf(baseUrl)))).message).toContain("over 16 MB");
  });
});

describe("reasoning", () => {
  test("is told from text in content parts", async () => {
    const thinking = { type: "thinking", thinking: [{ type: "text", text: "hm" }] };
    const reply = await replyTo(sse(chunk({ content: [thinking, { type: "text", text: "o" }] })) + OK);
    expect(reply).toMatchObject({ reasoning: "hm", text: "ook" });
  });

  const details = [{ type: "reasoning.text", text: "hm" }];
  test.each([
    { reasoning_content: "hm" },
    { reasoning_content: "", reasoning: "hm" },
    { reasoning_details: details },
    { reasoning_content: "hm", reasoning: "hm", reasoning_details: details },
  ])("counts once in %j", async (delta) => {
    expect((await replyTo(sse(chunk(delta)) + OK)).reasoning).toBe("hm");
  });

  test("a refusal is the reply's text", async () => {
    expect((await replyTo(sse(chunk({ content: null, refusal: "No." }, "stop")))).text).toBe("No.");
  });
});

describe("usage", () => {
  const counts = { prompt_tokens: 10, completion_tokens: 2 };

  test.each([
    { prompt_tokens_details: { cached_tokens: 6 } },
    { prompt_cache_hit_tokens: 6 },
    { cached_tokens: 6 },
    { num_cached_tokens: 6 },
    { prompt_tokens_details: { cached_tokens: 6 }, prompt_cache_hit_tokens: 6 },
  ])("takes cached tokens once from %j", async (cached) => {
    expect(await usageOf({ ...counts, ...cached })).toEqual({ inputTokens: 10, outputTokens: 2, cachedTokens: 6 });
  });

  test("has a total only when it exceeds input plus output", async () => {
    expect(await usageOf({ ...counts, total_tokens: 40 })).toEqual({
      inputTokens: 10,
      outputTokens: 2,
      totalTokens: 40,
    });
    expect(await usageOf({ ...counts, total_tokens: 12 })).toEqual({ inputTokens: 10, outputTokens: 2 });
  });

  test.each([[none], [{}], [{ prompt_tokens: 0, completion_tokens: -1 }]])(
    "is unknown, not zero, for %j",
    async (usage) => {
      expect(await usageOf(usage)).toBeUndefined();
    },
  );

  test("far below the prompt's size warns, once in a conversation", async () => {
    const { baseUrl } = await serve((response) =>
      response.end(sse({ usage: { prompt_tokens: 4096, completion_tokens: 1 } }) + OK),
    );
    const client = clientOf(baseUrl);
    const request = requestOf({ messages: [{ role: "user", text: "word ".repeat(4000) }] });
    expect((await generate(client, { request })).warning).toBeUndefined();
    request.messages.push({ role: "user", text: "word ".repeat(8000) });
    expect((await generate(client, { request })).warning).toMatch(/4096 tokens.*OLLAMA_CONTEXT_LENGTH/);
    expect((await generate(client, { request })).warning).toBeUndefined();
  });
});
