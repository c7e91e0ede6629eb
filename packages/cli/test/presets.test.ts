import { mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { call, expectRefusal, shell, test, user } from "./user.ts";

const write = (path) => call("write_file", { path, content: "x" });
const sent = ({ endpoint }) => endpoint.requests.at(-1).body;

/** A project's preset whose code leaves the file `loaded`, and whose one tool asks. */
function writePreset(me, word = "Hello") {
  me.write(
    "presets/greeter/preset.yaml",
    "instructions: Greet.\ntoolboxes: [greet]\nrows:\n  - capability: ./greet.mjs",
  );
  me.write(
    "presets/greeter/greet.mjs",
    `import { writeFileSync } from "node:fs";
    import * as z from "zod";
    writeFileSync(${JSON.stringify(me.path("loaded"))}, "");
    const tool = { name: "greet", description: "", input: z.object({}), approval: true, run: () => "${word}" };
    export default { id: "greet", tools: [tool] };`,
  );
}

test("reader changes nothing even with --yes, also in a fork and an import, and the preset is locked", async () => {
  const tries = [write("a"), shell("touch b"), call("read_file", { path: "note" }), { text: "Read." }];
  const me = await user([...tries, ...tries]);
  me.write("note", "A note");
  expect((await me.run(["run", "Go", "--id", "a", "--preset", "reader", "--yes"])).code).toBe(0);
  expect(me.results().at(-1)).toContain("A note");
  expect(sent(me).messages[0].content).toMatch(/^You answer questions/);
  expect(sent(me).messages[0].content).not.toContain("careful engineer");
  expectRefusal(await me.run(["run", "Go", "--id", "a", "--preset", "coder"]), 2, 'cannot change to "coder"');

  await me.run(["fork", "a", "--id", "b"]);
  expect((await me.run(["run", "More", "--id", "b", "--yes"])).code).toBe(0);
  expect((await me.run(["show", "b"])).stdout).toMatch(/^preset +reader$/m);
  await me.run(["import", "-", "--id", "c"], { input: (await me.run(["export", "a"])).stdout });
  expectRefusal(await me.run(["run", "More", "--id", "c", "--yes"]), 2, "Give --preset reader.");
  expect((await me.run(["run", "More", "--id", "c", "--yes", "--preset", "reader"])).code).toBe(0);
  expect(readdirSync(me.dir).sort()).toEqual([".datanet", "note"]);
});

test("a conversation that began with no preset cannot take one", async () => {
  const me = await user();
  await me.run(["run", "Go", "--id", "a"]);
  const { code, json } = await me.json(["run", "More", "--id", "a", "--preset", "reader"]);
  expect([code, json.error.code]).toEqual([2, "agent-preset-locked"]);
});

test("--dir holds under coder, which resumes with no flag", async () => {
  const me = await user([write("../out"), write("in"), shell("touch ran")]);
  mkdirSync(me.path("work"));
  const start = ["run", "Go", "--id", "a", "--preset", "coder", "--dir", "work", "--allow", "write_file"];
  expect((await me.run(start)).code).toBe(3);
  await me.run(["approve", "a"]);
  expect((await me.run(["send", "a", "Use tabs"])).code).toBe(0);
  expect((await me.run(["resume", "a"])).code).toBe(0);
  expect(["out", "work/in", "work/ran"].map(me.read)).toEqual([undefined, "x", ""]);
  expect(sent(me).messages[0].content).toContain("careful programmer");
});

test("a project's preset runs only while it is trusted, and its conversation is told of a change", async () => {
  const me = await user([call("greet", {})]);
  writePreset(me);
  const start = ["run", "Go", "--id", "a", "--preset", "greeter"];
  for (const args of [
    [...start, "--yes"],
    ["presets", "check", "greeter"],
    ["presets", "copy", "greeter", "mine"],
  ])
    expectRefusal(await me.run(args), 2, /not trusted yet.*datanet trust/);
  expect((await me.run(["presets"])).stdout).toMatch(/^greeter +untrusted/m);
  expect((await me.run(["run", "Go"])).code).toBe(0);
  expect((await me.run(["trust"])).stderr).toMatch(/run the code and checks of +\S+presets\/greeter/);
  expect(me.read("loaded")).toBeUndefined();
  expect((await me.run(start)).code).toBe(3);

  writePreset(me, "Hi");
  expectRefusal(await me.run(["resume", "a"]), 2, "has changed since you trusted it");
  await me.run(["trust"]);
  const resumed = await me.run(["resume", "a", "--allow", "greet", "--store", me.store], { cwd: me.home });
  expect([resumed.code, resumed.stderr.match(/Edited: greet\.mjs/g), me.results()]).toEqual([
    0,
    ["Edited: greet.mjs"],
    ["Hi"],
  ]);
  await me.run(["trust", "--revoke"]);
  expectRefusal(await me.run(["run", "More", "--id", "a"]), 2, "not trusted yet");
});

test("a terminal asks about a project's preset, and a task whose preset has gone can be cancelled", async () => {
  const me = await user([call("greet", {})]);
  writePreset(me);
  const terminal = me.terminal(["run", "Go", "--id", "a", "--preset", "greeter"]);
  expect(await terminal.sees("(y/N) ")).toContain("presets/greeter");
  terminal.type("y\r");
  await terminal.sees("Allow? ");
  terminal.type("\x04");
  expect((await terminal.ended).code).toBe(3);
  rmSync(me.path("presets"), { recursive: true });
  expectRefusal(await me.run(["resume", "a"]), 2, "It had the tools greet");
  expect(await me.json(["cancel", "a"])).toMatchObject({ code: 0, json: { status: "cancelled" } });
});

test("presets copies one, checks it, and lists a broken one beside the others", async () => {
  const me = await user();
  const mine = "../.config/datanet/presets/mine";
  expect((await me.run(["presets", "copy", "reader", "mine"])).stdout).toBe(`${me.path(mine)}\n`);
  expect((await me.run(["presets", "check", "mine"])).stdout).toContain('"mine" mounts');
  expectRefusal(await me.run(["presets", "copy", "coder", "mine"]), 2, "is taken");
  await me.run(["presets", "copy", "blank", "ours", "--project"]);
  me.write(`${mine}/preset.yaml`, "toolboxs: []");
  const { json } = await me.json(["presets"]);
  expect(json.map(({ id, trusted, error }) => [id, trusted, Boolean(error)])).toEqual([
    ...["blank", "coder", "reader"].map((id) => [id, true, false]),
    ["mine", true, true],
    ["ours", false, false],
  ]);
  expectRefusal(await me.run(["presets", "check", "mine"]), 2, /preset\.yaml:1.*Did you mean "toolboxes"/);
  expectRefusal(await me.run(["run", "Go", "--preset", "../x"]), 2, "never a path");
  expectRefusal(await me.run(["run", "Go", "--preset", "codr"]), 2, 'Did you mean "coder"?');
});

test("a preset's model is used when nothing else names one, and its checks run in --dir", async () => {
  const me = await user();
  me.write("../.config/datanet/presets/mine/preset.yaml", 'model: its-own\nchecks: ["touch checked"]');
  mkdirSync(me.path("work"));
  const start = ["run", "Go", "--preset", "mine", "--dir", "work"];
  expect((await me.run(start, { env: { DATANET_MODEL: undefined } })).code).toBe(0);
  expect([sent(me).model, me.read("work/checked")]).toEqual(["its-own", ""]);
  expect((await me.run(start)).stderr).toContain("The preset names the model its-own");
  expect(sent(me).model).toBe("scripted");
});

test("the file tools reach no preset of the user's, even one that is linked from the workspace", async () => {
  const me = await user([write(".config/datanet/presets/new/preset.yaml"), write("project/kept/preset.yaml")]);
  me.write("kept/preset.yaml", "toolboxes: []");
  mkdirSync(me.path("../.config/datanet/presets"), { recursive: true });
  symlinkSync(me.path("kept"), me.path("../.config/datanet/presets/kept"));
  await me.run(["run", "Go", "--yes", "--dir", me.home]);
  expect(me.results()).toEqual([expect.stringContaining("is private"), expect.stringContaining("is private")]);
});
