import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createAgent, DataNetError, scriptedModel, sqliteStore } from "datanet";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { PATIENCE, runs } from "../fuzz/runs.ts";
import { runChild, scratch } from "./child.ts";

const PAGE = 4096;
const IDS = ["first", "second"];

/** What each way of reading gives: a value, or an error. */
async function readings(path, ids) {
  const store = sqliteStore(path);
  const ranges = [{}, { log: "" }, { log: "main" }, { log: "main", through: 40 }, { after: 20, limit: 30 }];
  const reads = ids.flatMap((id) => [store.info(id), ...ranges.map((range) => store.read(id, range))]);
  const settled = await Promise.allSettled(reads);
  await store.close();
  return settled.map(({ value, reason }) => reason ?? value);
}

/** Whether the damage was reported. It fails on any reading that is neither right nor refused. */
function isReported(found, right) {
  for (const [index, reading] of found.entries()) {
    if (reading instanceof DataNetError) expect(reading.code).toMatch(/^store-/);
    else expect(JSON.stringify(reading)).toBe(JSON.stringify(right[index]));
  }
  return found.some((reading) => reading instanceof DataNetError);
}

describe("a closed store", () => {
  const folder = scratch(afterAll);
  const path = join(folder, "store.db");
  const sound = {};
  beforeAll(async () => {
    for (const id of IDS) {
      const agent = await createAgent({ id, store: path, model: scriptedModel(() => "A reply.") });
      for (const length of [1, 10, 2000, 5, 50, 1]) await agent.run("word ".repeat(length));
      await agent.close();
    }
    Object.assign(sound, { bytes: readFileSync(path), readings: await readings(path, IDS) });
  });
  async function reports(damage) {
    for (const beside of ["-wal", "-shm"]) rmSync(path + beside, { force: true });
    writeFileSync(path, damage(Buffer.from(sound.bytes)));
    return isReported(await readings(path, IDS), sound.readings);
  }

  test("that is cut short, at any page or inside one, is refused", async () => {
    for (let length = PAGE / 2; length < sound.bytes.length - PAGE / 2; length += PAGE / 2)
      expect(await reports((bytes) => bytes.subarray(0, length))).toBe(true);
  });

  test.each([PAGE, 512])("with any %i bytes zeroed reads right or is refused", async (size) => {
    let reported = 0;
    for (let at = 0; at < sound.bytes.length; at += size)
      reported += await reports((all) => all.fill(0, at, at + size));
    expect(reported).toBeGreaterThan(10);
  });

  test(
    "with a bit flipped reads right or is refused",
    async () => {
      const used = [...sound.bytes.keys()].filter(
        (at) => sound.bytes[at] !== 0 && !"word ".includes(String.fromCharCode(sound.bytes[at])),
      );
      const flips = fc.tuple(fc.noBias(fc.nat(used.length - 1)), fc.nat(7));
      let reported = 0;
      for (const [index, bit] of await fc.sample(flips, runs(400))) {
        const at = used[index];
        reported += await reports((bytes) => bytes.fill(bytes[at] ^ (1 << bit), at, at + 1));
      }
      expect(reported).toBeGreaterThan(200);
    },
    PATIENCE,
  );
});

describe("the store of a process that was killed", () => {
  const crashed = scratch(afterAll);
  beforeAll(() => runChild("sender.ts", [join(crashed, "store.db"), "Hello", "8"]));
  function copy() {
    const folder = scratch(onTestFinished);
    cpSync(crashed, folder, { recursive: true });
    return join(folder, "store.db");
  }
  const flipAt = (share) => (path) => {
    const bytes = readFileSync(`${path}-wal`);
    bytes[Math.floor((bytes.length - 1) * share)] ^= 1;
    writeFileSync(`${path}-wal`, bytes);
  };
  const cutAt = (share) => (path) =>
    truncateSync(`${path}-wal`, Math.floor(readFileSync(`${path}-wal`).length * share));
  const lose = (path) => rmSync(`${path}-wal`);

  test.each([
    ["its log deleted", lose],
    ["its file emptied", (path) => truncateSync(path, 0)],
    ...[0, 0.5, 0.99].map((share) => [`its log cut at ${share}`, cutAt(share)]),
    ...[0, 0.5, 1].map((share) => [`a bit of its log flipped at ${share}`, flipAt(share)]),
  ])("with %s is refused, and again after that", async (_, damage) => {
    const path = copy();
    damage(path);
    for (let attempt = 0; attempt < 2; attempt++) {
      await expect(createAgent({ id: "session", store: path })).rejects.toMatchObject({
        code: "store-corrupt",
        message: expect.stringContaining("lost its latest commits"),
      });
    }
  });

  test("reads right without its -shm file", async () => {
    const path = copy();
    rmSync(`${path}-shm`);
    expect(isReported(await readings(path, ["session"]), await readings(copy(), ["session"]))).toBe(false);
  });

  test.each([
    [
      "its owners are deleted, as the error advises",
      (path) => [cutAt(0.5)(path), rmSync(`${path}-owners`, { recursive: true })],
    ],
    ["it is deleted to start anew", (path) => [lose(path), rmSync(path)]],
  ])("takes new facts once %s", async (_, remedy) => {
    const path = copy();
    remedy(path);
    const agent = await createAgent({ id: "session", store: path, model: scriptedModel(["Hi."]) });
    expect(await agent.run("Hello")).toMatchObject({ text: "Hi." });
    await agent.close();
  });
});
