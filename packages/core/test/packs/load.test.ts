import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import * as z from "zod";
import * as z3 from "zod/v3";
import { Composition, definePack, loadNetworkPreset, loadPack, packModule } from "../../src/index.ts";
import { nativeToolsOf } from "../../src/tools/toolset.ts";
import { folderWith } from "./fixture.ts";

const NOTES = "capabilities/notes/component.json";
const BOX = "toolboxes/kit/component.json";
const ROLE = "nodes/writer/component.json";
const PRESET = "network_presets/solo/component.json";
const topology = { root: "w", nodes: [{ id: "w", kind: "agent", role: "writer" }] };
const GOOD = {
  [NOTES]: { id: "notes", entry: "index.mjs", resources: ["writer"], "component-extension": "notes/host" },
  "capabilities/notes/index.mjs": `
    import { writeFileSync } from "node:fs";
    writeFileSync(new URL("../../../imported", import.meta.url), "");
    export default { id: "notes", provides: ["seen"], setup: ({ resources }) => ({ services: { seen: resources } }) };`,
  [BOX]: { id: "kit", tools: ["grep"] },
  [ROLE]: { id: "writer", prompt: "prompt.md", role: { toolboxes: ["kit"], roles: ["*"] } },
  "nodes/writer/prompt.md": "\ufeffWrite.\r\nWell.\r\n",
  [PRESET]: { id: "solo", topology: "topology.json", guide: "guide.md" },
  "network_presets/solo/topology.json": topology,
  "network_presets/solo/guide.md": "Work alone.",
  "tool-bindings.json": { tools: { grep: { native: { harness: { tool: "Grep" } } } } },
};
const mount = async (folder, ...profiles) => Composition.mount([], { packs: [await loadPack(folder)], profiles });
const imported = (folder) => existsSync(join(folder, "../imported"));

test("a folder loads into the value that definePack makes", async () => {
  const folder = folderWith({ ...GOOD, "profile.json": { components: { kit: false } } });
  const loaded = await loadPack(folder);
  expect((await loaded.capabilities[0].entry()).default.id).toBe("notes");
  expect(loaded).toEqual(
    definePack({
      name: "pack",
      folder,
      nodes: [{ id: "writer", role: { instructions: "Write.\nWell.", toolboxes: ["kit"], roles: ["*"] } }],
      capabilities: [{ ...GOOD[NOTES], entry: loaded.capabilities[0].entry }],
      toolboxes: [GOOD[BOX]],
      networkPresets: [{ id: "solo", topology, guide: "Work alone." }],
      bindings: GOOD["tool-bindings.json"].tools,
      profile: { components: { kit: false } },
    }),
  );
});

test("a mounted pack gives roles, resources, presets and host modules", async () => {
  const composition = await mount(folderWith(GOOD));
  expect(composition.roles.get("writer")).toMatchObject({ name: "writer", roles: ["writer"] });
  expect(composition.enabled.at(-1).services.seen.nodes).toMatchObject([{ id: "writer" }]);
  expect(composition.expandPreset("solo")).toMatchObject({ graph: topology, guide: "Work alone." });
  expect(composition.componentExtensions).toEqual([{ capability: "notes", module: "notes/host" }]);
  await composition.setEnabled("writer", false);
  expect(() => composition.expandPreset("solo")).toThrow("is off: it requires nodes/writer");
});

test("the code of a capability is not imported until it is on", async () => {
  const folder = folderWith(GOOD);
  const composition = await mount(folder, { components: { notes: false } });
  expect(imported(folder)).toBe(false);
  await composition.setEnabled("notes", true);
  expect(imported(folder)).toBe(true);
});

