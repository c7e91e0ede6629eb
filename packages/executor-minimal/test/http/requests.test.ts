import { defineTool } from "@datanet/core";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { encodeRequest } from "../../src/http/request/encode.ts";
import { scriptedEndpoint } from "../../src/testing/scripted-endpoint.ts";
import { chunk, clientOf, generate, OK, replyTo, requestOf, serve, sse } from "./loopback.ts";

// Clients of these URLs only encode: nothing is sent.
const OPENAI = "https://api.openai.com/v1";
const MISTRAL = "https://api.mistral.ai/v1";
const GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai/";
const DEEPSEEK = "https://api.deepseek.com";
const PLAIN = "http://models.test/v1";

const bodyOf = (client, fields) => JSON.parse(encodeRequest(requestOf(fields), client));
const user = (text) => ({ role: "user", text });
const tool = (name) => ({ name, description: "A tool", parameters: { type: "object" } });

/** A reply as the loop stores it, and the results of its calls. */
function turn(model, reply, prefix = "k") {
  const calls = reply.calls.map((call, i) => ({ key: `${prefix}/${i}`, name: "read", input: {}, ...call }));
  return [
    { role: "assistant", model, text: "", ...reply, calls },
    ...calls.map(({ key }) => ({ role: "tool", call: key, text: "done" })),
  ];
}

function idsOf(client, messages) {
  const wire = bodyOf(client, { messages }).messages;
  const ids = wire.flatMap((message) => message.tool_calls ?? []).map((call) => call.id);
  expect(wire.flatMap((message) => message.tool_call_id ?? [])).toEqual(ids);
  return ids;
}

describe("the body", () => {
  test("has one leading system message, and the tail last as a user message", () => {
    const client = clientOf(PLAIN, { body: { temperature: 0 } });
    expect(bodyOf(client, { system: "Be brief.", tools: [tool("read")], tail: "3 steps left" })).toEqual({
      model: "m",
      stream: true,
      stream_options: { include_usage: true },
      temperature: 0,
      tools: [{ type: "function", function: tool("read") }],
      messages: [
        { role: "system", content: "Be brief." },
        { role: "user", content: "Hi" },
        { role: "user", content: "3 steps left" },
      ],
    });
  });

  test("leaves out empty lists, an empty system message and a cap that is not set", () => {
    const body = bodyOf(clientOf(PLAIN), { messages: turn("other", { text: "Hello", calls: [] }) });
    expect(Object.keys(body)).toEqual(["model", "stream", "stream_options", "messages"]);
    expect(body.messages).toEqual([{ role: "assistant", content: "Hello" }]);
  });

  test.each([
    [OPENAI, {}, "max_completion_tokens"],
    ["https://mine.openai.azure.com/openai/v1", {}, "max_completion_tokens"],
    [MISTRAL, {}, "max_tokens"],
    [PLAIN, {}, "max_tokens"],
    [OPENAI, { maxTokensField: "max_tokens" }, "max_tokens"],
  ])("for %s with %j names the cap %s", (url, dialect, field) => {
    const body = bodyOf(clientOf(url, { maxOutputTokens: 50, dialect }));
    expect(Object.entries(body).filter(([name]) => name.startsWith("max_"))).toEqual([[field, 50]]);
  });

  test("does not ask for usage where that is refused, whatever else is overridden", () => {
    expect(bodyOf(clientOf(MISTRAL, { dialect: { signedCalls: false } }))).not.toHaveProperty("stream_options");
    expect(bodyOf(clientOf(PLAIN, { dialect: { streamUsage: false } }))).not.toHaveProperty("stream_options");
  });

  test("has an assistant message between a result and a user message, for Mistral only", () => {
    const results = turn("other", { calls: [{}] });
    const roles = (url, fields) => bodyOf(clientOf(url), fields).messages.map((message) => message.role);
    expect(roles(MISTRAL, { messages: results, tail: "t" })).toEqual(["assistant", "tool", "assistant", "user"]);
    expect(roles(MISTRAL, { messages: [...results, user("u")] })).toEqual(["assistant", "tool", "assistant", "user"]);
    expect(roles(PLAIN, { messages: results, tail: "t" })).toEqual(["assistant", "tool", "user"]);
  });

  test("never holds a tool name of over 64 characters, declared or made up", () => {
    expect(() => defineTool({ name: "n".repeat(65), description: "", input: z.object({}), run() {} })).toThrow();
    const messages = turn("other", { calls: [{ name: `a.${"n".repeat(70)}`, input: { n: 1 } }] });
    expect(bodyOf(clientOf(PLAIN), { messages }).messages[0].tool_calls[0].function).toEqual({
      name: `a_${"n".repeat(62)}`,
      arguments: '{"n":1}',
    });
  });

  test("never holds half of a surrogate pair in its text", () => {
    expect(bodyOf(clientOf(PLAIN), { messages: [user("🙂".slice(0, 1))] }).messages[0].content).toBe("\ufffd");
  });

  test("cannot be rebuilt for a model of another kind", () => {
    expect(() => encodeRequest(requestOf(), { id: "scripted" })).toThrow(/"scripted" is not an HTTP model/);
  });
});

