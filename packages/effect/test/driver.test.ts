import { once } from "node:events";
import { component, DuplicateTransition, memoryStore, mount, parked } from "@datanet/effect";
import { manualClock } from "@datanet/effect/testing";
import { expect, test, vi } from "vitest";
import { added, command, done, dropped, jobs, offering, open, settle } from "./network.ts";

const never = () => new Promise<never>(() => {});

test.each([{}, { once: true }, { eager: true }])("%o actions start in key order, numbers by value", async (kind) => {
  const started: string[] = [];
  const { run } = await open([jobs((job) => ({ ...kind, run: () => void started.push(job) }))]);
  await run(...["call/10", "call/9/b", "call/9", "b", "call/2"].map(added));
  expect(started).toEqual(["b", "call/2", "call/9", "call/9/b", "call/10"]);
});

test("actions run side by side", async () => {
  const { promise, resolve } = Promise.withResolvers<undefined>();
  const { run, answers } = await open([
    offering({ key: "a", run: () => promise }, { key: "b", run: () => void resolve(undefined) }),
  ]);
  await run();
  expect(await answers()).toHaveLength(2);
});

test("a key offered twice is refused, naming both owners, before anything runs", async () => {
  const action = vi.fn();
  const owner = (name: string) =>
    component(
      () => false,
      () => true,
      (seen) => ({ actions: seen ? [name, "z"].map((key) => ({ key, eager: true, run: action })) : [] }),
      { name, reads: [added] },
    );
  const error = await (await open([owner("left"), owner("right")])).keepDriving(added("a"));
  expect(error).toBeInstanceOf(DuplicateTransition);
  expect(error).toMatchObject({ key: "z", message: expect.stringMatching(/left.*right/) });
  expect(action).not.toHaveBeenCalled();
});

test("an answered key does not run again, though it is still offered, even after a reopen", async () => {
  const [store, run] = [memoryStore(), vi.fn()];
  const components = [offering({ key: "a", run })];
  await (await open(components, { store })).run();
  await (await open(components, { store })).run();
  expect(run).toHaveBeenCalledOnce();
});

test("an outcome that has gone stale is dropped, and its action has only finished", async () => {
  const action = (key: string) => ({ key, run: async () => done(key), isStale: () => key === "stale" });
  const { run, store } = await open([offering(action("fresh"), action("stale"))]);
  await run();
  expect((await store.read("n")).filter(({ settles }) => settles)).toMatchObject([
    { key: "fresh", type: done.type },
    { key: "stale", type: "action/finished" },
  ]);
});

test("only an action's last fact settles it, and all carry its key and namespace", async () => {
  const action = offering({
    key: "a",
    run({ append }) {
      append(done("1"));
      return [done("2"), done("3")];
    },
  });
  const { run, store } = await open([mount("review", [action])]);
  await run();
  expect((await store.read("n")).filter(done.is)).toMatchObject(
    [false, false, true].map((settles) => ({ key: "review/a", namespace: "review/", settles })),
  );
});

test("a throw settles, as action/failed or as the action's own fact", async () => {
  const fail = () => Promise.reject(new Error("no luck"));
  const { run, answers } = await open([
    offering({ key: "a", run: fail }, { key: "b", run: fail, failed: ({ message }) => dropped(message) }),
  ]);
  await run();
  expect(await answers()).toMatchObject([
    { key: "a", type: "action/failed", data: { reason: "threw", message: "no luck" } },
    { key: "b", ...dropped("no luck") },
  ]);
});

test("an action starts only when its cause is stored, and a once action when its intent is", async () => {
  const store = memoryStore();
  const seen: Record<string, string[]> = {};
  const look = jobs((job) => ({
    once: job === "once",
    async run() {
      seen[job] = (await store.read("n")).map(({ type }) => type);
    },
  }));
  const { run } = await open([look], { store });
  await run(added("plain"));
  await run(added("once"));
  expect([seen.plain?.[0], seen.once?.at(-1)]).toEqual(["job/added", "action/intended"]);
});

