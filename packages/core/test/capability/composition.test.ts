import { component } from "@datanet/effect";
import { expect, test } from "vitest";
import * as z from "zod";
import { Composition, definePack, defineTool } from "../../src/index.ts";
import { nativeToolsOf } from "../../src/tools/toolset.ts";

const tool = (name) => defineTool({ name, description: name, input: z.object({}), run: () => name });

function logged() {
  const log = [];
  const capability = (id, { requires, enabled, parts, ...fields } = {}) => ({
    id,
    requires,
    enabled,
    entry: {
      id,
      ...fields,
      setup({ config }) {
        log.push(`+${id}${config ? JSON.stringify(config) : ""}`);
        return { ...parts?.(), dispose: () => log.push(`-${id}`) };
      },
    },
  });
  return { log, capability };
}
const pack = (name, ...capabilities) => definePack({ name, capabilities });
const reasons = (composition) => Object.fromEntries(composition.components().map(({ id, reason }) => [id, reason]));

test("sets up in the order of requirements and services, across packs, and takes dependents off and on", async () => {
  const { log, capability } = logged();
  const packs = [
    pack("top", capability("c", { needs: ["db"] }), capability("free")),
    pack("mid", capability("b", { requires: ["base:a"], provides: ["db"], parts: () => ({ services: { db: 1 } }) })),
    pack("base", capability("a")),
  ];
  const composition = await Composition.mount([], { packs });
  expect(log.splice(0)).toEqual(["+a", "+b", "+c", "+free"]);
  await composition.setEnabled("a", false);
  expect(log.splice(0)).toEqual(["-c", "-b", "-a"]);
  expect(reasons(composition)).toEqual({
    a: "the host turned it off",
    b: "it requires capabilities/a, which is off",
    c: "it requires capabilities/b, which is off",
  });
  expect(await composition.setEnabled("c", true)).toMatchObject({ on: false, pack: "top" });
  await Promise.all([composition.setEnabled("a", true), composition.setEnabled("a", true), composition.dispose()]);
  expect(log).toEqual(["+a", "+b", "+c", "-free", "-c", "-b", "-a"]);
  await expect(composition.setEnabled("a", true)).rejects.toMatchObject({ code: "closed" });
});

test("each profile overrides the manifest and those before it, field by field", async () => {
  const { log, capability } = logged();
  const config = z.strictObject({ x: z.number(), y: z.number() });
  const own = { components: { a: true, b: false }, config: { a: { x: 1, y: 1 } } };
  const capabilities = [
    capability("a", { enabled: false, config }),
    capability("b"),
    capability("c", { enabled: false }),
  ];
  const packs = [definePack({ name: "p", capabilities, profile: own })];
  const composition = await Composition.mount([], { packs, profiles: [{ config: { a: { y: 2 } } }] });
  expect(log).toEqual(['+a{"x":1,"y":2}']);
  expect(reasons(composition)).toEqual({ b: 'it is turned off in the pack "p", profile', c: "it is off by default" });
  await expect(Composition.mount([], { packs, profiles: [{ config: { a: { z: 2 } } }] })).rejects.toThrow('field "z"');
  await expect(Composition.mount([], { packs, profiles: [{ config: { b: { z: 2 } } }] })).rejects.toThrow("takes none");
  expect(log).toHaveLength(1);
});

test("turning on is whole or absent, and no tool shows before its guard is set up", async () => {
  const { log, capability } = logged();
  const seen = [];
  function parts() {
    if (seen.push(composition.tools.has("pay")) === 1) throw new Error("Not yet.");
  }
  const packs = [
    pack(
      "p",
      capability("a", { enabled: false, tools: [tool("pay")] }),
      capability("guard", { requires: ["a"], parts }),
    ),
  ];
  const composition = await Composition.mount([], { packs });
  await expect(composition.setEnabled("a", true)).rejects.toThrow('"guard" failed to load: Not yet.');
  expect(log).toEqual(["+a", "+guard", "-a"]);
  expect(reasons(composition).a).toBe("it is off by default");
  await composition.setEnabled("a", true);
  expect([...seen, composition.tools.has("pay")]).toEqual([false, false, true]);
});

test("a clash, or a binding to a tool that is not there, leaves nothing set up", async () => {
  const { log, capability } = logged();
  const [a, b] = ["a", "b"].map((id) => capability(id, { tools: [tool("same")] }));
  await expect(Composition.mount([], { packs: [pack("p", a, b)] })).rejects.toThrow('both have a tool named "same"');
  const bound = definePack({ name: "p", capabilities: [a], bindings: { sane: { capability: "a" } } });
  await expect(Composition.mount([], { packs: [bound] })).rejects.toThrow(/tools.sane: .*mean "same"/);
  expect(log).toEqual(["+a", "+b", "-b", "-a", "+a", "-a"]);
  expect(() => new Composition([], { packs: [pack("p", a), pack("q", a)] })).toThrow(/"q".*id: "a" is repeated.*"p"/);
});

