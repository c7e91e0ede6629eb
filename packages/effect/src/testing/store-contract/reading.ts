import assert from "node:assert/strict";
import type { FactRange, NetworkFilter, Summary } from "../../store/store.ts";
import { batch, fact, own, type Rules, write } from "./fixture.ts";

const summary = (fields: Partial<Summary>) => ({ summary: { status: "idle", detail: null, ...fields } });

/** What a reader sees without owning or folding anything. */
export const readingRules: Rules = {
  async "shows nothing of a network that has no facts"(store) {
    await store.post("posted", { id: "1", data: null });
    await write(store, "empty", []);
    for (const network of ["unknown", "posted", "empty"]) {
      assert.deepEqual([await store.info(network), await store.read(network)], [undefined, []]);
    }
    assert.deepEqual([await store.list(), await store.query("note/added")], [[], []]);
  },

  async "pages through a network's one sequence, or one log of it"(store) {
    const facts = ["", "s", "", "s", "t", "s"].map((log, index) => fact(index + 1, { log }));
    await write(store, "a", facts);
    await write(store, "b", [fact(1, { log: "s" })]);
    const positions = async (range: FactRange) => (await store.read("a", range)).map(({ position }) => position);
    assert.deepEqual(await positions({}), [1, 2, 3, 4, 5, 6]);
    assert.deepEqual(await positions({ after: 2, through: 4 }), [3, 4]);
    assert.deepEqual(await positions({ after: 1, limit: 2 }), [2, 3]);
    assert.deepEqual(await positions({ log: "" }), [1, 3]);
    assert.deepEqual(await positions({ log: "s", after: 2, limit: 2 }), [4, 6]);
    for (const range of [{ after: 6 }, { through: 0 }, { limit: 0 }]) assert.deepEqual(await positions(range), []);
  },

  async "describes a network by its latest summary and its last fact"(store) {
    const described = async () => JSON.parse(JSON.stringify(await store.info("a")));
    const owner = await own(store, "a");
    const running = { status: "running", scope: "shop", wakeAt: 50, waits: true as const, detail: { steps: 2 } };
    await owner.commit(batch([fact(1), fact(2, { time: 20 })], summary(running)));
    assert.deepEqual(await described(), { ...running, id: "a", position: 2, updated: 20, owned: true });
    await owner.commit(batch([], { release: true }));
    const idle = { status: "idle", detail: null, id: "a", position: 2, updated: 20, owned: false };
    assert.deepEqual(await described(), idle);
    assert.deepEqual(await store.list(), [await store.info("a")]);
  },

  async "lists networks newest first, by status, scope, next timer and waiting, in pages"(store) {
    await write(store, "b", [fact(1)], summary({ status: "waiting", scope: "shop", wakeAt: 10 }));
    await write(store, "c", [fact(1)], summary({ scope: "shop", waits: true }));
    await write(store, "a", [fact(1)], summary({ status: "waiting", wakeAt: 20 }));
    const ids = async (filter: NetworkFilter) => (await store.list(filter)).map(({ id }) => id);
    assert.deepEqual(await ids({}), ["a", "c", "b"]);
    assert.deepEqual(await ids({ status: "waiting" }), ["a", "b"]);
    assert.deepEqual(await ids({ scope: "shop" }), ["c", "b"]);
    assert.deepEqual([await ids({ waits: true }), await ids({ waits: true, after: "c" })], [["c"], []]);
    assert.deepEqual([await ids({ dueBy: 9 }), await ids({ dueBy: 10 })], [[], ["b"]]);
    assert.deepEqual([await ids({ limit: 2 }), await ids({ after: "c", limit: 2 })], [["a", "c"], ["b"]]);
    assert.deepEqual(await ids({ status: "waiting", after: "a", limit: 1 }), ["b"]);
  },

  async "queries one type of fact across networks and logs, oldest first"(store) {
    const asked = (position: number, time: number, log = "") => fact(position, { type: "approval/asked", time, log });
    await write(store, "a", [asked(1, 10), fact(2), asked(3, 30, "s")], summary({ scope: "shop" }));
    await write(store, "b", [asked(1, 20)]);
    const [first, second, third] = [
      { network: "a", fact: asked(1, 10) },
      { network: "b", fact: asked(1, 20) },
      { network: "a", fact: asked(3, 30, "s") },
    ];
    assert.deepEqual(await store.query("approval/asked"), [first, second, third]);
    assert.deepEqual(await store.query("approval/asked", { limit: 2 }), [first, second]);
    assert.deepEqual(await store.query("approval/asked", { scope: "shop" }), [first, third]);
  },

  async "finds the facts of one namespace, and those of the networks that have no scope"(store) {
    const [own, other] = [fact(1, { namespace: "notes/" }), fact(2, { namespace: "other/" })];
    await write(store, "a", [own, other, fact(3)]);
    await write(store, "b", [own], { summary: { status: "idle", scope: "shop", detail: null } });
    assert.deepEqual(await store.query("note/added", { namespace: "notes/", scope: null }), [
      { network: "a", fact: own },
    ]);
  },

  async "is not changed by reading"(store) {
    const first = await own(store, "a");
    await first.commit(batch([fact(1)], { release: true }));
    const before = await store.list();
    await Promise.all([store.read("a"), store.read("b"), store.info("b"), store.query("note/added")]);
    store.watch("a", () => {})();
    assert.deepEqual(await store.list(), before);
    await own(store, "a");
  },
};
