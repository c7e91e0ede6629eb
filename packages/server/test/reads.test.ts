import { scriptedEndpoint } from "@datanet/executor-minimal/testing";
import { Validator } from "@seriousme/openapi-schema-validator";
import { definePack, HttpModelClient, memoryStore } from "datanet";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { readPage } from "../src/read/page.ts";
import { call, inOrder, mounted, refundTeam } from "./rig.ts";

const echo = { name: "echo", model: inOrder(), toolboxes: [] };

test("publishes a valid OpenAPI document with every route, under the path where it is mounted", async () => {
  const { get, api } = await mounted();
  const document = await get("/openapi.json");
  const validator = new Validator();
  expect(await validator.validate(structuredClone(document))).toEqual({ valid: true });
  validator.resolveRefs();
  expect(document.servers).toEqual([{ url: "/v1" }]);
  const described = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
  );
  const served = api.app.routes.filter(({ method, path }) => method !== "ALL" && path !== "/openapi.json");
  expect(described.sort()).toEqual(served.map(({ method, path }) => `${method} ${path}`).sort());
});

test("shows a team that waits: its graph, its inbox, and who waits for whom", async () => {
  const { start, get } = await mounted({ agents: [refundTeam().desk] });
  const { id } = await start({ agent: "desk" }, "waiting");

  const { agents } = await get(`/networks/${id}/graph`, "GraphPage");
  expect(agents).toMatchObject([
    { id: "desk", state: "waiting", waitsFor: ["manager"], usage: { inputTokens: 100 } },
    { id: "manager", manager: "desk", state: "waiting", waitsFor: ["clerk"] },
    { id: "clerk", manager: "manager", state: "blocked" },
  ]);
  expect((await get("/approvals", "Inbox")).approvals).toMatchObject([
    { network: id, kind: "approval", agent: "clerk", managers: ["manager", "desk"], input: { order: "7" } },
  ]);
  const timeline = await get(`/networks/${id}/timeline`, "Timeline");
  expect(timeline).toMatchObject({ total: 3, inputTokens: 300, cachedTokens: 180 });
  expect(timeline.lanes[0].spans).toMatchObject([
    { kind: "model", inputTokens: 100, cachedTokens: 60, end: expect.any(Number) },
    { kind: "tool", tool: "manager" },
    { kind: "wait", on: "network", for: ["manager"] },
  ]);
  expect(timeline.lanes[2].spans.at(-1)).toEqual(expect.not.objectContaining({ end: expect.anything() }));
  expect((await get(`/networks/${id}/report`, "Report")).markdown).toContain("Refund it");
});

test("pages networks and the inbox, and filters by status", async () => {
  const { start, get } = await mounted({ agents: [refundTeam().desk, echo] });
  const done = await start({ agent: "echo" }, "completed");
  const waiting = [await start({ agent: "desk" }, "waiting"), await start({ agent: "desk" }, "waiting")];
  const first = await get("/networks?limit=2", "NetworkPage");
  expect(first.networks.map(({ id }) => id)).toEqual([waiting[1].id, waiting[0].id]);
  const rest = { networks: [expect.objectContaining({ id: done.id, title: "Go", usage: done.usage })] };
  expect(await get(`/networks?after=${first.next}`)).toEqual(rest);
  expect(await get("/networks?status=completed")).toEqual(rest);

  const one = await get("/approvals?limit=1");
  const two = await get(`/approvals?limit=1&after=${one.next}`);
  expect([...one.approvals, ...two.approvals].map(({ network }) => network)).toEqual(
    waiting.map(({ id }) => id).sort(),
  );
  expect(two.next).toBeUndefined();
});

test("says what an agent reaches, and why a node is out of reach", async () => {
  const nodes = [
    { id: "me", kind: "agent" },
    { id: "a/b c", kind: "text", text: "Hello" },
    { id: "far", value: { n: 1 } },
  ];
  const edges = [
    { from: "me", to: "a/b c", access: "read" },
    { from: "a/b c", to: "far", access: "read", threshold: 10 },
  ];
  const { start, get, send } = await mounted({
    agents: [{ ...echo, network: { id: "n", topology: { root: "me", nodes, edges } } }],
  });
  const base = `/networks/${(await start({ agent: "echo" }, "completed")).id}`;
  expect(await get(`${base}/agents/me/reach`, "Reach")).toMatchObject({ read: ["me", "a/b c"], write: ["me"] });
  expect(await get(`${base}/agents/me/reach/far`, "NodeAccess")).toMatchObject({
    read: { allowed: false, reason: "budget", needs: 11 },
    write: { allowed: false, reason: "no-path" },
  });
  expect(await get(`${base}/nodes/${encodeURIComponent("a/b c")}`, "NodeContents")).toMatchObject({ text: "Hello" });
  expect(await get(`${base}/graph?offset=1&limit=1`, "GraphPage")).toMatchObject({
    ...{ agents: [], nodes: [{ id: "a/b c" }], edges: [{ to: "far" }] },
    ...{ total: 3, next: 2 },
  });
  expect(await send(`${base}/agents/mee/reach`)).toMatchObject({ status: 404, code: "unknown-agent" });
});

test("ends no page of a node between the halves of a character", async () => {
  const text = `a${"😀".repeat(50_001)}`;
  const topology = {
    root: "me",
    nodes: [
      { id: "me", kind: "agent" },
      { id: "n", kind: "text", text },
    ],
  };
  const { get, start } = await mounted({ agents: [{ ...echo, network: { id: "n", topology } }] });
  const node = `/networks/${(await start({ agent: "echo" }, "completed")).id}/nodes/n`;
  const { next } = await get(node, "NodeContents");
  expect((await get(`${node}?offset=${next}`, "NodeContents")).text).toBe("😀");
});

