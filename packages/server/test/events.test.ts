import { once } from "node:events";
import { get as httpGet } from "node:http";
import { join } from "node:path";
import { createAgent, createRuntime, memoryStore, sqliteStore } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../src/index.ts";
import { call, folder, inOrder, mounted, until } from "./rig.ts";

const echo = { name: "echo", model: inOrder(), toolboxes: [] };
const positions = (follower) => follower.of("fact").map(({ lastId }) => Number(lastId));
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const draftOf = (follower) =>
  follower.of("delta").reduce((draft, { offset, text }) => draft.slice(0, offset) + text, "");

test("a client that comes in the middle of a reply gets its start, and no delta follows the finished reply", async () => {
  const [half, rest] = [Promise.withResolvers(), Promise.withResolvers()];
  const model = inOrder("First.", async ({ onDelta }) => {
    onDelta({ type: "text", text: "One\n\nid: 9\n" });
    await half.promise;
    onDelta({ type: "text", text: "two" });
    return rest.promise;
  });
  const { start, follow, post } = await mounted({ agents: [{ ...echo, model }] });
  const { id } = await start({ agent: "echo" }, "completed");
  // It keeps the feed from one task to the next, which must not hear each delta twice.
  await follow(id);
  await post(`/networks/${id}/input`, { input: "Again" });
  await until(() => model.requests.length === 2);
  const follower = await follow(id);
  await until(() => draftOf(follower) === "One\n\nid: 9\n");
  half.resolve();
  await until(() => draftOf(follower) === "One\n\nid: 9\ntwo");
  rest.resolve("Whole.");
  const { position } = await until(() => follower.of("network").find(({ status }) => status === "completed"));
  expect(positions(follower)).toEqual(upTo(position));
  const replied = follower.events.findLastIndex(({ type }) => type === "model/replied");
  expect(follower.events.findLastIndex(({ event }) => event === "delta")).toBeLessThan(replied);
});

test("resuming from Last-Event-ID loses and doubles nothing, while another process does the work", async () => {
  const path = join(folder(), "store.db");
  const [ours, theirs] = [sqliteStore(path), sqliteStore(path)];
  const { follow, get, post } = await mounted({ store: ours });
  let turn = Promise.withResolvers();
  async function step() {
    await turn.promise;
    turn = Promise.withResolvers();
    return call("memory_read");
  }
  const model = inOrder(...Array(6).fill(step));
  const agent = await createAgent({ id: "n", scope: "a", store: theirs, model, tools: ["memory_read"] });
  onTestFinished(() => agent.close().then(theirs.close).then(ours.close));
  const result = agent.run("Go");
  await until(() => model.requests.length === 1);
  expect((await post("/networks/n/messages", { text: "From the server" })).status).toBe(202);

  const seen = [];
  for (let round = 1; round <= 6; round++) {
    const follower = await follow("n", { "last-event-id": `${seen.at(-1) ?? ""}` });
    turn.resolve();
    await until(() => model.requests.length > round && positions(follower).length >= 3);
    await follower.stop();
    seen.push(...positions(follower).slice(0, -1));
  }
  await result;
  const [last, { position }] = [await follow("n", { "last-event-id": `${seen.at(-1)}` }), await get("/networks/n")];
  await until(() => positions(last).at(-1) === position);
  expect([...seen, ...positions(last)]).toEqual(upTo(position));
  expect(model.requests.at(-1).messages).toContainEqual({ role: "user", text: "From the server" });
});

test("refuses a place that the network never had, and ends once it is deleted", async () => {
  const { start, follow, send } = await mounted({ agents: [echo] });
  const { id } = await start({ agent: "echo" }, "completed");
  for (const place of ["9999", "-1", "x"])
    expect((await send(`/networks/${id}/events`, { headers: { "last-event-id": place } })).code).toBe(
      "invalid-request",
    );
  const follower = await follow(id);
  await send(`/networks/${id}`, { method: "DELETE" });
  await follower.ended;
  expect(follower.events.at(-1).event).toBe("deleted");
});

test("holds only so many streams, and frees the place of one that leaves", async () => {
  const { start, raw } = await mounted({ agents: [echo], maxStreams: 1 });
  const path = `/networks/${(await start({ agent: "echo" }, "completed")).id}/events`;
  await raw(path, { method: "HEAD" });
  const first = await raw(path);
  expect([first.status, (await raw(path)).status]).toEqual([200, 429]);
  await first.body.cancel();
  const next = await raw(path);
  expect(next.status).toBe(200);
  await next.body.cancel();
});

test("reads for a client no faster than it takes, and still gives it all", async () => {
  const [store, count] = [memoryStore(), 6000];
  const data = "x".repeat(10_000);
  const facts = upTo(count).map((position) => ({
    position,
    log: "a",
    type: "x/y",
    time: 0,
    namespace: "",
    key: "",
    settles: false,
    data,
  }));
  const summary = { status: "idle", detail: null };
  await (await store.own("n", () => {})).commit(() => ({ facts, applied: [], summary, release: true }));
  const server = await startServer({ runtime: await createRuntime({ store }) });
  onTestFinished(server.close);
  const read = vi.spyOn(store, "read");
  const open = async () => {
    const headers = { authorization: `Bearer ${server.token}` };
    return (await once(httpGet(`${server.origin}/api/networks/n/events`, { headers }), "response"))[0];
  };
  async function readAll(response) {
    for await (const chunk of response) if (chunk.includes("event: network")) break;
  }

  // The time that a quick client takes for all of it is time enough for the slow one to be flooded.
  const slow = await open();
  await readAll(await open());
  expect(read.mock.calls.length).toBeLessThan(1.5 * (count / 100));
  await readAll(slow);
  expect(read.mock.calls.length).toBe(2 * (count / 100));
});
