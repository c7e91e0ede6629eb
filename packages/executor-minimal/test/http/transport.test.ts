import { getEventListeners, once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { chunk, clientOf, errorOf, generate, listen, OK, serve, sse } from "./loopback.ts";

const word = sse(chunk({ content: "a" }));
const closed = (request) => vi.waitFor(() => expect(request.socket.destroyed).toBe(true), 5000);

function repeat(response, text) {
  const timer = setInterval(() => response.write(text), 10);
  response.on("close", () => clearInterval(timer));
}

describe("time-outs", () => {
  test.each([
    ["silence", () => {}],
    ["comments", (response) => repeat(response, ": working\n\n")],
    ["blank lines", (response) => repeat(response, "\n")],
    ["empty deltas", (response) => repeat(response, sse(chunk({ role: "assistant", content: "" })))],
  ])("%s cannot stand in for the first output", async (_, respond) => {
    const { baseUrl, requests } = await serve(respond);
    const error = await errorOf(generate(clientOf(baseUrl, { firstTokenTimeoutMs: 300, stallTimeoutMs: 20 })));
    expect(error).toMatchObject({ code: "unreachable", details: { retryable: true } });
    expect(error.message).toContain("raise firstTokenTimeoutMs");
    await closed(requests[0]);
  });

  test("a reply that stalls fails with what had arrived", async () => {
    const { baseUrl } = await serve((response) => {
      response.write(word);
      repeat(response, ": working\n\n");
    });
    const error = await errorOf(generate(clientOf(baseUrl, { stallTimeoutMs: 60 })));
    expect(error.details.partial).toEqual({ text: "a" });
    expect(error.message).toContain("raise stallTimeoutMs");
  });

  test("a reply that keeps coming may outlast both", async () => {
    const { baseUrl } = await serve(async (response) => {
      for (let i = 0; i < 30; i++) await sleep(30, response.write(word));
      response.end(OK);
    });
    const reply = await generate(clientOf(baseUrl, { firstTokenTimeoutMs: 600, stallTimeoutMs: 600 }));
    expect(reply.text).toHaveLength(32);
  });

  test.each([
    ["[DONE]", OK, {}],
    ["a finish reason", sse(chunk({ content: "ok" }, "stop")), { stallTimeoutMs: 50 }],
  ])("a response left open after %s is accepted and closed", async (_, body, options) => {
    const { baseUrl, requests } = await serve((response) => response.write(body));
    expect((await generate(clientOf(baseUrl, options))).text).toBe("ok");
    await closed(requests[0]);
  });
});

describe("an abort", () => {
  const reason = new Error("cancelled");

  test("before the attempt sends nothing", async () => {
    const { baseUrl, requests } = await serve((response) => response.end(OK));
    expect(await errorOf(generate(clientOf(baseUrl), { signal: AbortSignal.abort(reason) }))).toBe(reason);
    await generate(clientOf(baseUrl));
    expect(requests).toHaveLength(1);
  });

  test("while waiting rejects with its reason, closes the socket and resends nothing", async () => {
    const controller = new AbortController();
    const { baseUrl, requests } = await serve((response, number) =>
      number === 2 ? controller.abort(reason) : response.end(OK),
    );
    const client = clientOf(baseUrl);
    await generate(client);
    expect(await errorOf(generate(client, { signal: controller.signal }))).toBe(reason);
    await closed(requests[1]);
    await generate(client);
    expect(requests).toHaveLength(3);
  });

  test("in the middle of a reply stops its deltas", async () => {
    const controller = new AbortController();
    const { baseUrl, requests } = await serve((response) => response.write(word.repeat(5)));
    const onDelta = vi.fn(() => controller.abort(reason));
    expect(await errorOf(generate(clientOf(baseUrl), { signal: controller.signal, onDelta }))).toBe(reason);
    expect(onDelta).toHaveBeenCalledOnce();
    await closed(requests[0]);
  });

  test("is no longer listened for after the attempt", async () => {
    const { signal } = new AbortController();
    await generate(clientOf((await serve((response) => response.end(OK))).baseUrl), { signal });
    expect(getEventListeners(signal, "abort")).toEqual([]);
  });
});

describe("sockets", () => {
  test("one serves step after step, across clients", async () => {
    const { baseUrl, requests } = await serve((response) => response.end(OK));
    for (let i = 0; i < 5; i++) await generate(clientOf(baseUrl));
    expect(new Set(requests.map((request) => request.socket)).size).toBe(1);
  });

  test("idle ones that the server has just closed cost no attempt", async () => {
    const { baseUrl, requests } = await serve((response) => response.end(OK));
    const client = clientOf(baseUrl);
    await Promise.all([generate(client), generate(client), generate(client)]);
    for (const { socket } of requests) socket.destroy();
    expect((await generate(client)).text).toBe("ok");
  });

  test.each([
    ["before the reply", (response) => response.destroy()],
    ["during the reply", (response) => response.write(word, () => response.destroy())],
  ])("a new one that drops %s fails the attempt, which may be retried", async (_, respond) => {
    const { baseUrl, requests } = await serve(respond);
    expect(await errorOf(generate(clientOf(baseUrl)))).toMatchObject({
      code: "unreachable",
      details: { retryable: true },
    });
    expect(requests).toHaveLength(1);
  });

  test("an observer that throws fails the attempt with its error", async () => {
    const { baseUrl, requests } = await serve((response) => response.write(word));
    const onDelta = () => JSON.parse("{");
    expect(await errorOf(generate(clientOf(baseUrl), { onDelta }))).toBeInstanceOf(SyntaxError);
    await closed(requests[0]);
  });

  test("a dead endpoint is named, with what to check", async () => {
    const server = createServer();
    const baseUrl = `http://127.0.0.1:${await listen(server)}/v1`;
    await once(server.close(), "close");
    const error = await errorOf(generate(clientOf(baseUrl)));
    expect(error).toMatchObject({ code: "unreachable", details: { retryable: true } });
    expect(error.message).toContain(`${baseUrl} cannot be reached (ECONNREFUSED). Check that the server is running`);
  });

  test("https to a plain server points at the scheme", async () => {
    const { baseUrl } = await serve((response) => response.end(OK));
    const error = await errorOf(generate(clientOf(baseUrl.replace("http", "https"))));
    expect(error).toMatchObject({
      message: expect.stringContaining("http:// or https://"),
      details: { retryable: false },
    });
  });
});