test("pages a transcript from its end, and merges a busy lane without losing a token", async () => {
  const model = inOrder(...Array(30).fill(call("memory_read")));
  const { start, get } = await mounted({ agents: [{ ...echo, model, tools: ["memory_read"] }] });
  const base = `/networks/${(await start({ agent: "echo" }, "completed")).id}`;
  const path = `${base}/agents/echo/transcript`;
  const last = await get(`${path}?limit=3`, "TranscriptPage");
  expect(last).toMatchObject({ more: true, entries: [{ type: "reply" }, { type: "result" }, { text: "Done." }] });
  const before = await get(`${path}?before=${last.entries[0].position}`);
  expect(before.more).toBe(false);
  expect([...before.entries, ...last.entries]).toEqual((await get(`${path}?after=0`)).entries);
  expect(before.entries[0]).toMatchObject({ type: "message", text: "Go" });

  const { spans } = (await get(`${base}/timeline?buckets=2`, "Timeline")).lanes[0];
  const steps = spans.filter(({ kind }) => kind === "model");
  expect(steps.length).toBeLessThanOrEqual(2);
  expect(steps.reduce((sum, { count }) => sum + count, 0)).toBe(31);
  expect(steps.reduce((sum, { inputTokens }) => sum + inputTokens, 0)).toBe(3100);
  expect((await get(`${base}/timeline?to=1`)).lanes[0].spans).toEqual([]);
  expect((await get(`${base}/facts?limit=1&after=0`, "FactPage")).facts).toMatchObject([{ type: "network/created" }]);
});

test("a page is the same slice of a log however sparse or dense that is", async () => {
  const store = memoryStore();
  const logOf = (position) => (position % 701 === 0 || (position > 900 && position < 2400) ? "a" : "b");
  const facts = Array.from({ length: 5000 }, (_, index) => ({
    ...{ position: index + 1, log: logOf(index + 1), type: "x/y", time: 0 },
    ...{ namespace: "", key: "", settles: false, data: null },
  }));
  const summary = { status: "idle", detail: null };
  await (await store.own("n", () => {})).commit(() => ({ facts, applied: [], summary, release: true }));
  const place = fc.option(fc.integer({ min: 1, max: 5100 }), { nil: undefined, freq: 2 });
  const query = fc.record({ after: place, before: place, limit: fc.integer({ min: 1, max: 1000 }) });
  const holds = fc.asyncProperty(query, async ({ after, before, limit }) => {
    const pick = ({ position }) => (position % 3 ? position : undefined);
    const all = facts
      .filter(({ log, position }) => log === "a" && position > (after ?? 0) && position < (before ?? Infinity))
      .flatMap((fact) => pick(fact) ?? []);
    expect(await readPage(store, { id: "n", position: 5000 }, { log: "a", after, before, limit }, pick)).toEqual({
      items: after === undefined ? all.slice(-limit) : all.slice(0, limit),
      more: all.length > limit,
    });
  });
  await fc.assert(holds, { seed: 12, numRuns: 40 });
});

test("gives the very bytes that were sent for a step", async () => {
  const endpoint = await scriptedEndpoint(({ messages }) =>
    messages.some(({ role }) => role === "tool") ? { text: "Done." } : call("memory_read"),
  );
  onTestFinished(endpoint.close);
  const model = new HttpModelClient({ baseUrl: endpoint.baseUrl, model: "m" });
  const { start, get, send } = await mounted({ agents: [{ ...echo, model, tools: ["memory_read"] }] });
  const base = `/networks/${(await start({ agent: "echo" }, "completed")).id}`;
  const replies = (await get(`${base}/agents/echo/transcript`)).entries.filter(({ type }) => type === "reply");
  const requests = await Promise.all(replies.map(({ position }) => get(`${base}/requests/${position}`, "StepRequest")));
  expect(requests.map(({ body }) => body)).toEqual(endpoint.requests.map(({ body }) => JSON.stringify(body)));
  expect(requests).toHaveLength(2);
  expect(await send(`${base}/requests/1`)).toMatchObject({ status: 404, code: "unknown-request" });
});

test("lists what is off, and why", async () => {
  const topology = { nodes: [] };
  const networkPresets = [
    { id: "base", topology, enabled: false },
    { id: "built-on-it", topology, requires: ["network_presets/base"] },
  ];
  const { get } = await mounted({ packs: [definePack({ name: "p", networkPresets })], presets: {} });
  const { networks, presets } = await get("/catalog", "Catalog");
  expect(networks.find(({ id }) => id === "built-on-it")).toMatchObject({
    on: false,
    reason: expect.stringMatching(/base/),
  });
  expect(networks.find(({ id }) => id === "collaboration").parameters).toMatchObject([
    { name: "peers", settable: true },
    { name: "setup", settable: false },
  ]);
  expect(presets.map(({ id }) => id)).toContain("reader");
});

test("keeps only as many networks open as its bound, and reads a kept one from where it was", async () => {
  const { start, get, runtime } = await mounted({ agents: [echo], cache: { networks: 2, facts: 1000 } });
  const ids = [];
  for (let count = 0; count < 3; count++) ids.push((await start({ agent: "echo" }, "completed")).id);
  const read = vi.spyOn(runtime.store, "read");
  const isFolded = async (id) => {
    read.mockClear();
    await get(`/networks/${id}/graph`);
    return read.mock.calls.some(([, range]) => range.log === "" && !range.after);
  };
  expect([await isFolded(ids[2]), await isFolded(ids[1]), await isFolded(ids[0])]).toEqual([false, false, true]);
});
