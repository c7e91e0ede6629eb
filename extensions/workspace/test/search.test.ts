import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fixture } from "./fixture.ts";

const filesOf = (paths, content = "x") => Object.fromEntries(paths.map((path) => [path, content]));
const numbered = (prefix, count) => Array.from({ length: count }, (_, n) => prefix + String(n).padStart(4, "0"));
const list = async ({ call }, input = {}) => (await call("list_files", input)).split("\n");

describe("list_files", () => {
  it("ignores what git ignores, with or without a repository", async () => {
    const workspace = fixture({
      ".gitignore": "\ufeff*.log\r\n/top\r\nbuild/\r\nsub/deep/skip\r\n",
      "sub/.gitignore": "!keep.log\n!build/\nlocal\n",
      ...filesOf(["a.log", "A.LOG", "top", "local", "build/a", "...", "sub/top", "sub/local", "sub/keep.log"]),
      ...filesOf(["sub/b.log", "sub/build/a", "sub/build/a.log", "sub/deep/skip", "sub/deep/build"]),
    });
    const without = await list(workspace);
    const git = (...words) => execFileSync("git", words, { cwd: workspace.dir, encoding: "utf8" });
    git("init", "-q");
    const expected = git("-c", "core.ignorecase=false", "ls-files", "-o", "--exclude-per-directory=.gitignore");
    expect(without).toEqual(expected.trim().split("\n"));
    expect(await list(workspace)).toEqual(without);
    expect(await list(workspace, { path: "sub" })).toEqual(without.filter((path) => path.startsWith("sub/")));
  });

  it("follows the rules of the repository around the workspace", async () => {
    const files = { "../.git/HEAD": "", "../.gitignore": "dist", a: "", "dist/a": "" };
    expect(await list(fixture(files))).toEqual(["a"]);
  });

  it.each(["node_modules/", "*", "node_modules/pkg/*", "**/node_modules/**"])(
    "sees into a workspace that is itself ignored by %s",
    async (rule) => {
      const files = { "../../.git/HEAD": "", "../../.gitignore": rule, ".gitignore": "b", a: "", b: "" };
      expect(await list(fixture(files, { at: "node_modules/pkg" }))).toEqual([".gitignore", "a"]);
    },
  );

  it("sees into an ignored folder that is asked for", async () => {
    expect(await list(fixture({ ".gitignore": "dist", "dist/a": "" }), { path: "dist" })).toEqual(["dist/a"]);
  });

  it.each([
    [{ glob: "*.{ts,md}" }, ["a.ts", "src/b.ts", "src/deep/c.md"]],
    [{ glob: "!*.ts" }, ["src/deep/c.md"]],
    [{ glob: "src/*.ts" }, ["src/b.ts"]],
    [{ glob: "deep/*", path: "src" }, ["src/deep/c.md"]],
  ])("filters by %j", async (input, expected) => {
    expect(await list(fixture(filesOf(["a.ts", "src/b.ts", "src/deep/c.md"])), input)).toEqual(expected);
  });

  it("folds a large folder so that the others still show", async () => {
    expect(await list(fixture(filesOf([...numbered("data/", 600), "src/deep/a", "z"])))).toEqual([
      "data/ (600 files)",
      "src/deep/a",
      "z",
      "[602 files in all. Narrow path or glob to see more.]",
    ]);
  });

  it("says how much of a large folder it left out", async () => {
    const lines = await list(fixture(filesOf(numbered("data/", 600))), { path: "data" });
    expect(lines).toEqual([...numbered("data/", 500), expect.stringContaining("100 more entries left out")]);
  });

  it("cannot be hung by a glob", async () => {
    const workspace = fixture({ ["a".repeat(200)]: "" });
    await expect(list(workspace, { glob: `${"*a".repeat(20)}*b` })).rejects.toThrow("too slow");
  });
});

describe("search_files", () => {
  it("gives path, line and text in order", async () => {
    const { call } = fixture({
      "b/c": "no\nHit\n",
      "-a": "\ufeffhit\r\nhit\r\n",
      "é 1": Buffer.from("hit\xe9", "latin1"),
    });
    expect(await call("search_files", { pattern: "(?i)^hit$" })).toBe("-a:1:hit\n-a:2:hit\nb/c:2:Hit");
    expect(await call("search_files", { pattern: "-?hit", path: "é 1" })).toBe("é 1:1:hit\ufffd");
    expect(await call("search_files", { pattern: "it", glob: "c" })).toBe("b/c:2:Hit");
  });

  it("skips ignored, private and binary files, pipes and links", async () => {
    const { call, dir } = fixture({
      ...filesOf(["a", "skipped", ".git/a", "sub/.datanet/a", "../out/a"], "hit"),
      ".gitignore": "skipped",
      binary: "hit\0",
      file: { link: "../out/a" },
      folder: { link: "../out" },
    });
    execFileSync("mkfifo", [join(dir, "pipe")]);
    expect(await call("search_files", { pattern: "hit" })).toBe("a:1:hit");
    expect(await list({ call })).toEqual([".gitignore", "a", "binary", "file", "folder", "pipe"]);
  });

  it("covers more files than one command line holds, and stops at 200 matches", async () => {
    const paths = numbered("n".repeat(200), 1200);
    const { call, put } = fixture(filesOf(paths));
    put("z", "last");
    expect(await call("search_files", { pattern: "last" })).toBe("z:1:last");
    expect((await call("search_files", { pattern: "x" })).split("\n")).toEqual([
      ...paths.slice(0, 200).map((path) => `${path}:1:x`),
      expect.stringContaining("Stopped after 200 matches"),
    ]);
  });

  it("cannot be hung by a pattern or flooded by a line", async () => {
    const { call } = fixture({ a: `${"a".repeat(1_000_000)}!` });
    expect(await call("search_files", { pattern: "^(a+)+$" })).toMatch(/^\[No matches/);
    expect(await call("search_files", { pattern: "!" })).toMatch(/^a:1:a{300} \[.*\]$/);
  });

  it.each(["call(", "a(?=b)", "a\\nb"])("says what is wrong with %s", async (pattern) => {
    await expect(fixture({ a: "x" }).call("search_files", { pattern })).rejects.toThrow(/not valid \(.+\). Escape/);
  });
});

it.each([{}, { path: "a" }])("a search of %j stops on abort", async (input) => {
  const { call } = fixture({ a: "x" });
  await expect(call("search_files", { pattern: "x", ...input }, AbortSignal.abort("stop"))).rejects.toBe("stop");
  await expect(call("list_files", {}, AbortSignal.abort("stop"))).rejects.toBe("stop");
});