test("an optional capability that fails does not take a needed one with it in silence", async () => {
  const broken = { id: "a", optional: true, guards: false, entry: () => Promise.reject(new Error("Gone.")) };
  expect(reasons(await Composition.mount([], { packs: [pack("p", broken)] })).a).toContain("Gone.");
  const guard = { id: "guard", requires: ["a"], entry: { id: "guard" } };
  await expect(Composition.mount([], { packs: [pack("p", broken, guard)] })).rejects.toThrow("Gone.");
});

test("a binding may name a pack that is absent, and a host's own tool", async () => {
  const toolboxes = [{ id: "reading", tools: ["read"] }];
  const native = { harness: { tool: "Read" } };
  const team = definePack({ name: "team", toolboxes, bindings: { read: { capability: "disk:files", native } } });
  const capabilities = [{ id: "files", entry: { id: "files", tools: [tool("read")] } }];
  const disk = definePack({ name: "disk", toolboxes, capabilities, bindings: { read: { capability: "files" } } });
  const held = (composition) => [...nativeToolsOf(composition, { toolboxes: ["reading"] }, "harness")];

  const alone = await Composition.mount([], { packs: [team] });
  expect([alone.tools.has("read"), held(alone)]).toEqual([false, [["read", { tool: "Read" }]]]);
  const both = await Composition.mount([], { packs: [team, disk] });
  expect([both.tools.has("read"), held(both)]).toEqual([true, held(alone)]);
  await both.setEnabled("files", false);
  expect(held(both)).toEqual([]);
  const rival = definePack({ name: "rival", bindings: { read: { capability: "memory" } } });
  expect(() => new Composition([], { packs: [disk, rival] })).toThrow('"capability" contradicts');
});

test("collects host components while their capability is on", async () => {
  const note = component(
    () => 0,
    (state) => state,
    () => ({ view: { system: ["A note."] } }),
  );
  const composition = await Composition.mount([{ id: "app", hostComponents: { App_Note: note } }]);
  expect([...composition.hostComponents]).toEqual([["app_note", { component: note, capability: "app" }]]);
  await composition.setEnabled("app", false);
  expect(composition.hostComponents.size).toBe(0);
});

test("an optional capability is refused if its set-up gives a guard", async () => {
  const late = { id: "late", optional: true, setup: () => ({ guards: [() => ({ deny: "No." })] }) };
  await expect(Composition.mount([late])).rejects.toThrow(/"late" has a guard, so it cannot be optional/);
});

test("a capability's new tools reach toolboxes and extensions, unless they clash or it is off", async () => {
  const setters = [];
  const live = { id: "live", setup: ({ setTools }) => setters.push(setTools) && { tools: [tool("x_a")] } };
  const toolboxes = [{ id: "xs", tools: ["x_*"] }];
  const packs = [definePack({ name: "p", toolboxes })];
  const composition = await Composition.mount([live, { id: "other", tools: [tool("taken")] }], { packs });
  const extension = await composition.extend([], {});
  const after = async (setTools, ...names) => {
    setTools(names.map(tool));
    await composition.setEnabled("other", true);
    return extension.toolbox("xs");
  };
  expect(await after(setters[0], "x_b", "y")).toEqual(["x_b"]);
  expect(await after(setters[0], "x_c", "taken")).toEqual(["x_b"]);
  expect(composition.warnings).toEqual([expect.stringContaining('both have a tool named "taken"')]);
  for (const on of [false, true]) await composition.setEnabled("live", on);
  expect(await after(setters[0], "x_stale")).toEqual(["x_a"]);
});

test("a profile equips a role by its name, and the rest by *", async () => {
  const nodes = ["lead", "reader"].map((id) => ({ id, role: { toolboxes: ["memory"] } }));
  const mount = (equip) =>
    Composition.mount([{ id: "extra" }], { packs: [definePack({ name: "p", nodes })], profiles: [{ equip }] });
  const { roles } = await mount({ "*": ["extra"], reader: [] });
  expect([...roles.values()].map(({ toolboxes }) => toolboxes)).toEqual([["memory", "extra"], ["memory"]]);
  await expect(mount({ raeder: [] })).rejects.toThrow(/equip: "raeder" is not a role.*mean "reader"/);
  await expect(mount({ lead: ["extr"] })).rejects.toThrow(/equip: "extr" is not a toolbox/);
});
