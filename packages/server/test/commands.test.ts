import { join } from "node:path";
import { createAgent, defineTool, ModelError, sqliteStore } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { call, folder, inOrder, mounted, refundTeam, until } from "./rig.ts";

const echo = { name: "echo", model: inOrder(), toolboxes: [] };
const never = () => new Promise(() => {});
const approved = { verdict: "approved" };

/** Each store has a connection and an ownership of its own, as another process would. */
function storesOfOneFile() {
  const path = join(folder(), "store.db");
  return () => {
    const store = sqliteStore(path);
    onTestFinished(store.close);
    return store;
  };
}

test("an approval of a grandchild's call runs it once, with the host's context", async () => {
  const { desk, refunds } = refundTeam();
  const { start, post, reaches, get, errors } = await mounted({ agents: [desk] });
  const { id, approvals } = await start({ agent: "desk" }, "waiting");
  const path = `/networks/${id}/approvals/${approvals[0].id}`;
  expect(await post(path, approved)).toMatchObject({ status: 202, body: { id } });
  expect(await reaches(id, "completed")).toMatchObject({ text: "Refunded.", served: true });
  expect(await post(path, approved)).toMatchObject({
    status: 409,
    body: { error: { message: expect.stringMatching(/by ann/) } },
  });
  expect(refunds).toEqual([{ order: "7", context: { from: "host" } }]);
  expect(await get("/approvals")).toEqual({ approvals: [] });
  expect(errors).toEqual([]);
});

test("a denial's reason, and a message to any agent, reach that agent", async () => {
  const { desk, refunds } = refundTeam();
  const { start, post, reaches, get } = await mounted({ agents: [desk] });
  const { id, approvals } = await start({ agent: "desk" }, "waiting");
  const path = `/networks/${id}/agents/clerk/transcript`;
  await post(`/networks/${id}/messages`, { agent: "clerk", text: "Be careful" });
  expect((await get(path)).unread).toEqual([{ text: "Be careful" }]);
  await post(`/networks/${id}/approvals/${approvals[0].id}`, { verdict: "denied", reason: "Too much" });
  await reaches(id, "completed");
  expect(JSON.stringify((await get(path)).entries)).toMatch(/Too much.*Be careful/);
  expect(refunds).toEqual([]);

  await post(`/networks/${id}/messages`, { agent: "clerk", text: "One more thing" });
  await until(async () => (await get(path)).entries.at(-2).text === "One more thing");
});

test("one request decides several calls", async () => {
  const run = vi.fn(() => "Paid.");
  const pay = defineTool({ name: "pay", description: "Pay", input: z.object({}), approval: true, run });
  const model = inOrder({ calls: Array(3).fill({ name: "pay", input: {} }) });
  const { start, post, reaches } = await mounted({ agents: [{ ...echo, tools: [pay], model }] });
  const { id, approvals } = await start({ agent: "echo" }, "waiting");
  const [first, ...ids] = approvals.map((call) => call.id);
  const path = `/networks/${id}/approvals`;
  expect(await post(path, { ids: [], ...approved })).toMatchObject({ status: 400 });
  expect((await post(path, { ids, ...approved })).body.approvals).toEqual([approvals[0]]);
  await post(path, { ids: [first], verdict: "denied" });
  await reaches(id, "completed");
  expect(run).toHaveBeenCalledTimes(2);
});

test("an answer is checked against its tool's schema", async () => {
  const ask = defineTool({ name: "ask", description: "Ask", input: z.object({}), answer: z.number() });
  const { start, post, reaches } = await mounted({ agents: [{ ...echo, tools: [ask], model: inOrder(call("ask")) }] });
  const { id, approvals } = await start({ agent: "echo" }, "waiting");
  const path = `/networks/${id}/approvals/${approvals[0].id}`;
  expect(await post(path, { verdict: "answered", value: "x" })).toMatchObject({ status: 400, code: "invalid-answer" });
  await post(path, { verdict: "answered", value: 4 });
  await reaches(id, "completed");
});

test("starts an agent preset, and a network preset with parameters", async () => {
  const { start, get, post, reaches } = await mounted({
    presets: { model: inOrder() },
    textParameters: ["review.concerns"],
  });
  const alone = await start({ preset: "blank" }, "completed");
  expect(alone).toMatchObject({ preset: "blank", text: "Done." });
  const fork = (await post(`/networks/${alone.id}/fork`)).body;
  await post(`/networks/${fork.id}/input`, { input: "More" });
  expect((await reaches(fork.id, "completed")).position).toBeGreaterThan(fork.position + 5);

  const { id } = await start({ network: "discussion", params: { members: 5 } });
  expect((await get(`/networks/${id}/graph`)).agents).toHaveLength(7);
});

