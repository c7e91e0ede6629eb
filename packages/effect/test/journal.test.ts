import { Driver, type Fact, memoryStore, NETWORK_LOG } from "@datanet/effect";
import { describe, expect, test, vi } from "vitest";
import { added, command, done, failing, interceptCommits, jobs, open, settle } from "./network.ts";
import { open as openSqlite, storePath } from "./store/files.ts";

const finishing = [jobs((job) => ({ run: () => done(job) }))];

/** Each gives a function that returns one store as another process would see it. */
const stores = {
  memory() {
    const store = memoryStore();
    return () => store;
  },
  sqlite() {
    const path = storePath();
    return () => openSqlite(path);
  },
};

describe.each(Object.entries(stores))("on %s", (_, createStore) => {
  test("post stores a command's facts and starts nothing; drive runs what they offer", async () => {
    const { journal, store, run, answers } = await open(finishing, { store: createStore()() });
    expect(await journal.post(command(added("a")))).toBe(1);
    expect(await store.read("n")).toMatchObject([added("a"), { type: "command/applied" }]);
    await settle();
    expect(await answers()).toEqual([]);
    await run();
    expect(await answers()).toMatchObject([done("a")]);
  });

  test("a repeated command id gets the first outcome, in any process", async () => {
    const connect = createStore();
    const [first, second] = [await open([], { store: connect() }), await open([], { store: connect() })];
    const repeated = command(added("a"));
    const outcomes = await Promise.all([first, first, second].map(({ journal }) => journal.post(repeated)));
    expect([...outcomes, await second.journal.post({ ...command(added("b")), id: repeated.id })]).toEqual([1, 1, 1, 1]);
    expect(await first.store.query(added.type)).toHaveLength(1);
  });

  test("a second process has the owner apply its command, and follows the work from there", async () => {
    const connect = createStore();
    const owner = await open(finishing, { store: connect() });
    void owner.keepDriving();
    await settle();
    const [apply, heard] = [vi.fn(), [] as Fact[]];
    const follower = await open(finishing, { store: connect(), apply, onStored: (fact) => heard.push(fact) });
    await follower.run(added("a"));
    expect(apply).not.toHaveBeenCalled();
    expect(heard).toMatchObject([added("a"), { type: "command/applied" }, done("a")]);
    await owner.journal.close();
    expect(await (await connect().own("n", () => {}))?.inbox()).toEqual([]);
  });

  test("a follower takes over from an owner that stops, and the call has one result", async () => {
    const connect = createStore();
    const action = vi.fn(() => new Promise<never>(() => {}));
    const components = [jobs(() => ({ once: true, run: action }))];
    const owner = await open(components, { store: connect() });
    const stopped = owner.keepDriving(added("a"));
    await settle();
    const follower = await open(components, { store: connect() });
    const following = follower.run();
    await settle();
    expect(await follower.answers()).toEqual([]);
    await owner.journal.close();
    await following;
    expect(await stopped).toMatchObject({ code: "closed" });
    expect(await follower.answers()).toMatchObject([{ key: "a", data: { reason: "interrupted" } }]);
    expect(action).toHaveBeenCalledOnce();
  });

  test("an idle network is let go, and taking it back reads only what is new", async () => {
    const connect = createStore();
    const first = await open(finishing, { store: { ...connect() } });
    await first.run(added("a"));
    expect(await first.store.info("n")).toMatchObject({ owned: false, position: 3 });
    await (await open(finishing, { store: connect() })).journal.post(command(added("b")));
    const read = vi.spyOn(first.store, "read");
    await first.run();
    await first.run();
    expect(read.mock.calls).toEqual([["n", { after: 3, through: 5 }]]);
    expect(await first.answers()).toMatchObject([done("a"), done("b")]);
  });

  test("opening and refreshing write nothing, even where there is work to recover", async () => {
    const connect = createStore();
    const writer = await open(finishing, { store: connect() });
    await writer.journal.post(command(added("a")));
    const own = vi.fn();
    const { journal } = await open(finishing, { store: { ...connect(), own, post: own } });
    await writer.journal.post(command(added("b")));
    await journal.refresh();
    expect([...journal.driver.tree.state(finishing[0]).values()]).toEqual(["a", "b"]);
    expect(() => journal.log(NETWORK_LOG).append(added("c"))).toThrow("Only a command or an action");
    expect(own).not.toHaveBeenCalled();
  });

  test.each([false, true])("a failed write (stored: %s) is reported, and a retry applies once", async (stored) => {
    const connect = createStore();
    const [action, onStored, request] = [vi.fn(), vi.fn(), command(added("a"))];
    const components = [jobs(() => ({ run: action }))];
    const { journal } = await open(components, { store: failing(connect(), stored, () => true), onStored });
    await expect(journal.drive(request, () => undefined)).rejects.toThrow("the write failed");
    await expect(journal.post(command())).rejects.toThrow("the write failed");
    expect([action.mock.calls, onStored.mock.calls]).toEqual([[], []]);

    const reopened = await open(components, { store: connect() });
    await reopened.journal.drive(request, (_, quiet) => quiet || undefined);
    expect(await reopened.store.query(added.type)).toHaveLength(1);
    expect(action).toHaveBeenCalledOnce();
  });

  test("a network that was removed since it was opened is not written to", async () => {
    const { store, run } = await open(finishing, { store: createStore()() });
    await run(added("a"));
    await store.remove("n");
    await expect(run(added("b"))).rejects.toMatchObject({ code: "network-removed" });
    expect(await store.read("n")).toEqual([]);
  });

  test("a waiter that is not satisfied causes no commits", async () => {
    const commit = vi.fn((ownership, take) => ownership.commit(take));
    const { keepDriving } = await open(finishing, { store: interceptCommits(createStore()(), commit) });
    void keepDriving(added("a"));
    await settle();
    commit.mockClear();
    await settle();
    expect(commit).not.toHaveBeenCalled();
  });
});

test("a session's log shares the sequence, and is folded by its own driver only", async () => {
  const { journal, store, keepDriving } = await open(finishing);
  void keepDriving();
  await settle();
  journal.log("session").append(added("a"));
  const driver = new Driver(journal.log("session"), finishing, { services: undefined });
  await journal.attach("session", driver);
  driver.drive(true);
  await settle();
  expect((await store.read("n")).slice(1)).toMatchObject([
    { position: 2, log: "session", ...added("a") },
    { position: 3, log: "session", ...done("a") },
  ]);
});

test("clean rewrites data before anything sees it", async () => {
  const { run, answers } = await open(finishing, { clean: (data) => (data === "secret" ? "hidden" : data) });
  await run(added("secret"));
  expect(await answers()).toMatchObject([{ key: "hidden" }]);
});

test("networks that are opened together open in order, and let other work in between", async () => {
  const opened = [];
  const all = Array.from({ length: 200 }, (_, index) => open([]).then(() => opened.push(index)));
  await new Promise(setImmediate);
  expect(opened.length).toBeLessThan(100);
  await Promise.all(all);
  expect(opened).toEqual([...all.keys()]);
});
