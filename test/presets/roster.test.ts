import { execFileSync } from "node:child_process";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { failureOf, filesIn, repository, said, setUp, withTool } from "./fixture.ts";

const loud = withTool("a", { head: 'globalThis.presetEvents.push("imported");' });

test("one broken preset is listed with its error and does not hide the others, and listing runs no code", async () => {
  const { roster, write, project, events } = await setUp({
    a: loud,
    bad: { "preset.yaml": "instructons: x" },
    My_Preset: { "preset.yaml": "description: x" },
    notepad: { "preset.yaml.txt": "description: x" },
    both: { "preset.yaml": "description: x", "preset.yml": "description: y" },
    short: { "preset.yml": "description: x" },
    unrelated: { "notes.md": "" },
  });
  write("team", loud, project);
  expect(roster.list().map(({ id, trust, error }) => [id, trust, error?.message])).toEqual([
    ["blank", "built-in", undefined],
    ["coder", "built-in", undefined],
    ["reader", "built-in", undefined],
    ["My_Preset", "user", expect.stringContaining("lower-case")],
    ["a", "user", undefined],
    ["bad", "user", expect.stringMatching(/preset.yaml:1: .*Did you mean "instructions"/)],
    ["both", "user", expect.stringContaining("Keep one")],
    ["notepad", "user", expect.stringContaining("preset.yaml.txt, rename it")],
    ["short", "user", undefined],
    ["team", "project", undefined],
  ]);
  expect(events).toEqual([]);
});

test.each(["../project/x", "/etc", "..", "a/b", "a\\b", "A", "", "-a", "a\n", "a".repeat(65), 7])(
  "an id is a containment boundary rather than a style rule: %j is refused",
  async (id) => {
    const { open, roster, write, project, root } = await setUp({ a: loud });
    write("x", loud, project);
    const before = filesIn(root);
    for (const attempt of [open(id), roster.check(id), roster.copy(id, "new"), roster.copy("a", id)])
      expect(await failureOf(attempt)).toMatchObject({ code: "invalid-preset-id" });
    expect(filesIn(root)).toEqual(before);
  },
);

test("an unknown id gets the nearest", async () => {
  expect((await failureOf((await setUp()).open("codr"))).message).toContain('Did you mean "coder"?');
});

test("a link out of the preset's folder is refused before any code runs, and one inside it is followed", async () => {
  const { open, root, user, project, events, write } = await setUp({
    a: loud,
    b: { "preset.yaml": "prompt: p.md", "real.md": "Hi" },
  });
  writeFileSync(join(root, "secret"), "key");
  symlinkSync(join(root, "secret"), join(user, "a/notes"));
  symlinkSync("real.md", join(user, "b/p.md"));
  write("x", loud, project);
  symlinkSync(join(user, "b"), join(project, "linked"));
  write("c", { "preset.yaml": "prompt: ../../secret" });
  expect((await failureOf(open("a"))).message).toContain("notes is a link that leads out");
  expect((await failureOf(open("linked"))).message).toContain("is a link");
  expect((await failureOf(open("c"))).message).toMatch(/preset.yaml:1: prompt: .*outside the preset/);
  expect([(await open("b")).seat.agent.instructions, events]).toEqual(["Hi", []]);
});

test("a folder of too many files, or with a pipe, is refused", async () => {
  const many = Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`f${index}`, ""]));
  const { open, user } = await setUp({ a: { ...loud, ...many }, b: loud });
  execFileSync("mkfifo", [join(user, "b/pipe")]);
  expect((await failureOf(open("a"))).message).toContain("more than 1000 files");
  expect((await failureOf(open("b"))).message).toContain("not a regular file");
});

test("a user's preset carries the same trust as shell access: its code runs unasked", async () => {
  const trusted = vi.fn();
  const { open } = await setUp({ a: withTool("a", { result: "String(process.pid)" }) }, { trusted });
  expect(await said(await open("a"), "a")).toBe(`${process.pid}`);
  expect(trusted).not.toHaveBeenCalled();
});

