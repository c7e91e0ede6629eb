import { execFileSync } from "node:child_process";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { fixture } from "./fixture.ts";

const read = (content, input = {}) => fixture({ a: content }).call("read_file", { path: "a", ...input });

it("gives a small file as it is, with LF and no byte-order mark", async () => {
  expect(await read("\ufeffé\r\ntwo")).toBe("é\ntwo");
  expect(await read("")).toBe("[The file is empty.]");
});

it("gives the lines asked for, and says how to go on", async () => {
  expect(await read("1\n2\n3\n4\n", { offset: 2, limit: 2 })).toBe(
    "2\n3\n\n[Lines 2-3. 2 more bytes: call again with offset 4.]",
  );
  expect(await read("1\n2\n3\n4\n", { offset: 3, limit: 2 })).toBe("3\n4\n");
});

it("says where the file or the line ends", async () => {
  await expect(read("1\n2\n", { offset: 3 })).rejects.toThrow("ends at line 2");
  await expect(read("1\n2", { offset: 9 })).rejects.toThrow("ends at line 2");
  await expect(read("1\n2\n", { column: 2 })).rejects.toThrow("Line 1 ends before");
});

it("gives back the whole file to a reader who follows the notes", async () => {
  const { call, put } = fixture();
  const run = fc.tuple(fc.constantFrom("a", "中", "😀", "\n", "line\n"), fc.constantFrom(1, 3, 49_999, 50_000));
  const property = fc.asyncProperty(fc.array(run, { minLength: 1, maxLength: 4 }), async (runs) => {
    const content = runs.map(([unit, count]) => unit.repeat(count)).join("");
    put("a", content);
    let seen = "";
    for (let next = {}; next;) {
      const page = await call("read_file", { path: "a", ...next });
      const note = /\n\[Line.* offset (\d+)(?: and column (\d+))?\.\]$/.exec(page);
      expect(Buffer.byteLength(page)).toBeLessThan(50_200);
      seen += page.slice(0, note?.index);
      next = note && { offset: Number(note[1]), column: Number(note[2] ?? 0) };
    }
    expect(seen === content).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it("reaches the end of a 100 MB log, and stops on abort", async () => {
  const { call } = fixture({ a: `${`${"x".repeat(99)}\n`.repeat(1_000_000)}last` });
  expect(await call("read_file", { path: "a", offset: 1_000_001 })).toBe("last");
  await expect(call("read_file", { path: "a", offset: 1_000_001 }, AbortSignal.abort("stop"))).rejects.toBe("stop");
});

it("says when bytes are not UTF-8", async () => {
  expect(await read(Buffer.from("café", "latin1"))).toBe("caf\ufffd\n[\ufffd stands for bytes that are not UTF-8.]");
});

it.each([
  ["binary", /is binary/],
  ["wide", /is UTF-16.*iconv/],
  ["folder", /is a folder.*list_files/],
  ["pipe", /is a pipe/],
])("refuses to read or overwrite what is not text: %s", async (path, reason) => {
  const files = { binary: Buffer.from([1, 0, 2]), wide: Buffer.from("\ufeff中", "utf16le"), "folder/a": "" };
  const { call, dir } = fixture(files);
  execFileSync("mkfifo", [join(dir, "pipe")]);
  await expect(call("read_file", { path })).rejects.toThrow(reason);
  await expect(call("write_file", { path, content: "x" })).rejects.toThrow(reason);
});
