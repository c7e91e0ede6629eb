import assert from "node:assert/strict";
import { batch, eventually, fact, own, type Rules, write } from "./fixture.ts";

/** One writer per network. */
export const ownershipRules: Rules = {
  async "gives a network to one of those who ask at once"(store) {
    const owners = await Promise.all([1, 2, 3].map(() => store.own("a", () => {})));
    assert.equal(owners.filter(Boolean).length, 1);
    assert.equal(await store.own("a", () => {}), undefined);
    await own(store, "b");
  },

  async "gives the next owner a higher epoch and the last stored position"(store) {
    const first = await own(store, "a");
    assert.equal(first.position, 0);
    await first.commit(batch([fact(1), fact(2)], { release: true }));
    const second = await own(store, "a");
    assert.ok(second.epoch > first.epoch);
    assert.equal(second.position, 2);
  },

  async "refuses an older epoch, and leaves the new owner alone"(store) {
    const old = await own(store, "a");
    await old.commit(batch([], { release: true }));
    await assert.rejects(old.commit(batch([fact(1)])), { code: "ownership-lost" });
    const current = await own(store, "a");
    await assert.rejects(old.commit(batch([fact(1)])), { code: "ownership-lost" });
    await current.commit(batch([fact(1, { data: "current" })]));
    assert.deepEqual(await store.read("a"), [fact(1, { data: "current" })]);
    assert.equal((await store.info("a"))?.owned, true);
  },

  async "ends the ownership when a commit fails"(store) {
    const owner = await own(store, "a");
    const commits = [owner.commit(batch([fact(2)])), owner.commit(batch([fact(1)]))];
    await Promise.all(commits.map((commit) => assert.rejects(commit, { code: "ownership-lost" })));
    assert.equal((await own(store, "a")).position, 0);
  },

  async "tells a watcher of new facts, a lost owner and a removal, until it stops"(store) {
    const owner = await own(store, "a");
    let calls = 0;
    const stop = store.watch("a", () => calls++);
    for (const next of [batch([fact(1)]), batch([], { release: true })]) {
      calls = 0;
      await owner.commit(next);
      await eventually("the watcher", () => calls > 0);
    }
    stop();
    let laterCalls = 0;
    const stopLater = store.watch("a", () => laterCalls++);
    calls = 0;
    await write(store, "a", [fact(2)]);
    await eventually("the later watcher", () => laterCalls > 0);
    laterCalls = 0;
    await store.remove("a");
    await eventually("the watcher of a removal", () => laterCalls > 0);
    stopLater();
    assert.equal(calls, 0);
  },

  async "refuses to remove a network that is owned"(store) {
    await (await own(store, "a")).commit(batch([fact(1)]));
    await assert.rejects(store.remove("a"), { code: "network-busy" });
    assert.deepEqual(await store.read("a"), [fact(1)]);
  },

  async "removes a network whole, and no other"(store) {
    await write(store, "a", [fact(1), fact(2, { log: "session" })]);
    await write(store, "b", [fact(1)]);
    await store.post("a", { id: "1", data: null });
    await store.remove("a");
    await store.remove("unknown");
    assert.equal(await store.info("a"), undefined);
    assert.deepEqual(await store.query("note/added"), [{ network: "b", fact: fact(1) }]);
    const owner = await own(store, "a");
    assert.deepEqual([owner.position, await owner.inbox(), await store.read("a")], [0, [], []]);
  },

  async "finishes queued writes and ends every ownership when it closes"(store) {
    const owner = await own(store, "a");
    await Promise.all([owner.commit(batch([fact(1)])), store.close()]);
    await assert.rejects(owner.commit(batch([fact(2)])));
  },
};
