import * as http from "node:http";
import * as https from "node:https";
import { connect } from "node:net";
import { setDefaultCACertificates } from "node:tls";
import { describe, expect, test, vi } from "vitest";
import { proxyFor } from "../../src/http/transport/proxy.ts";
import { certificateFor } from "./certificate.ts";
import { clientOf, errorOf, generate, listen, OK, serve } from "./loopback.ts";

const modelCertificate = certificateFor("model.test");
const proxyCertificate = certificateFor("127.0.0.1");
setDefaultCACertificates([modelCertificate.cert, proxyCertificate.cert]);
const BASIC = `Basic ${btoa("me:p@ss")}`;

/** A proxy whose tunnels all lead to one TLS server on loopback. */
async function tunnel({ scheme = "http", certificate = modelCertificate, answer = "200 OK" } = {}) {
  const seen = { tunnels: [], requests: [] };
  const model = https.createServer(certificate, (request, response) => {
    seen.requests.push(request);
    request.resume().on("end", () => response.end(OK));
  });
  const modelPort = await listen(model);
  const proxy = scheme === "http" ? http.createServer() : https.createServer(proxyCertificate);
  proxy.on("connect", (request, socket) => {
    seen.tunnels.push(request);
    socket.on("error", () => {});
    if (answer) socket.write(`HTTP/1.1 ${answer}\r\n\r\n`);
    if (answer !== "200 OK") return socket.resume();
    socket.pipe(connect(modelPort, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const env = { HTTPS_PROXY: `${scheme}://me:p%40ss@127.0.0.1:${await listen(proxy)}` };
  return { ...seen, client: clientOf("https://model.test/v1", { apiKey: "key", env }) };
}

describe("the choice of proxy", () => {
  const chosen = (url, env) => proxyFor(new URL(url), env)?.host;

  test("follows the scheme, and a lower-case variable wins", () => {
    const env = { HTTP_PROXY: "plain.test:1", HTTPS_PROXY: "http://upper.test:2", https_proxy: "http://lower.test:3" };
    expect([chosen("http://a.test", env), chosen("https://a.test", env)]).toEqual(["plain.test:1", "lower.test:3"]);
    expect(chosen("https://a.test", { HTTP_PROXY: "plain.test:1" })).toBeUndefined();
  });

  test.each([
    ["localhost:1", "", false],
    ["127.0.0.2", "", false],
    ["[::1]", "", false],
    ["127.0.0.1.a.test", "", true],
    ["a.test", "*", false],
    ["api.a.test", "b.test, A.test", false],
    ["api.a.test", ".a.test", false],
    ["api.a.test", "*.a.test", false],
    ["data.test", "a.test", true],
    ["a.test", "a.test:80", false],
    ["a.test:81", "a.test:80", true],
    ["192.0.2.7", "192.0.2.0/24", false],
    ["192.0.2.7", "198.51.100.0/24,192.0.2.0/99", true],
    ["[2001:db8::1]", "2001:db8::1", false],
  ])("for %s with NO_PROXY=%s is to use it: %s", (host, exempt, used) => {
    for (const name of ["NO_PROXY", "no_proxy"]) {
      expect(chosen(`http://${host}`, { HTTP_PROXY: "proxy.test", [name]: exempt }) !== undefined).toBe(used);
    }
  });

  test("refuses a kind that it cannot speak", () => {
    expect(() => chosen("https://a.test", { HTTPS_PROXY: "socks5://proxy.test" })).toThrow(/HTTPS_PROXY must be/);
  });
});

test("a plain request goes to the proxy with its whole URL", async () => {
  const { origin, requests } = await serve((response) => response.end(OK));
  await generate(clientOf("http://model.test/v1", { env: { http_proxy: origin.replace("//", "//me:p%40ss@") } }));
  expect(requests).toMatchObject([
    { url: "http://model.test/v1/chat/completions", headers: { host: "model.test", "proxy-authorization": BASIC } },
  ]);
});

describe("a tunnel", () => {
  test.each(["http", "https"])(
    "through an %s proxy is reused, and shows each side only its own credentials",
    async (scheme) => {
      const { client, tunnels, requests } = await tunnel({ scheme });
      for (let i = 0; i < 3; i++) expect((await generate(client)).text).toBe("ok");
      expect(tunnels.map(({ url, headers }) => [url, headers["proxy-authorization"], headers.authorization])).toEqual([
        ["model.test:443", BASIC, undefined],
      ]);
      const { headers, socket } = requests[0];
      expect([socket.servername, headers["proxy-authorization"], headers.authorization]).toEqual([
        "model.test",
        undefined,
        "Bearer key",
      ]);
    },
  );

  test.each([
    ["for another host", proxyCertificate],
    ["from an unknown authority", certificateFor("model.test")],
  ])("carries nothing to a server with a certificate %s", async (_, certificate) => {
    const { client, requests } = await tunnel({ certificate });
    expect(await errorOf(generate(client))).toMatchObject({
      message: expect.stringContaining("certificate"),
      details: { retryable: false },
    });
    expect(requests).toEqual([]);
  });

  test("that is refused names the proxy, without its password", async () => {
    const error = await errorOf(generate((await tunnel({ answer: "407 Who" })).client));
    expect(error.message).toMatch(/the proxy 127\.0\.0\.1:\d+ answered 407\. Check HTTPS_PROXY/);
    expect(error.details.retryable).toBe(false);
  });

  test("that is still being made is closed by an abort", async () => {
    const { client, tunnels } = await tunnel({ answer: "" });
    const controller = new AbortController();
    const failure = errorOf(generate(client, { signal: controller.signal }));
    await vi.waitFor(() => expect(tunnels).toHaveLength(1), 5000);
    controller.abort();
    expect(await failure).toBe(controller.signal.reason);
    await vi.waitFor(() => expect(tunnels[0].socket.readableEnded).toBe(true), 5000);
  });
});
