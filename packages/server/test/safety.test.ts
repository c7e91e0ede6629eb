import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request, Server } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { DataNetError, keepSecret } from "@datanet/core";
import { createRuntime, memoryStore } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";
import { createApi, startServer } from "../src/index.ts";
import { folder, inOrder, mounted, refundTeam } from "./rig.ts";

const echo = { name: "echo", model: inOrder(), toolboxes: [] };

async function listening(options = {}) {
  const server = await startServer({
    runtime: await createRuntime({ store: memoryStore() }),
    agents: [echo],
    ...options,
  });
  onTestFinished(server.close);
  const token = { authorization: `Bearer ${server.token}` };
  async function ask(path, headers = token, chunks = undefined) {
    const sent = request(server.origin, { path, headers, method: chunks ? "POST" : "GET", agent: false });
    for (const chunk of chunks ?? []) sent.write(chunk);
    const [response] = await once(sent.end(), "response");
    return { status: response.statusCode, headers: response.headers, text: await text(response) };
  }
  return { server, token, ask };
}

test("listens on loopback only", async () => {
  const listen = vi.spyOn(Server.prototype, "listen");
  onTestFinished(() => listen.mockRestore());
  await listening();
  expect(listen.mock.contexts.map((server) => server.address().address)).toEqual(["127.0.0.1"]);
});

test("needs its own random token, which is in the address's fragment and is never taken from a query", async () => {
  const [{ server, ask }, other] = [await listening(), await listening()];
  expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/#token=[\w-]{43}$/);
  expect((await ask("/api/networks")).status).toBe(200);
  for (const headers of [{}, other.token, { authorization: "Bearer " }, { cookie: `token=${server.token}` }])
    expect((await ask("/api/networks", headers)).status).toBe(401);
  expect((await ask(`/api/networks?token=${server.token}`, {})).status).toBe(401);
  expect((await ask("/api/openapi.json", {})).status).toBe(401);
  await expect(listening({ token: "short" })).rejects.toMatchObject({ code: "invalid-config" });
});

test("keeps the token out of the store", async () => {
  const { server, ask, token } = await listening();
  const body = JSON.stringify({ agent: "echo", input: `Open ${server.url}` });
  const created = await ask("/api/networks", { ...token, "content-type": "application/json" }, [body]);
  const facts = await ask(`/api/networks/${JSON.parse(created.text).id}/facts`);
  expect(facts.text).toContain("#token=");
  expect(facts.text).not.toContain(server.token);
});

test("refuses another Host or Origin, even with the token", async () => {
  const { server, ask, token } = await listening();
  const refused = [
    ...["rebound.test", "localhost.rebound.test", "127.0.0.1.rebound.test:80"].map((host) => ({ host })),
    ...["http://rebound.test", "null", "http://127.0.0.1:1"].map((origin) => ({ origin })),
  ];
  for (const headers of refused)
    for (const path of ["/", "/api/networks"]) expect((await ask(path, { ...token, ...headers })).status).toBe(403);
  const own = await ask("/api/networks", { ...token, origin: server.origin });
  expect([own.status, own.headers["access-control-allow-origin"]]).toEqual([200, undefined]);
});

test("serves the studio's files and nothing beside them, under a strict policy", async () => {
  const studio = join(folder(), "studio");
  mkdirSync(studio);
  writeFileSync(join(studio, "index.html"), "the page");
  writeFileSync(join(studio, "app.js"), "the script");
  writeFileSync(join(studio, "../private.txt"), "private");
  const { ask } = await listening({ studio });
  const texts = await Promise.all(["/", "/networks/a%20b", "/app.js"].map(async (path) => (await ask(path, {})).text));
  expect(texts).toEqual(["the page", "the page", "the script"]);
  for (const path of ["/../private.txt", "/%2e%2e/private.txt", "/..%2fprivate.txt", "/..\\private.txt", "/gone.js"])
    expect((await ask(path, {})).status).toBeOneOf([400, 404]);
  for (const path of ["/", "/api/networks", "/gone.js"]) {
    const { headers } = await ask(path, {});
    expect(headers["content-security-policy"]).toMatch(
      /default-src 'none'.*script-src 'self';.*frame-ancestors 'none'/,
    );
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|https?:|data:/);
    expect(headers).toMatchObject({ "x-content-type-options": "nosniff", "referrer-policy": "no-referrer" });
  }
  expect((await (await listening({ studio: folder() })).ask("/", {})).text).toContain("The studio is not built");
});

test("refuses a body past the limit, with a length or without, and one that is not JSON", async () => {
  const { ask, token } = await listening({ maxBodyBytes: 1000 });
  const json = { ...token, "content-type": "application/json" };
  const body = (size) => JSON.stringify({ agent: "echo", input: "x".repeat(size) });
  const statusOf = async (headers, ...chunks) => (await ask("/api/networks", headers, chunks)).status;
  expect(await statusOf(json, body(1000))).toBe(413);
  expect(await statusOf({ ...json, "content-length": body(1000).length }, body(1000))).toBe(413);
  expect(await statusOf({ ...token, "content-type": "text/plain" }, body(1))).toBe(415);
  expect(await statusOf(json, Buffer.from(body(1), "utf16le"))).toBe(400);
  expect(await statusOf(json, `\uFEFF${body(900)}`)).toBe(201);
});