describe("call ids", () => {
  const derived = expect.stringMatching(/^[a-z0-9]{9}$/);
  const calls = [{ id: "call_1" }, { id: "x".repeat(41) }, { id: "functions.read:0" }, { id: "Abc123xyz" }];

  test("go back unchanged to the model that made them", () => {
    const client = clientOf(PLAIN);
    expect(idsOf(client, turn(client.id, { calls }))).toEqual(calls.map((call) => call.id));
  });

  test("of another model are replaced where the endpoint would refuse them", () => {
    expect(idsOf(clientOf(OPENAI), turn("other", { calls }))).toEqual(["call_1", derived, derived, "Abc123xyz"]);
    expect(idsOf(clientOf(MISTRAL), turn("other", { calls }))).toEqual([derived, derived, derived, "Abc123xyz"]);
  });

  test("are made up when absent or already used", () => {
    const client = clientOf(PLAIN);
    const first = turn(client.id, { calls: [{ id: "0" }, {}, { id: "" }] }, "a");
    const ids = idsOf(client, [...first, ...turn(client.id, { calls: [{ id: "0" }] }, "b")]);
    expect(ids).toEqual(["0", derived, derived, derived]);
    expect(new Set(ids).size).toBe(4);
  });

  test("stay unique when a provider's id equals a made-up one", () => {
    const [taken] = idsOf(clientOf(PLAIN), turn("other", { calls: [{}] }, "b"));
    const messages = [...turn("other", { calls: [{ id: taken }] }, "a"), ...turn("other", { calls: [{}] }, "b")];
    expect(new Set(idsOf(clientOf(PLAIN), messages)).size).toBe(2);
  });
});

describe("reasoning and signatures", () => {
  const callChunk = (fields) =>
    chunk({ tool_calls: [{ index: 0, id: "a", function: { name: "read", arguments: "{}" }, ...fields }] });
  const wireCall = { id: "a", type: "function", function: { name: "read", arguments: "{}" } };
  const bare = { role: "assistant", content: null, tool_calls: [wireCall] };

  /** The assistant message that goes back after these chunks, to their author and to another model. */
  async function replayOf(chunks, client = clientOf(PLAIN)) {
    const reply = JSON.parse(JSON.stringify(await replyTo(sse(...chunks, "[DONE]"))));
    const sent = (author) => bodyOf(client, { messages: turn(author, reply) }).messages[0];
    return { own: sent(client.id), foreign: sent("other") };
  }

  test.each(["reasoning_content", "reasoning"])("%s goes back under that name, to its author only", async (field) => {
    const replay = await replayOf([chunk({ [field]: "hm" }), callChunk()]);
    expect(replay).toEqual({ own: { ...bare, [field]: "hm" }, foreign: bare });
  });

  test("thinking parts go back as parts", async () => {
    const content = [
      { type: "thinking", thinking: [{ type: "text", text: "hm" }] },
      { type: "text", text: "So" },
    ];
    expect(await replayOf([chunk({ content })])).toMatchObject({ own: { content }, foreign: { content: "So" } });
  });

  test("DeepSeek gets the field even where it did not reason", async () => {
    const { own, foreign } = await replayOf([chunk({ reasoning_content: "hm" }), callChunk()], clientOf(DEEPSEEK));
    expect([own.reasoning_content, foreign.reasoning_content]).toEqual(["hm", ""]);
  });

  test("reasoning can be held back", async () => {
    const client = clientOf(PLAIN, { dialect: { replayReasoning: "never" } });
    expect((await replayOf([chunk({ reasoning: "hm" }), callChunk()], client)).own).toEqual(bare);
  });

  test("streamed details go back as whole signed blocks", async () => {
    const text = { type: "reasoning.text", index: 0 };
    const encrypted = (data) => ({ type: "reasoning.encrypted", index: 0, data });
    const fragments = [
      { ...text, text: "h", signature: "" },
      { ...text, text: "m" },
      { ...text, signature: "s" },
      encrypted("1"),
      encrypted("2"),
    ];
    const replay = await replayOf([...fragments.map((part) => chunk({ reasoning_details: [part] })), callChunk()]);
    const reasoning_details = [{ ...text, text: "hm", signature: "s" }, encrypted("1"), encrypted("2")];
    expect(replay).toEqual({ own: { ...bare, reasoning_details }, foreign: bare });
  });

  test("Gemini gets its own signatures back, and the stand-in for another model's calls", async () => {
    const signed = (thought_signature) => ({ extra_content: { google: { thought_signature } } });
    const replay = await replayOf([chunk(signed("m")), callChunk(signed("c"))], clientOf(GEMINI));
    expect(replay).toEqual({
      own: { ...bare, ...signed("m"), tool_calls: [{ ...wireCall, ...signed("c") }] },
      foreign: { ...bare, tool_calls: [{ ...wireCall, ...signed("skip_thought_signature_validator") }] },
    });
  });
});

