// S24. A write cut short.
import { statSync } from "node:fs";
import { join } from "node:path";
import { createAgent, scriptedModel } from "datanet";
import { test } from "vitest";
import { runChild, scratch } from "../faults/child.ts";

const FIFTY = Array.from({ length: 50 }, (_, index) => `Event ${index + 1}`);

// Event 51 goes to a new write-ahead log, after the claim of the network: the cuts fall early, late and between.
test.for([67, 97, 160, 256])(
  "S24: a disk that fills %i blocks into the write loses nothing that was acknowledged",
  async (blocks, { expect, onTestFinished }) => {
    const store = join(scratch(onTestFinished), "store.db");
    const open = () => createAgent({ id: "session", store, model: scriptedModel(["Read."]) });
    const first = await open();
    for (const text of FIFTY) await first.send(text);
    await first.close();

    const full = await runChild("sender.ts", [store, "x".repeat(120_000)], { blocks });
    expect(full.lines).toEqual([{ code: "store-failed", message: expect.stringContaining("space") }]);
    expect(statSync(`${store}-wal`).size).toBe(blocks * 512);
    expect((await runChild("sender.ts", [store, "After"])).lines).toEqual(["stored"]);

    const last = await open();
    await last.resume();
    expect((await last.messages()).map(({ text }) => text)).toEqual([...FIFTY, "After", "Read."]);
    await last.close();
  },
);
