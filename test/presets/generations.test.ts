import { rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import team from "@datanet/multi-agent";
import { composeFrom } from "@datanet/preset";
import { defineCapability, scriptedModel } from "datanet";
import { expect, test } from "vitest";
import { calls, failureOf, filesIn, obey, said, setUp, steps, tool, withTool } from "./fixture.ts";

const version = (number) => withTool("v", { result: `"v${number}"` });

test("a preset is mounted once and joined many times: 1,000 sessions that start at once cause one mount", async () => {
  const { open, events, roster } = await setUp({ a: withTool("a") });
  const agents = await Promise.all(Array.from({ length: 1000 }, () => open("a")));
  expect(new Set(await Promise.all(agents.map((agent) => said(agent, "a"))))).toEqual(new Set(["a"]));
  expect(events).toEqual(["up a"]);
  expect(roster.generations()).toMatchObject([{ id: "a", sessions: 1000 }]);
});

test("the standing mount belongs to the roster: it outlasts its sessions, and ends with the runtime", async () => {
  const { open, events, runtime } = await setUp({ a: withTool("a") });
  await (await open("a")).close();
  await (await open("a")).close();
  expect(events).toEqual(["up a"]);
  await runtime.close();
  expect(events).toEqual(["up a", "down a"]);
});

test("a changed stamp starts a generation for new sessions, and joined sessions keep theirs", async () => {
  const { open, write } = await setUp({ a: version(1) });
  const old = await open("a");
  write("a", version(2));
  expect([await said(await open("a"), "v"), await said(old, "v")]).toEqual(["v2", "v1"]);
});

test("every file counts toward the stamp, by its name and bytes and not by its time", async () => {
  const { roster, write, user } = await setUp({ a: { ...withTool("a"), "deep/er/.notes": "one" } });
  const stamp = () => roster.list().find(({ id }) => id === "a").stamp;
  const [first, file] = [stamp(), join(user, "a/deep/er/.notes")];
  const { atime, mtime } = statSync(file);
  write("a", { "deep/er/.notes": "two" });
  utimesSync(file, atime, mtime);
  const edited = stamp();
  rmSync(file);
  expect(new Set([first, edited, stamp()]).size).toBe(3);
  write("a", { "deep/er/.notes": "one" });
  expect(stamp()).toBe(first);
});

test.each([
  ["a module two imports deep", "lib/leaf.ts", (n) => `export default "v${n}" as string;`, ""],
  ["a JSON file", "lib/leaf.json", (n) => `"v${n}"`, ' with { type: "json" }'],
])("an edit to %s takes effect", async (_, leaf, source, attributes) => {
  const files = withTool("v", { head: 'import value from "./middle.mjs";', result: "value" });
  const middle = `export { default } from "./${leaf}"${attributes};`;
  const { open, write } = await setUp({ a: { ...files, "middle.mjs": middle, [leaf]: source(1) } });
  const old = await open("a");
  write("a", { [leaf]: source(2) });
  expect([await said(await open("a"), "v"), await said(old, "v")]).toEqual(["v2", "v1"]);
});

test("an edit to the code of a pack in the preset's folder takes effect", async () => {
  const entry = (number) => ({ "pack/capabilities/v/index.js": version(number)["row.js"] });
  const manifest = { "pack/capabilities/v/component.json": '{ "id": "v", "entry": "index.js" }' };
  const { open, write } = await setUp({ a: { "preset.yaml": "rows:\n  - pack: ./pack", ...manifest, ...entry(1) } });
  expect(await said(await open("a"), "v")).toBe("v1");
  write("a", entry(2));
  expect(await said(await open("a"), "v")).toBe("v2");
});

test("a generation never imports a file of a later one", async () => {
  const files = withTool("v", { result: 'import("./late.js").then((late) => late.default)' });
  const { open, write } = await setUp({ a: { ...files, "late.js": 'export default "v1";' } });
  const old = await open("a");
  write("a", { "late.js": 'export default "v2";' });
  expect(await said(old, "v")).toContain("late.js has changed since the preset was mounted");
  expect(await said(await open("a"), "v")).toBe("v2");
});

test("a file that is saved during a mount gives a whole generation of the new files", async () => {
  const { roster, open, write, events } = await setUp({ a: withTool("old") });
  const joining = roster.join("a");
  write("a", withTool("new"));
  expect([...(await joining).composition.tools.keys()]).toContain("new");
  expect(await said(await open("a"), "new")).toBe("new");
  expect(events).toEqual(["up new"]);
});

test("a child inherits through composeFrom, and not by reading the roster again", async () => {
  const { open, write, roster } = await setUp({ a: version(1) });
  const parent = await open("a");
  write("a", version(2));
  await open("a");
  const child = await open(undefined, { composeFrom: parent });
  await parent.close();
  expect(await said(child, "v")).toBe("v1");

  const seat = await roster.join("a");
  expect(composeFrom(seat).composition).toBe(seat.composition);
  await seat.leave();
  expect(() => composeFrom(seat)).toThrow("has left");
  expect(await failureOf(open(undefined, { composeFrom: parent }))).toMatchObject({ code: "invalid-config" });
});

test("every agent of a network has the root's generation, even one that is made after an edit", async () => {
  const { open, write } = await setUp({ a: version(1) }, { packs: [team] });
  const childModel = scriptedModel(steps(calls("v")));
  const helper = { name: "helper", description: "Helps", tools: ["v"], model: childModel };
  const model = scriptedModel(steps(calls(["helper", { task: "Go" }])));
  const agent = await open("a", { model, agents: [helper] });
  write("a", version(2));
  await open("a");
  await agent.run("Delegate");
  expect(childModel.requests.at(-1).messages.at(-1).text).toBe("v1");
});

test("an old generation is disposed when its last session leaves, and one that is only unloaded has not left", async () => {
  const scopes = [];
  const spy = defineCapability({ id: "spy", on: { "session/root": (_, scope) => void scopes.push(scope) } });
  const { open, write, events } = await setUp({ a: withTool("old") }, { capabilities: [spy] });
  const [first, last] = [await open("a"), await open("a")];
  await last.run("old");
  write("a", withTool("new"));
  await open("a");
  await first.close();
  await first.close();
  scopes[0].unload("main");
  expect(await said(last, "old")).toBe("old");
  expect(events).toEqual(["up old", "up new"]);
  await last.close();
  expect(events).toEqual(["up old", "up new", "down old"]);
});

test("after 200 edits with sessions coming and going, only generations in use hold resources", async () => {
  const { open, write, events, roster } = await setUp();
  const staying = new Map();
  for (let edit = 1; edit <= 200; edit++) {
    write("a", withTool(`t${edit}`));
    const agent = await open("a");
    expect(await said(agent, `t${edit}`)).toBe(`t${edit}`);
    staying.set(edit, agent);
    if ((edit - 3) % 50 !== 0) await staying.get(edit - 3)?.close();
  }
  const up = events.filter((event) => event.startsWith("up") && !events.includes(event.replace("up", "down")));
  expect(up).toEqual([50, 100, 150, 198, 199, 200].map((edit) => `up t${edit}`));
  expect(roster.generations()).toHaveLength(6);
});

test("a preset is an input, never a persistence target: its files are byte-identical after any run", async () => {
  const broken = { "preset.yaml": "rows:\r\n  - capability: ./none.js # keep\r\n" };
  const { open, user, runtime, roster } = await setUp({ a: withTool("a"), broken });
  const all = () => ({ ...filesIn(user), ...filesIn(roster.folders["built-in"]) });
  const before = all();
  const agent = await open("coder", { model: scriptedModel(obey), tools: [tool("own")] });
  await failureOf(agent.recompose("broken"));
  await agent.recompose("a");
  await agent.run("a");
  await agent.cancel();
  await roster.check("reader");
  await runtime.close();
  expect(all()).toEqual(before);
});
