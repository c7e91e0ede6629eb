import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setImmediate as tick } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { HttpModelClient } from "../../src/http/client.ts";

/** Listens on loopback until the test ends, and returns the port. */
export async function listen(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return server.address().port;
}

/** A server that records each request and lets `respond` write the response. */
export async function serve(respond) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, socket: request.socket, raw: await text(request) });
    await respond(response, requests.length);
  });
  const origin = `http://127.0.0.1:${await listen(server)}`;
  return { origin, baseUrl: `${origin}/v1`, requests };
}

/** Writes each piece once a client in this process has read the last, since Node joins those that arrive together. */
export async function trickle(response, pieces) {
  response.flushHeaders();
  for (const piece of pieces) {
    await tick();
    await tick();
    response.write(piece);
  }
  response.end();
}

/** A request with one user message. */
export const requestOf = (fields = {}) => ({
  system: "",
  tools: [],
  messages: [{ role: "user", text: "Hi" }],
  tail: "",
  ...fields,
});

/** One attempt. */
export const generate = (
  client,
  { request = requestOf(), signal = new AbortController().signal, onDelta = () => {} } = {},
) => client.generate(request, { signal, onDelta });

/** A client of a model named `m`. */
export const clientOf = (baseUrl, options = {}) => new HttpModelClient({ baseUrl, model: "m", env: {}, ...options });

/** What a client makes of this body. */
export async function replyTo(body, { status = 200, headers = {}, ...options } = {}) {
  const { baseUrl } = await serve((response) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body)),
  );
  return generate(clientOf(baseUrl, options));
}

/** The error of a promise that must reject. */
export const errorOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, got ${JSON.stringify(value)}`)),
    (error) => error,
  );

/** Payloads as an event stream. */
export const sse = (...payloads) =>
  payloads.map((payload) => `data: ${typeof payload === "string" ? payload : JSON.stringify(payload)}\n\n`).join("");

/** A chunk with one delta. */
export const chunk = (delta, finish_reason = null) => ({ choices: [{ index: 0, delta, finish_reason }] });

/** A whole stream that says "ok". */
export const OK = sse(chunk({ content: "ok" }, "stop"), "[DONE]");