test("a request chooses nothing that the server was not started with", async () => {
  const file = join(folder(), "team.json");
  writeFileSync(file, JSON.stringify({ id: "mine", topology: { root: "a", nodes: [{ id: "a", kind: "agent" }] } }));
  const { post, get } = await mounted({ agents: [echo], presets: { model: inOrder() } });
  const codeOf = async (body) => (await post("/networks", { input: "Go", ...body })).code;
  for (const field of [
    "dir",
    "model",
    "baseUrl",
    "packs",
    "permissions",
    "limits",
    "scope",
    "context",
    "id",
    "settings",
  ])
    expect(await codeOf({ agent: "echo", [field]: "x" }), field).toBe("invalid-request");
  expect(await codeOf({ network: file })).toBe("unknown-preset");
  expect(await codeOf({ preset: "../blank" })).toBe("invalid-preset-id");
  expect(await codeOf({ agent: "other" })).toBe("agent-undefined");
  expect(await codeOf({ network: "collaboration", params: { setup: "echo hi" } })).toBe("forbidden-parameter");
  expect(await codeOf({ network: "collaboration", params: ["setup=echo hi"] })).toBe("invalid-request");
  expect(await codeOf({ network: "analysis", params: { csv: ["a.csv"] } })).toBe("forbidden-parameter");
  expect(await codeOf({ network: "discussion", params: { members: "a.csv" } })).toBe("invalid-parameter");
  expect((await get("/networks")).networks).toEqual([]);
  expect((await (await mounted()).post("/networks", { preset: "blank", input: "Go" })).code).toBe("unknown-preset");
});

test("on every route, another scope's network is as one that does not exist", async () => {
  const { start, as, get, api } = await mounted({ agents: [refundTeam().desk] });
  const before = await start({ agent: "desk" }, "waiting");
  const stranger = as("b");
  const bodies = {
    input: { input: "x" },
    messages: { text: "x" },
    ":approval": { verdict: "approved" },
    approvals: { ids: [before.approvals[0].id], verdict: "approved" },
  };
  const routes = api.app.routes.filter(({ path }) => path.includes(":id"));
  expect(routes.length).toBeGreaterThan(15);
  for (const { method, path } of routes) {
    const ask = async (id) => {
      const values = { id, approval: before.approvals[0].id, agent: "desk", node: "desk", position: 12 };
      const filled = path.replace(/:(\w+)/g, (_, name) => values[name]);
      const answer =
        method === "POST" ? stranger.post(filled, bodies[path.split("/").at(-1)]) : stranger.send(filled, { method });
      return JSON.stringify(await answer).replaceAll(id, "ID");
    };
    expect(await ask(before.id), path).toBe(await ask("absent"));
    expect(await ask(before.id), path).toMatch(/"status":404.*unknown-id/);
  }
  expect([await stranger.get("/networks"), await stranger.get("/approvals")]).toEqual([
    { networks: [] },
    { approvals: [] },
  ]);
  expect((await stranger.send(`/networks?after=${before.id}`)).code).toBe("unknown-id");
  expect(await get(`/networks/${before.id}`)).toEqual(before);
});

test("a hook that gives no scope lets nobody in", async () => {
  for (const caller of [undefined, {}, { scope: "" }, { scope: null }, true]) {
    const { send } = await mounted({ authorize: () => caller });
    expect(await send("/networks")).toMatchObject({ status: 401, code: "unauthorized" });
  }
  expect(() => createApi({})).toThrow(/needs authorize/);
});

test("an error has a code, and no stack, key or path of the store", async () => {
  const key = "sk-0123456789abcdefghij";
  keepSecret(key);
  const { send, runtime, errors } = await mounted();
  const list = vi.spyOn(runtime.store, "list");
  const thrown = [
    new Error(`at /srv/app.js ${key}`),
    new DataNetError("store-full", "/srv/store.db"),
    new DataNetError("odd", key),
  ];
  const answers = [];
  for (const error of thrown) {
    list.mockRejectedValueOnce(error);
    answers.push(await send("/networks"));
  }
  expect(answers.map(({ status, code }) => `${status} ${code}`)).toEqual(["500 internal", "503 store-full", "400 odd"]);
  expect(JSON.stringify(answers)).not.toMatch(/srv|sk-01|stack/);
  expect(errors).toEqual(thrown.slice(0, 2));
  expect(await send("/nothing")).toMatchObject({ status: 404, code: "unknown-route" });
  expect((await send("/networks?limt=1")).body.error.message).toContain('Did you mean "limit"');
});