test("cancels a running network, which can be deleted only then", async () => {
  const { start, post, send, reaches } = await mounted({ agents: [{ ...echo, model: inOrder(never) }] });
  const { id } = await start({ agent: "echo" }, "running");
  expect(await send(`/networks/${id}`, { method: "DELETE" })).toMatchObject({ status: 409, code: "network-busy" });
  await post(`/networks/${id}/cancel`);
  await reaches(id, "cancelled");
  expect((await send(`/networks/${id}`, { method: "DELETE" })).status).toBe(200);
  expect((await send(`/networks/${id}`)).code).toBe("unknown-id");
});

test("a fork from a step is paused until it is resumed, and leaves its original alone", async () => {
  const model = inOrder(call("memory_read"), "Second.");
  const { start, post, get, reaches, api } = await mounted({ agents: [{ ...echo, model, tools: ["memory_read"] }] });
  const original = await start({ agent: "echo" }, "completed");
  const { entries } = await get(`/networks/${original.id}/agents/echo/transcript`);
  const { body: fork } = await post(`/networks/${original.id}/fork`, { at: entries[2].position });
  await api.recover();
  expect(fork).toMatchObject({ status: "paused", origin: { id: original.id }, served: true });
  expect(model.requests).toHaveLength(2);
  await post(`/networks/${fork.id}/resume`);
  expect(await reaches(fork.id, "completed")).toMatchObject({ text: "Second." });
  expect(await get(`/networks/${original.id}`)).toEqual(original);
});

test("one key acts once across two servers, and is refused with another body", async () => {
  const [storeOf, { desk, refunds }] = [storesOfOneFile(), refundTeam()];
  const servers = [
    await mounted({ agents: [desk], store: storeOf() }),
    await mounted({ agents: [desk], store: storeOf() }),
  ];
  const { get, reaches, as } = servers[0];
  async function twice(path, body, other) {
    const key = `key-${path}`;
    const retrying = ({ post }) =>
      until(() => post(path, body, key).then((answer) => answer.code !== "network-busy" && answer));
    const answers = await Promise.all(servers.map(retrying));
    answers.push(await servers[1].post(path, Object.fromEntries(Object.entries(body).reverse()), key));
    expect(answers.map(({ code }) => code)).toEqual([undefined, undefined, undefined]);
    expect(new Set(answers.map(({ body }) => body.id)).size).toBe(1);
    expect(await servers[1].post(path, other, key)).toMatchObject({ status: 422, code: "key-reused" });
    return answers[0].body.id;
  }

  const id = await twice("/networks", { agent: "desk", input: "One" }, { agent: "desk", input: "Two" });
  const base = `/networks/${id}`;
  const { approvals } = await reaches(id, "waiting");
  await twice(`${base}/messages`, { text: "Hello" }, { text: "Hello", agent: "clerk" });
  await twice(`${base}/approvals/${approvals[0].id}`, approved, { verdict: "denied" });
  await reaches(id, "completed");
  await twice(`${base}/input`, { input: "Again" }, { input: "Other" });
  await reaches(id, "completed");
  await twice(`${base}/fork`, {}, { at: 20 });

  const said = (await get(`${base}/agents/desk/transcript`)).entries.filter(
    ({ type, from }) => type === "message" && !from,
  );
  expect(said.map(({ text }) => text)).toEqual(["One", "Hello", "Again"]);
  expect(refunds).toHaveLength(1);
  expect((await get("/networks")).networks).toHaveLength(2);
  const other = await as("b").post("/networks", { agent: "desk", input: "Two" }, "key-/networks");
  expect(other).toMatchObject({ status: 201, body: { id: expect.not.stringMatching(id) } });
});

