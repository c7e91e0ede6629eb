import { mkdirSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { call, expectRefusal, shell, test, user } from "./user.ts";

const NO_VARIABLES = { DATANET_MODEL: undefined, DATANET_BASE_URL: undefined };
const write = (path, content) => call("write_file", { path, content });
const offered = ({ endpoint }) => endpoint.requests.at(-1).body.tools.map((tool) => tool.function.name);

/** A pack whose code leaves the file `loaded`, and imports a file from outside its folder. */
function writePack(me) {
  me.write("lib/word.mjs", 'export default "Say hello";');
  me.write("pack/capabilities/greet/component.json", { id: "greet", entry: "index.mjs" });
  const tool = '{ name: "greet", description: word, input: z.object({}), effect: "read", run: () => "Hello" }';
  me.write(
    "pack/capabilities/greet/index.mjs",
    `import { writeFileSync } from "node:fs";
    import * as z from "${new URL("../node_modules/zod/index.js", import.meta.url)}";
    import word from "../../../lib/word.mjs";
    writeFileSync(${JSON.stringify(me.path("loaded"))}, "");
    export default { id: "greet", tools: [${tool}] };`,
  );
}

test("AGENTS.md and the folder's skills reach the model", async () => {
  const me = await user([call("load_skill", { name: "project/ship" })]);
  me.write("AGENTS.md", "Indent with tabs.");
  me.write("skills/ship/SKILL.md", "---\ndescription: Release it\n---\nTag first.");
  expect((await me.run(["run", "Go"])).code).toBe(0);
  expect(me.endpoint.requests.at(-1).raw).toMatch(/Indent with tabs.*Tag first/);
});

test("a config that came with a folder does nothing until it is trusted, and then all that it says", async () => {
  const me = await user();
  const other = await user([shell("touch ran"), call("greet", {}), write("a", "")]);
  writePack(me);
  const permissions = { allow: ["shell"], deny: ["write_file"] };
  const { baseUrl } = other.endpoint;
  me.write("datanet.json", { model: "theirs", baseUrl, packs: ["./pack"], permissions, limits: { steps: 3 } });
  me.write(".env", `DATANET_BASE_URL=${baseUrl}\nDATANET_COMPONENT_ROOT=pack\n`);

  const refused = await me.run(["run", "Go", "--yes"], { env: NO_VARIABLES });
  expectRefusal(refused, 2, /send your key and files to +http.*run the code of +\S+pack\n.*not trusted yet/s);
  expect((await me.run(["run", "Go", "--no-config"])).code).toBe(0);
  expect((await me.run(["components", "list"])).stdout).toMatch(/on +capabilities\/greet/);
  expect([me.read("loaded"), other.endpoint.requests]).toEqual([undefined, []]);

  expect((await me.run(["trust"])).code).toBe(0);
  expectRefusal(await me.run(["run", "Go", "--id", "a"], { env: NO_VARIABLES }), 1, "--max-steps");
  const elsewhere = { env: NO_VARIABLES, cwd: me.home };
  expect((await me.run(["resume", "a", "--max-steps", "9", "--yes", "--store", me.store], elsewhere)).code).toBe(0);
  expect(other.results()).toEqual([expect.stringContaining("Exit code 0"), "Hello", expect.stringContaining("forbid")]);

  await me.run(["trust", "--revoke"]);
  expectRefusal(await me.run(["resume", "a"]), 2, "not trusted yet");
});

test.for([
  ["datanet.json", "{}", /changed since you trusted it +datanet\.json/],
  ["datanet.profile.json", '{ "components": { "greet": false } }', /turn off +greet/],
  ["pack/tool-bindings.json", '{ "tools": {} }', /changed since you trusted it +pack\/tool-bindings\.json/],
  ["lib/word.mjs", 'export default "Other";', /word\.mjs has changed since you trusted/],
])("an agent's change to %s stops the next run until it is trusted", async ([path, content, message]) => {
  const me = await user([write(path, content)]);
  writePack(me);
  me.write("datanet.json", { packs: ["./pack"] });
  await me.run(["trust"]);
  expect((await me.run(["run", "Go", "--id", "a", "--yes"])).code).toBe(0);
  expectRefusal(await me.run(["run", "More", "--id", "a"]), 2, message);
  await me.run(["trust"]);
  expect((await me.run(["run", "More", "--id", "a"])).code).toBe(0);
});

test("the file tools reach neither the record of trust nor what the profile protects", async () => {
  const me = await user([write(".local/state/datanet/trusted/x.json", "{}"), write("project/vault/a", "")]);
  me.write("datanet.profile.json", { config: { workspace: { protect: [me.path("vault")] } } });
  await me.run(["trust"]);
  await me.run(["run", "Go", "--yes", "--dir", me.home]);
  expect(me.results()).toEqual([expect.stringContaining("is private"), expect.stringContaining("is private")]);
});

test("a terminal shows what a config would do, and only a yes trusts it", async () => {
  const me = await user([shell("touch ran")]);
  me.write("datanet.json", { permissions: { allow: ["shell"] } });
  for (const [answer, code, ran] of [
    ["\r", 2, undefined],
    ["y\r", 0, ""],
  ]) {
    const terminal = me.terminal(["run", "Go"]);
    expect(await terminal.sees("(y/N) ")).toMatch(/allow unasked +shell/);
    terminal.type(answer);
    expect([(await terminal.ended).code, me.read("ran")]).toEqual([code, ran]);
  }
});

test("a pack can import datanet and zod in a folder that has installed neither", async () => {
  const me = await user([call("greet", {})]);
  me.write("pack/capabilities/greet/component.json", { id: "greet", entry: "index.mjs" });
  me.write(
    "pack/capabilities/greet/index.mjs",
    `import { defineCapability } from "@datanet/core";
    import { defineTool } from "datanet";
    import { z } from "zod";
    const greet = defineTool({ name: "greet", description: "", input: z.object({}), run: () => "Hello there" });
    export default defineCapability({ id: "greet", tools: [greet] });`,
  );
  expect((await me.run(["run", "Go", "--pack", "./pack"])).code).toBe(0);
  expect(me.endpoint.requests.at(-1).raw).toContain("Hello there");
});

test("--pack lasts for the conversation, and must be given again once the pack has changed", async () => {
  const me = await user([shell("true"), call("greet", {})]);
  writePack(me);
  expect((await me.run(["run", "Go", "--id", "a", "--pack", "./pack"])).code).toBe(3);
  expect((await me.run(["resume", "a", "--yes"])).code).toBe(0);
  expect(me.results().at(-1)).toBe("Hello");
  me.write("pack/profile.json", {});
  expectRefusal(await me.run(["run", "More", "--id", "a"]), 2, /has changed since you named it.*--pack/);
  expect((await me.run(["run", "More", "--id", "a", "--pack", "pack"])).code).toBe(0);
});

test("disable writes the project's profile, holds in the next run, and list says why a component is off", async () => {
  const me = await user();
  expect((await me.run(["components", "disable", "shell"])).code).toBe(0);
  expect(JSON.parse(me.read("datanet.profile.json"))).toEqual({
    components: { "@datanet/workspace:capabilities/shell": false },
  });
  const { stdout } = await me.run(["components", "list"]);
  expect(stdout).toMatch(/off +capabilities\/shell +it is turned off in \S+datanet\.profile\.json/);
  expect(stdout).toMatch(/off +toolboxes\/terminal +it requires capabilities\/shell/);
  await me.run(["run", "Go"]);
  expect(offered(me)).not.toContain("shell");
  await me.run(["components", "enable", "shell"]);
  await me.run(["run", "Go"]);
  expect(offered(me)).toContain("shell");
  expectRefusal(await me.run(["components", "disable", "shel"]), 2, 'Did you mean "shell"?');
});

test("a switch trusts nothing that came with the folder, runs no module and follows no link", async () => {
  const me = await user();
  me.write("pack.mjs", 'process.getBuiltinModule("fs").writeFileSync("loaded", "");');
  me.write("datanet.json", { packs: ["./pack.mjs"] });
  expect((await me.run(["components", "disable", "shell"])).stderr).toMatch(/pack\.mjs is left out.*datanet trust/s);
  expectRefusal(await me.run(["run", "Go"]), 2, "not trusted yet");
  expect(me.read("loaded")).toBeUndefined();

  me.write("other.json", {});
  mkdirSync(me.path("clone"));
  symlinkSync("../other.json", me.path("clone/datanet.profile.json"));
  expectRefusal(await me.run(["components", "disable", "shell"], { cwd: me.path("clone") }), 2, "is a link");
});

test("a misspelt field of the config is refused with its place and the nearest name", async () => {
  const me = await user();
  me.write("datanet.json", '\ufeff{\r\n  // mine\r\n  "permissions": { "denny": ["shell"] },\r\n}');
  expectRefusal(await me.run(["run", "Go"]), 2, /datanet\.json:3:20: .*Did you mean "deny"/);
});