test("finds a package from a folder below its node_modules, and a module by its path", async () => {
  const inPackage = Object.entries(GOOD).map(([path, content]) => [`node_modules/@me/kit/${path}`, content]);
  const from = folderWith({
    ...Object.fromEntries(inPackage),
    "node_modules/@me/kit/package.json": { name: "@me/kit" },
    "app/mine.mjs": 'export default { name: "mine" }',
    "app/other.mjs": "export const x = 1",
  }).concat("/app");
  expect((await loadPack("@me/kit", { from })).name).toBe("@me/kit");
  expect((await loadPack("./mine.mjs", { from })).name).toBe("mine");
  await expect(loadPack("./other.mjs", { from })).rejects.toThrow("must export a pack");
  await expect(loadPack("@me/none", { from })).rejects.toMatchObject({ code: "unknown-pack" });
  await expect(loadPack(from)).rejects.toThrow("none of the folders");
});

test("a user's preset is one file and a guide", () => {
  const folder = folderWith({ "mine.json": { id: "mine", topology, guide: "mine.md" }, "mine.md": "Go." });
  expect(loadNetworkPreset(join(folder, "mine.json"))).toEqual({ id: "mine", topology, guide: "Go." });
});

const changed = (file, fields) => ({ [file]: { ...GOOD[file], ...fields } });

test("a role's output schema and a pack's own native module hold, from the folder and from its module", async () => {
  const output = { type: "object", properties: { words: { type: "integer" } }, required: ["words"] };
  const folder = folderWith({
    ...GOOD,
    ...changed(ROLE, { role: { output } }),
    ...changed(NOTES, { "component-extension": "./host.mjs" }),
    "capabilities/notes/host.mjs": "",
  });
  const [file, host] = [join(folder, "pack.mjs"), join(folder, "capabilities/notes/host.mjs")];
  // Nothing is installed beside the scratch folder.
  writeFileSync(file, packModule(folder, file).replace(/^import .*/m, "const definePack = (pack) => pack;"));
  for (const [source, module] of [
    [folder, host],
    [file, pathToFileURL(host).href],
  ]) {
    const composition = await mount(source);
    const schema = composition.roles.get("writer").output;
    expect([{ words: 3 }, { words: "3" }, {}].map((reply) => schema.safeParse(reply).success)).toEqual([
      true,
      false,
      false,
    ]);
    expect(composition.componentExtensions).toEqual([{ capability: "notes", module }]);
  }
});

test("a role's output from another version of zod is refused, and not read as a JSON Schema", () => {
  const nodes = [{ id: "writer", role: { output: z3.object({ words: z3.number() }) } }];
  expect(() => definePack({ name: "mine", nodes })).toThrow("expected a zod 4 schema");
});

test("a pack in code takes a capability as its own component", async () => {
  const packs = [
    definePack({ name: "mine", capabilities: [{ id: "notes", context: { system: () => "Take notes." } }] }),
  ];
  const composition = await Composition.mount([], { packs });
  expect(composition.components()).toMatchObject([{ key: "capabilities/notes", pack: "mine", on: true }]);
});

test("a profile gives a role its own model, and the later profile wins", async () => {
  const folder = folderWith({ ...GOOD, ...changed(ROLE, { role: { model: "a/shipped" } }) });
  const composition = await mount(folder, { models: { writer: "a/first" } }, { models: { writer: "a/second" } });
  expect(composition.roles.get("writer").model).toBe("a/second");
});

test("a fallback is the host's tool only while no pack gives the id anything else", async () => {
  const bound = (tool) => ({ harness: { tool } });
  const team = definePack({ name: "team", bindings: { grep: { capability: "files:grep", fallback: bound("Grep") } } });
  const grep = { name: "grep", description: "", input: z.object({}), run: () => "" };
  const files = definePack({ name: "files", capabilities: [{ id: "grep", tools: [grep] }] });
  const own = definePack({ name: "own", bindings: { grep: { native: bound("rg") } } });
  const native = async (...packs) =>
    nativeToolsOf(await Composition.mount([], { packs }), { tools: ["grep"] }, "harness").get("grep")?.tool;
  expect([await native(team), await native(team, files), await native(own, team)]).toEqual(["Grep", undefined, "rg"]);
});

