import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { batch, eventually, fact, own, write } from "../../src/testing/store-contract/fixture.ts";
import { open, storePath } from "./files.ts";

/** Starts child.ts. `blocks` limits the size of the files that it writes, as a full disk would. */
async function start(path: string, { unprivileged = false, blocks = "unlimited" } = {}) {
  const script = join(import.meta.dirname, "child.ts");
  const node = [process.execPath, "--conditions=@datanet/source", script, path];
  const child = spawn("sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", ...node, unprivileged ? "yes" : ""], {
    stdio: ["ignore", "inherit", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const kill = () => {
    child.kill("SIGKILL");
    return exited;
  };
  onTestFinished(async () => void (await kill()));
  await once(child, "message");
  return {
    kill,
    signal: (name: NodeJS.Signals) => child.kill(name),
    async ask(...request: unknown[]) {
      child.send(request);
      return (await once(child, "message"))[0];
    },
  };
}

test("a killed owner loses the network at once, keeps what it was told is stored, and leaves no file", async () => {
  const path = storePath();
  const [child, store] = [await start(path), open(path)];
  await child.ask("own", "a");
  await child.ask("append");
  expect(await store.own("a", () => {})).toBeUndefined();
  expect(await store.info("a")).toMatchObject({ owned: true });
  await child.kill();
  expect(await store.info("a")).toMatchObject({ owned: false });
  expect(await own(store, "a")).toMatchObject({ position: 1, epoch: 2 });
  await store.close();
  expect(readdirSync(`${path}-owners`)).toEqual([]);
});

test("a frozen owner keeps the network, and goes on when it thaws", async () => {
  const path = storePath();
  const [child, store] = [await start(path), open(path)];
  await child.ask("own", "a");
  child.signal("SIGSTOP");
  await write(store, "b", [fact(1)]);
  expect(await store.own("a", () => {})).toBeUndefined();
  child.signal("SIGCONT");
  expect(await child.ask("append")).toBe(1);
});

test("an owner hears of another process's command", async () => {
  const path = storePath();
  let heard = false;
  const owner = await own(open(path), "a", () => {
    heard = true;
  });
  await (await start(path)).ask("post", "a");
  await eventually("the command", () => heard);
  expect(await owner.inbox()).toEqual([{ id: "from-child", data: null }]);
});

test("of many processes that create one store at once, all can write and one owns a contested network", async () => {
  const path = storePath(".datanet/store.db");
  const children = await Promise.all(Array.from({ length: 8 }, () => start(path)));
  const owns = await Promise.all(children.map((child) => child.ask("own", "contested")));
  expect(owns.toSorted()).toEqual([...Array(7).fill(false), true]);
  await Promise.all(children.map((child, index) => child.ask("own", `own-${index}`)));
  expect(await Promise.all(children.map((child) => child.ask("append")))).toEqual(Array(8).fill(1));
  expect(await open(path).list()).toHaveLength(8);
});

test("a second store in the owner's process does not loosen the owner's lock", async () => {
  const path = storePath();
  const owner = await own(open(path), "a");
  const second = open(path);
  await write(second, "b", [fact(1)]);
  expect(await second.own("a", () => {})).toBeUndefined();
  await second.close();
  expect(await (await start(path)).ask("own", "a")).toBe(false);
  await owner.commit(batch([fact(1)]));
});

test.each([601, 733, 870])("a write cut short at block %i is reported, and harms no other fact", async (blocks) => {
  const path = storePath();
  const child = await start(path, { blocks: String(blocks) });
  await child.ask("own", "a");
  let acknowledged = 0;
  let answer = await child.ask("append", 9000);
  for (; typeof answer === "number"; answer = await child.ask("append", 9000)) acknowledged = answer;
  expect(acknowledged).toBeGreaterThan(0);
  expect(answer).toEqual({ code: "store-failed" });

  // The child still lives, and may have had no room to write that it let go.
  const store = open(path);
  await write(store, "a", [fact(acknowledged + 1, { data: "after" })]);
  await child.kill();
  await store.close();
  const stored = (await open(path).read("a")).map(({ data }) => data);
  expect(stored).toEqual([...Array(acknowledged).fill("x".repeat(9000)), "after"]);
});

test.each([
  ["file", 0o777],
  ["file and folder", 0o555],
])("a read-only %s is refused by name", async (_, folderMode) => {
  const path = storePath();
  const store = open(path);
  await write(store, "a", [fact(1)]);
  await store.close();
  chmodSync(path, 0o444);
  chmodSync(dirname(path), folderMode);
  onTestFinished(() => chmodSync(dirname(path), 0o700));
  const child = await start(path, { unprivileged: true });
  expect(await child.ask("own", "a")).toEqual({ code: "store-read-only" });
  expect(await child.ask("post", "a")).toEqual({ code: "store-read-only" });
  // SQLite needs a file of its own beside the store even to read it.
  expect(await child.ask("count", "a")).toEqual(folderMode === 0o777 ? 1 : { code: "store-read-only" });
});

test("a store cannot be created in a read-only folder", async () => {
  const path = storePath();
  chmodSync(dirname(path), 0o555);
  const child = await start(path, { unprivileged: true });
  expect(await child.ask("own", "a")).toEqual({ code: "store-read-only" });
});