test("commands that follow each other share one opening, which no later network of that id gets", async () => {
  const storeOf = storesOfOneFile();
  const { post, reaches, get, runtime, errors } = await mounted({ agents: [echo], store: storeOf() });
  const opened = vi.spyOn(runtime, "agent");
  async function converse(first, ...more) {
    const { id } = (await post("/networks", { agent: "echo", input: first }, "one-id")).body;
    await reaches(id, "completed");
    opened.mockClear();
    for (const input of more) await post(`/networks/${id}/input`, { input }).then(() => reaches(id, "completed"));
    expect(opened.mock.calls.length).toBeLessThan(more.length);
    const { entries } = await get(`/networks/${id}/agents/${(await get(`/networks/${id}`)).root}/transcript`);
    expect(entries.flatMap(({ type, text }) => (type === "message" ? text : []))).toEqual([first, ...more]);
    return id;
  }
  const id = await converse("One", "Two", "Three");
  const other = storeOf();
  await until(async () => !(await other.info(id)).owned);
  await other.remove(id);
  expect(await converse("Four", "Five", "Six")).toBe(id);
  expect(errors).toEqual([]);
});

test("a cancel that is repeated after a restart spares a later task", async () => {
  const [storeOf, agents] = [storesOfOneFile(), [{ ...echo, model: inOrder(never) }]];
  const first = await mounted({ agents, store: storeOf() });
  const { id } = await first.start({ agent: "echo" }, "running");
  await first.post(`/networks/${id}/cancel`, {}, "k");
  await first.reaches(id, "cancelled");
  await first.api.close();

  const { post, get } = await mounted({ agents, store: storeOf() });
  await post(`/networks/${id}/input`, { input: "Later" });
  expect((await post(`/networks/${id}/cancel`, {}, "k")).status).toBe(202);
  const { facts } = await get(`/networks/${id}/facts`);
  expect(facts.filter(({ type }) => type === "run/cancelled")).toHaveLength(1);
});

test("a start resumes the server's own work and fires its timers, and leaves another program's alone", async () => {
  const storeOf = storesOfOneFile();
  const busy = () => new ModelError("rate-limit", "Later.", { retryable: true, retryAfterMs: 300 });
  const hung = inOrder(never);
  const first = await mounted({
    agents: [
      { ...echo, model: hung },
      { ...echo, name: "late", model: inOrder(busy) },
    ],
    store: storeOf(),
  });
  const cut = await first.start({ agent: "echo" }, "running");
  const late = await first.start({ agent: "late" });
  await until(async () => (await first.get(`/networks/${late.id}/agents/late/transcript`)).entries.at(-1)?.retryAt);
  const foreign = await createAgent({ id: "foreign", scope: "a", store: storeOf(), name: "echo", model: hung });
  foreign.run("Go", { settings: { mine: true } }).catch(() => {});
  await until(() => hung.requests.length === 2);
  await Promise.all([first.runtime.close(), foreign.close()]);

  const { api, reaches, get, post } = await mounted({ agents: [echo, { ...echo, name: "late" }], store: storeOf() });
  const before = await reaches("foreign", "interrupted");
  await api.recover();
  await Promise.all([reaches(cut.id, "completed"), reaches(late.id, "completed")]);
  expect(await get("/networks/foreign")).toEqual({ ...before, served: false });
  expect(await post("/networks/foreign/resume")).toMatchObject({ status: 409, code: "not-served" });
  expect(await post("/networks/foreign/cancel")).toMatchObject({ status: 202, body: { status: "cancelled" } });
});

test("a drain stores the call in flight, and takes no more requests", async () => {
  const [storeOf, reply] = [storesOfOneFile(), Promise.withResolvers()];
  const model = inOrder(() => reply.promise);
  const first = await mounted({ agents: [{ ...echo, model }], store: storeOf() });
  const { id } = await first.start({ agent: "echo" });
  await until(() => model.requests.length === 1);
  const closed = first.api.close();
  expect(await first.send("/networks")).toMatchObject({ status: 503, code: "draining" });
  reply.resolve("In flight.");
  await closed;

  const { api, reaches } = await mounted({ agents: [echo], store: storeOf() });
  await api.recover();
  expect(await reaches(id, "completed")).toMatchObject({ text: "In flight." });
});

test("passes a network's warnings to the host", async () => {
  const warnings = [];
  const agents = [{ ...echo, model: inOrder({ text: "Done.", warning: "Part of the prompt was dropped." }) }];
  const { start } = await mounted({ agents, onWarning: (...warning) => warnings.push(warning) });
  const { id } = await start({ agent: "echo" }, "completed");
  expect(warnings).toEqual([["Part of the prompt was dropped.", id]]);
});