test("a project's preset runs no code until the host trusts its stamp, and an edit ends that trust", async () => {
  const stamps = new Set();
  const { open, roster, write, project, events, start } = await setUp(
    {},
    { trusted: ({ stamp }) => stamps.has(stamp) },
  );
  write("a", loud, project);
  const silent = await start({ presets: { project } });
  for (const attempt of [
    () => open("a"),
    () => silent.open("a"),
    () => roster.check("a"),
    () => roster.copy("a", "mine"),
  ])
    expect(await failureOf(attempt())).toMatchObject({ code: "preset-untrusted" });
  expect(events).toEqual([]);
  stamps.add(roster.list().at(-1).stamp);
  expect(await said(await open("a"), "a")).toBe("a");
  write("a", { "notes.md": "" }, project);
  expect(await failureOf(open("a"))).toMatchObject({ code: "preset-untrusted" });
});

test("no preset can take the id of one that is more trusted", async () => {
  const { open, roster, write, project } = await setUp({}, { trusted: () => true });
  write("blank", loud, project);
  expect(roster.list().at(-1).error.message).toContain('"blank" is taken');
  expect(await said(await open("blank"), "a")).toContain("unavailable");
});

test("check mounts a preset, says what it adds, and leaves nothing mounted", async () => {
  const { roster, events } = await setUp({ a: withTool("a"), b: withTool("b", { fields: 'needs: ["db"]' }) });
  expect(await roster.check("a")).toMatchObject({ id: "a", trust: "user", tools: ["a"], warnings: [] });
  expect(await failureOf(roster.check("b"))).toMatchObject({ inactiveRows: ["b"] });
  expect([events, roster.generations()]).toEqual([["up a", "down a"], []]);
});

test("copy gives a working preset with the same bytes, and never overwrites", async () => {
  const { roster, open, user, project } = await setUp({
    a: { ...withTool("a"), "deep/x.md": "x" },
    notes: { "n.md": "" },
  });
  symlinkSync(join(user, "a/deep/x.md"), join(user, "a/link.md"));
  const copy = await roster.copy("a", "b");
  expect(copy).toMatchObject({ trust: "user", stamp: roster.list().find(({ id }) => id === "a").stamp });
  expect(await said(await open("b"), "a")).toBe("a");
  for (const taken of ["b", "coder", "notes"])
    expect(await failureOf(roster.copy("a", taken))).toMatchObject({ code: "preset-exists" });
  await roster.copy("reader", "audit", "project");
  expect([readdirSync(user), readdirSync(project)]).toEqual([["a", "b", "notes"], ["audit"]]);
});

test("the host is the running program, so a working directory's packages never stand in for its own", async () => {
  const { root, write } = await setUp();
  write("node_modules/@datanet/workspace", { "package.json": '{ "main": "x.js" }', "x.js": "throw 1;" }, root);
  const args = ["--conditions=@datanet/source", join(import.meta.dirname, "program.ts"), "reader"];
  expect(execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" })).toBe(
    "read_file,list_files,search_files\n",
  );
});

test("the package stays out of the start of those who use no preset", () => {
  const program = `
    import { registerHooks } from "node:module";
    let loaded = 0;
    registerHooks({ resolve: (name, context, next) => (loaded += /preset$|^yaml$/.test(name), next(name, context)) });
    const { createAgent, memoryStore, scriptedModel } = await import("datanet");
    for (const preset of [undefined, "blank"]) {
      await (await createAgent({ preset, store: memoryStore(), model: scriptedModel(["Hi"]) })).run("Hi");
      console.log(loaded > 0);
    }`;
  const args = ["--conditions=@datanet/source", "--input-type=module", "-e", program];
  expect(execFileSync(process.execPath, args, { cwd: repository, encoding: "utf8" })).toBe("false\ntrue\n");
});