describe("over a conversation", () => {
  const text = fc.string({ unit: "binary", maxLength: 40 });
  const step = fc.record({
    session: fc.constantFrom(0, 1),
    said: fc.option(text),
    own: fc.boolean(),
    reply: fc.record({
      text,
      calls: fc.array(fc.record({ id: fc.constantFrom(undefined, "0", "Abc123xyz") }), { maxLength: 3 }),
    }),
    system: fc.constantFrom("", "Be brief."),
    addsTool: fc.boolean(),
    tail: text,
  });

  test("each request is valid, extends the last, and can be rebuilt byte for byte from logged values", async () => {
    const endpoint = await scriptedEndpoint(() => ({ text: "ok" }));
    const property = fc.asyncProperty(fc.array(step, { maxLength: 8 }), fc.boolean(), async (steps, strict) => {
      const client = clientOf(endpoint.baseUrl, {
        dialect: { nineCharacterIds: strict, userAfterTool: !strict },
        body: { seed: 1 },
      });
      const logged = JSON.parse(JSON.stringify({ id: client.id, settings: client.settings }));
      const sessions = [0, 1].map(() => ({ messages: [user("Hi")], tools: [], before: "" }));
      for (const [number, { session, said, own, reply, system, addsTool, tail }] of steps.entries()) {
        const { messages, tools, before } = sessions[session];
        messages.push(...turn(own ? client.id : "other", reply, `${number}`), ...(said === null ? [] : [user(said)]));
        if (addsTool) tools.push(tool(`t${number}`));
        const request = { system, tools, messages, tail };
        await generate(client, { request });
        const { raw } = endpoint.requests.at(-1);
        expect(raw).toBe(encodeRequest(structuredClone(request), logged));
        expect(raw).toContain(before);
        sessions[session].before = encodeRequest(requestOf({ messages }), logged).split('"messages":[')[1].slice(0, -2);
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 40 }).finally(endpoint.close);
  });

  test("a tail may be the only message", () => {
    expect(bodyOf(clientOf(PLAIN), { messages: [], tail: "t" }).messages).toEqual([{ role: "user", content: "t" }]);
  });

  test("a message is not read again once it has been sent", async () => {
    const { baseUrl, requests } = await serve((response) => response.end(OK));
    const client = clientOf(baseUrl);
    const { proxy, revoke } = Proxy.revocable(user("first"), {});
    const request = requestOf({ messages: [proxy] });
    await generate(client, { request });
    revoke();
    request.messages.push(user("second"));
    await generate(client, { request });
    expect(JSON.parse(requests[1].raw).messages.map((message) => message.content)).toEqual(["first", "second"]);
  });
});
