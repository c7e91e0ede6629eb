import { DataNetError } from "datanet";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { storableReply } from "../../packages/core/src/model/reply.ts";
import { ReplyBuilder } from "../../packages/executor-minimal/src/http/reply/builder.ts";
import { ResponseReader } from "../../packages/executor-minimal/src/http/reply/reader.ts";
import { Endpoint } from "../../packages/executor-minimal/src/http/transport/endpoint.ts";
import { chunk, sse } from "../../packages/executor-minimal/test/http/loopback.ts";
import { mutated, piecesOf, sizes, spliced } from "./mutations.ts";
import { PATIENCE, runs } from "./runs.ts";

const endpoint = new Endpoint({ baseUrl: "http://127.0.0.1/v1", model: "m", env: {} });

/** The reply, as the loop would store it, or the code of the error. */
function read(pieces, statusCode = 200) {
  const reader = new ResponseReader(endpoint, { statusCode, headers: {} }, new ReplyBuilder(() => {}));
  try {
    for (const piece of pieces) reader.feed(piece);
    return JSON.parse(JSON.stringify(storableReply({ id: "m" }, reader.finish())));
  } catch (error) {
    if (error instanceof DataNetError) return error.code;
    throw error;
  }
}

const call = (index, fields, id) => ({ tool_calls: [{ index, id, function: fields }] });
const usage = { prompt_tokens: 9, completion_tokens: 3, prompt_tokens_details: { cached_tokens: 2 } };
const STREAM = [
  chunk({ reasoning_details: [{ type: "reasoning.text", index: 0, text: "Hm" }] }),
  chunk({ reasoning_details: [{ type: "reasoning.text", index: 0, signature: "s" }], reasoning_content: "m" }),
  chunk({
    content: [
      { type: "thinking", thinking: [{ text: "a" }] },
      { type: "text", text: "Hi" },
    ],
    extra_content: { a: 1 },
  }),
  chunk(call(0, { name: "look", arguments: '{"a":' }, "one")),
  chunk(call(1, { name: "pay", arguments: { to: "Ann" } }, "two")),
  chunk(call(0, { arguments: "1}" })),
  { ...chunk({}, "tool_calls"), usage },
];
const WHOLE = {
  choices: [{ message: { content: "Hi", ...call(0, { name: "a", arguments: "{}" }, "x") }, finish_reason: "stop" }],
  usage,
};
const ERROR = { error: { message: "No", code: 429, type: "t", status: "S", n_ctx: 5, metadata: { raw: "r" } } };

test("whatever a response holds, it gives a reply or a DataNetError, and the same however it is split", {
  timeout: PATIENCE,
}, async () => {
  const response = fc.oneof(
    { weight: 3, arbitrary: mutated(STREAM).map((chunks) => [sse(...chunks, "[DONE]")]) },
    spliced(sse(...STREAM, "[DONE]")).map((text) => [text]),
    mutated(WHOLE).map((body) => [JSON.stringify(body)]),
    mutated(ERROR).map((body) => [sse(STREAM[0], body)]),
    fc.tuple(
      mutated(ERROR).map((body) => JSON.stringify(body)),
      fc.constantFrom(200, 302, 400, 429, 500),
    ),
    fc.tuple(fc.string({ unit: "binary" })),
  );
  const outcomes = new Set();
  const property = fc.property(response, sizes, ([text, status], by) => {
    const outcome = read([text], status);
    outcomes.add(typeof outcome);
    expect(read(piecesOf(text, by), status)).toEqual(outcome);
  });
  await fc.assert(property, runs(1500));
  expect(outcomes).toEqual(new Set(["string", "object"]));
});

test("calls whose pieces take turns come out whole, and a stream that stops early gives none", {
  timeout: PATIENCE,
}, async () => {
  const inputs = fc.array(fc.dictionary(fc.string(), fc.string({ unit: "binary" })), { minLength: 1, maxLength: 4 });
  const property = fc.property(inputs, sizes, fc.constantFrom("\n", "\r\n", "\r"), fc.nat(), (given, by, end, cut) => {
    const pieces = given.flatMap((input, index) =>
      piecesOf(JSON.stringify(input), by).map((text, turn) => ({
        turn,
        delta: call(index, { name: turn ? undefined : `t${index}`, arguments: text }, turn ? undefined : `c${index}`),
      })),
    );
    const body = sse(...pieces.toSorted((a, b) => a.turn - b.turn).map(({ delta }) => chunk(delta)));
    const whole = (body + sse(chunk({}, "tool_calls"), "[DONE]")).replaceAll("\n", end);
    expect(JSON.stringify(read(piecesOf(whole, by)).calls)).toBe(
      JSON.stringify(given.map((input, index) => ({ id: `c${index}`, name: `t${index}`, input }))),
    );
    expect(read([body.slice(0, cut % (body.length + 1))])).toBeTypeOf("string");
  });
  await fc.assert(property, runs(200));
});