test.each([
  ["a broken manifest", { [BOX]: '{ "id": "kit", ' }, /kit\/component.json:1:16: /],
  ["a missing manifest", { "toolboxes/x/Component.json": {} }, /x\/component.json does not exist.*Component.json/],
  ["an unknown field", changed(NOTES, { require: [] }), /notes\/component.json:1:\d+: unknown field.*mean "requires"/],
  ["a missing requirement", changed(BOX, { requires: ["note"] }), /kit\/component.json: requires: .*mean "notes"/],
  ["a requirement of an absent pack", changed(BOX, { requires: ["x:y"] }), /requires: .*needs the pack "x"/],
  [
    "a circular requirement",
    { ...changed(BOX, { requires: ["notes"] }), ...changed(NOTES, { requires: ["kit"] }) },
    /component.json: requires: .*capabilities\/notes → toolboxes\/kit → capabilities\/notes/,
  ],
  ["a repeated id", { "toolboxes/copy/component.json": GOOD[BOX] }, /copy\/component.json: id: "kit" is repeated/],
  ["an unknown tool", changed(BOX, { tools: ["gerp"] }), /kit\/component.json: tools: "gerp".*mean "grep"/],
  ["a nested toolbox", changed(BOX, { tools: ["kit"] }), /tools: "kit" is not in any tool-bindings/],
  ["a toolbox with an entry", changed(BOX, { entry: "x.js" }), /unknown field "entry"\. Choose from: id/],
  ["a toolbox with code", { "toolboxes/kit/lib/x.js": "" }, /kit\/lib\/x.js: only capabilities/],
  ["an unknown resource", changed(NOTES, { resources: ["memory"] }), /resources: .*Choose from: writer, kit, solo/],
  ["a role's unknown toolbox", changed(ROLE, { role: { toolboxes: ["kid"] } }), /role.toolboxes: .*mean "kit"/],
  [
    "a preset's unknown role",
    changed(PRESET, { topology: { nodes: [{ id: "a", kind: "agent", role: "x" }] } }),
    /role: "x".*writer/,
  ],
  [
    "a preset's bad edge",
    changed(PRESET, { topology: { edges: [{ from: "a", to: "b" }] } }),
    /solo\/component.json: .*edges.0.access/,
  ],
  [
    "a path out of the pack",
    { ...changed(ROLE, { prompt: "../../../x.md" }), "../x.md": "x" },
    /prompt: .* leads outside/,
  ],
  [
    "a file linked out of the pack",
    { "nodes/writer/prompt.md": { link: "../../../x.md" }, "../x.md": "x" },
    /prompt: .* leads outside/,
  ],
  [
    "a folder linked out of the pack",
    { "toolboxes/x": { link: "../../x" }, "../x/component.json": {} },
    /toolboxes\/x leads outside/,
  ],
  [
    "a profile linked out of the pack",
    { "profile.json": { link: "../x.json" }, "../x.json": {} },
    /profile.json leads outside/,
  ],
  [
    "an output that is no schema",
    changed(ROLE, { role: { output: { type: "text" } } }),
    /writer\/component.json: role.output: /,
  ],
  [
    "a native module out of the pack",
    changed(NOTES, { "component-extension": "../../../x.mjs" }),
    /component-extension: .* leads outside/,
  ],
  [
    "a model for no role",
    { "profile.json": { models: { writr: "a/b" } } },
    /models: "writr" is not a role.*mean "writer"/,
  ],
  ["a missing entry", changed(NOTES, { entry: "index.js" }), /entry: "index.js" does not exist.*mean "index.mjs"/],
  [
    "a binding to nothing",
    { "tool-bindings.json": { tools: { grep: { capability: "note" } } } },
    /tool-bindings.json: tools.grep.capability: .*mean "notes"/,
  ],
  [
    "a profile's unknown component",
    { "profile.json": { components: { kid: false } } },
    /profile.json: components: .*mean "kit".* write "PACK:kid"/,
  ],
])("refuses %s before any code runs", async (_, files, message) => {
  const folder = folderWith({ ...GOOD, ...files });
  await expect(mount(folder)).rejects.toThrow(message);
  expect(imported(folder)).toBe(false);
});
