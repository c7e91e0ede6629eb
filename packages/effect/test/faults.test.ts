import { component, memoryStore, parked } from "@datanet/effect";
import { manualClock } from "@datanet/effect/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { added, command, done, jobs, offering, open, settle } from "./network.ts";

test("a command that throws does not take the commands behind it out of the inbox", async () => {
  const store = memoryStore();
  await store.post("n", { id: "bad", data: null });
  await store.post("n", command(added("a")));
  await (await open([], { store })).keepDriving();
  await settle();
  await (await open([], { store })).run();
  expect(await store.query(added.type)).toHaveLength(1);
});

test("a failure while settling halts the network and is no unhandled rejection", async () => {
  const fail = () => JSON.parse("{");
  const unhandled = vi.fn();
  process.on("unhandledRejection", unhandled);
  onTestFinished(() => void process.off("unhandledRejection", unhandled));
  const twoFacts = offering({ key: "a", run: () => [added("a"), done("a")] });
  const first = await open([twoFacts, component(() => null, fail, undefined, { reads: [added] })]);
  const second = await open([offering({ key: "a", run: fail, failed: fail })]);
  void first.keepDriving();
  void second.keepDriving();
  await settle();
  expect(unhandled).not.toHaveBeenCalled();
  expect(second.journal.failure).toBeDefined();
});

test("a follower does not call the network quiet while the owner runs a timed action", async () => {
  const [store, clock, quiet] = [memoryStore(), manualClock(10), vi.fn()];
  const components = [jobs(() => ({ notBefore: 5, run: () => new Promise(() => {}) }))];
  void (await open(components, { store, clock })).keepDriving(added("a"));
  await settle();
  (await open(components, { store, clock })).run().then(quiet, () => {});
  await settle();
  expect(quiet).not.toHaveBeenCalled();
});

test("a once action that parks is not settled as interrupted", async () => {
  const { run, answers } = await open([offering({ key: "a", once: true, run: () => parked })]);
  await run();
  expect(await answers()).toEqual([]);
});

test("a follower hears of a commit that lands while it is busy with the store", async () => {
  const [store, heard] = [memoryStore(), vi.fn()];
  void (await open([], { store })).keepDriving();
  await settle();
  const post: typeof store.post = (...args) => store.post(...args).then(settle);
  const { journal } = await open([], { store: { ...store, post } });
  journal.post(command()).then(heard, () => {});
  for (const _ of [1, 2, 3]) await settle();
  expect(heard).toHaveBeenCalled();
});

test("starting many once actions compares each key a bounded number of times", async () => {
  const split = vi.spyOn(String.prototype, "split");
  onTestFinished(() => split.mockRestore());
  const { run } = await open([jobs(() => ({ once: true, run: () => undefined }))]);
  await run(...Array.from({ length: 400 }, (_, job) => added(`job/${job}`)));
  expect(split.mock.calls.length).toBeLessThan(400 * 50);
});

test("an ownership that is lost while its owner catches up does not pass for a removed network", async () => {
  const store = memoryStore();
  const late = await open([], { store: { ...store, own: (...args) => lostAtOnce(...args) } });
  const rival = await open([], { store });
  await rival.run(added("a"));
  async function lostAtOnce(...args) {
    const ownership = await store.own(...args);
    const release = { facts: [], applied: [], summary: { status: "idle", detail: null }, release: true };
    await ownership.commit(() => release);
    await rival.run(added("b"));
    return ownership;
  }
  await expect(late.run(added("c"))).rejects.toMatchObject({ code: "ownership-lost" });
});