test("an action that is no longer offered is aborted, and that settles it", async () => {
  const waitForAbort = jobs(() => ({ run: ({ signal }) => once(signal, "abort").then(() => Promise.reject("stop")) }));
  const { journal, run, answers } = await open([waitForAbort]);
  const running = run(added("a"));
  await settle();
  await journal.post(command(dropped("a")));
  await running;
  expect(await answers()).toMatchObject([{ key: "a", data: { reason: "aborted" } }]);
});

test("a timer survives a reopen, shows in the list, and fires no earlier than its time", async () => {
  const [store, clock, run] = [memoryStore(), manualClock(), vi.fn()];
  const components = [jobs(() => ({ notBefore: 1000, run }))];
  const first = await open(components, { store, clock });
  await first.run(added("a"));
  await first.journal.close();
  expect(await store.list({ dueBy: 1000 })).toMatchObject([{ wakeAt: 1000, owned: false }]);

  void (await open(components, { store, clock })).keepDriving();
  await settle();
  clock.advance(999);
  await settle();
  expect(run).not.toHaveBeenCalled();
  clock.advance(1);
  await settle();
  expect(run).toHaveBeenCalledOnce();
  expect(await store.list({ dueBy: 1000 })).toEqual([]);
});

test("a timer that is withdrawn never fires", async () => {
  const [clock, run] = [manualClock(), vi.fn()];
  const { journal, keepDriving } = await open([jobs(() => ({ notBefore: 1000, run }))], { clock });
  void keepDriving(added("a"));
  await settle();
  await journal.post(command(dropped("a")));
  clock.advance(1000);
  await settle();
  expect(run).not.toHaveBeenCalled();
});

test("after a restart a once action is settled as interrupted, and any other runs again", async () => {
  const store = memoryStore();
  const first = await open([jobs((job) => ({ once: job === "once", run: never }))], { store });
  void first.keepDriving(added("once"), added("plain"));
  await settle();
  await first.journal.close();

  const second = await open([jobs((job) => ({ once: job === "once", run: () => done(job) }))], { store });
  await second.run();
  expect(await second.answers()).toMatchObject([
    { key: "once", data: { reason: "interrupted" } },
    { key: "plain", ...done("plain") },
  ]);
});

test("a parked action leaves the network quiet and its key open, and runs again on a wake", async () => {
  const run = vi.fn().mockReturnValueOnce(parked).mockReturnValueOnce(parked);
  const network = await open([offering({ key: "a", run })]);
  await network.run();
  void network.keepDriving();
  await settle();
  await network.journal.post(command(added("unrelated")));
  expect([run.mock.calls.length, await network.answers()]).toEqual([2, []]);
  network.journal.driver.wake();
  await settle();
  expect(await network.answers()).toMatchObject([{ key: "a" }]);
});

test("a wake that comes while an action is deciding to park is not lost", async () => {
  const run = vi.fn().mockImplementationOnce(() => {
    network.journal.driver.wake();
    return parked;
  });
  const network = await open([offering({ key: "a", run })]);
  await network.run();
  expect(await network.answers()).toHaveLength(1);
});

test("a namespace that is held back starts nothing until it is let go", async () => {
  const held = new Set(["review/"]);
  const step = offering({ key: "step", run: () => undefined });
  const { run, answers } = await open([step, mount("review", [step])], { holds: (name) => held.has(name) });
  await run();
  expect(await answers()).toMatchObject([{ key: "step" }]);
  held.clear();
  await run();
  expect(await answers()).toMatchObject([{ key: "step" }, { key: "review/step" }]);
});

test("facts of an unknown type are kept and skipped", async () => {
  const store = memoryStore();
  const unknown = { type: "plugin/removed", data: { any: "shape" } };
  await (await open([], { store })).run(unknown, added("a"));
  const { run, answers } = await open([jobs((job) => ({ run: () => done(job) }))], { store });
  await run();
  expect(await answers()).toMatchObject([done("a")]);
  expect((await store.read("n"))[0]).toMatchObject(unknown);
});

test("a component that throws halts the network, naming the fact", async () => {
  const broken = component(
    () => null,
    () => JSON.parse("{"),
    undefined,
    { reads: [added] },
  );
  const error = await (await open([broken])).keepDriving(added("a"));
  expect(error).toMatchObject({ code: "component-failed", message: expect.stringContaining("fact 1 (job/added)") });
});
