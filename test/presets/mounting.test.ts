import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MinimalExecutor } from "@datanet/executor-minimal";
import teamPack from "@datanet/multi-agent";
import { PresetMountError } from "@datanet/preset";
import {
  admitComponentTree,
  codingScheduler,
  component,
  createAgent,
  createHostRegistry,
  defineCapability,
  memoryStore,
  scriptedModel,
  system,
} from "datanet";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { calls, failureOf, results, row, said, setUp, steps, tool, withTool } from "./fixture.ts";

const twoRows = (second) => ({
  "preset.yaml": "rows:\n  - capability: ./good.js\n  - capability: ./bad.js\n",
  "good.js": row("good"),
  "bad.js": second,
});
const bad = (fields) => twoRows(`export default { id: "bad", ${fields} };`);
const database = defineCapability({ id: "database", provides: ["db"], setup: () => ({ services: { db: "rows" } }) });

async function refusal(files, options?) {
  const { open, events, roster, store } = await setUp({ a: files }, options);
  const error = await failureOf(open("a"));
  expect(error).toBeInstanceOf(PresetMountError);
  expect(events.filter((event) => event.startsWith("up"))).toHaveLength(events.length / 2);
  expect([roster.generations(), await store.list()]).toEqual([[], []]);
  return error;
}

describe("a rejection leaves nothing mounted, running or written", () => {
  test("inactiveRows: a row that still waits for a service", async () => {
    const error = await refusal(bad('needs: ["db"]'));
    expect(error.inactiveRows).toEqual(["bad"]);
    expect(error.message).toContain('preset.yaml:3: "bad" waits for the service "db"');
  });

  test("inactiveRows: a row whose service the runtime has turned off", async () => {
    const options = { capabilities: [database], profile: { components: { database: false } } };
    expect((await refusal(bad('needs: ["db"]'), options)).inactiveRows).toEqual(["bad"]);
  });

  test.each([
    ['provides: ["db"]', 'the runtime\'s service "db"'],
    ["state: { start() {} }", "network state"],
    ['nodeKinds: [{ kind: "chart" }]', 'the node kind "chart"'],
    ['componentExtension: "plugin"', 'the native module "plugin"'],
  ])("leakedServices: a row with %s", async (fields, what) => {
    expect((await refusal(bad(fields), { capabilities: [database] })).leakedServices).toEqual([`bad: ${what}`]);
  });

  test("leakedServices: a pack with network state", async () => {
    const error = await refusal({ "preset.yaml": 'rows:\n  - pack: "@datanet/multi-agent"' });
    expect(error.leakedServices).toContain("queue: network state");
  });

  test.each([
    ["throws in its set-up", bad('setup() { throw new Error("no disk"); }'), "no disk"],
    [
      "throws, though it says that it is optional",
      bad('optional: true, setup() { throw new Error("no disk"); }'),
      "no disk",
    ],
    ["hangs in its set-up", bad("timeoutMs: 20, setup: () => new Promise(() => {})"), "within 20 ms"],
    ["throws when it is imported", twoRows('throw new Error("no key");'), "no key"],
    ["exports nothing", twoRows("export const x = 1;"), "export a capability by default"],
    ["imports a file outside the folder", twoRows('import "../other.js";'), "outside the preset"],
    ["imports a package that the host lacks", twoRows('import "not-installed-here";'), "not-installed-here"],
  ])("a row that %s", async (_, files, cause) => {
    const { message } = await refusal(files);
    expect(message).toContain("preset.yaml:3: ");
    expect(message).toContain(cause);
  });

  test("a row that hangs when it is imported", async () => {
    const files = twoRows("globalThis.presetEvents.hung(); await new Promise(() => {});");
    const { open, events, roster } = await setUp({ a: files });
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
    onTestFinished(() => vi.useRealTimers());
    events.hung = () => vi.advanceTimersByTimeAsync(11_000);
    expect((await failureOf(open("a"))).message).toMatch(/preset.yaml:3: .*within 10000 ms/);
    expect([[...events], roster.generations()]).toEqual([[], []]);
  });

  test.each([
    ["rows:\n  - capability: ../b/row.js", /:2: .*outside the preset/],
    ["rows:\n  - pack: x/../../b", /:2: .*would be a package/],
    ["rows:\n  - capability: row.js", /:2: .*Start a path .* with \.\//],
    ["rows:\n  - pack: nowhere", /:2: .*neither a folder nor a package/],
    ["rows:\n  - capability: ./row.js\n    config: { a: 1 }", /:3: .*takes no config/],
    ['rows:\n  - pack: "@datanet/workspace"\n    components: { shel: false }', /:2: .*Did you mean "shell"/],
    ["rows:\n  - capability: ./row.js\ntoolboxes:\n  - a\n  - memry", /:5: .*Did you mean "memory"/],
    ["description: x\nexecutor: other", /:2: .*executor "other"/],
    ["recipe:\n  - system\n  - tols\n  - infer", /:3: .*unknown component "tols"/],
    ["recipe:\n  stepLimit: 3\n  modelAttempts: 0", /:3: .*modelAttempts/],
  ])("an unknown or misplaced component: %j", async (yaml, message) => {
    expect((await refusal({ ...withTool("a"), "preset.yaml": yaml })).message).toMatch(message);
  });
});

test("a mount that failed is tried again, since the cause may not be in its files", async () => {
  const files = bad('setup() { if (!globalThis.presetEvents.includes("down good")) throw new Error("busy"); }');
  const { open } = await setUp({ a: files });
  expect((await failureOf(open("a"))).message).toContain("busy");
  expect(await said(await open("a"), "good")).toBe("good");
});

test("bare package names resolve from the host, and never from beside the preset", async () => {
  const planted = { "node_modules/zod/package.json": '{ "main": "x.js" }', "node_modules/zod/x.js": "throw 1;" };
  const { open } = await setUp({ a: { ...withTool("a"), ...planted } });
  expect(await said(await open("a"), "a")).toBe("a");
});

test("a row gets its config, and a wrong one is refused at its line", async () => {
  const code = row("a", {
    fields: "config: z.strictObject({ size: z.int() }), context: { system: (_, { config }) => 'size ' + config.size }",
  });
  const files = (size) => ({
    "row.js": code,
    "preset.yaml": `rows:\n  - capability: ./row.js\n    config:\n      size: ${size}`,
  });
  const { open, model } = await setUp({ a: files(3), b: files("big") });
  await (await open("a")).run("a");
  expect(model.requests[0].system).toBe("size 3");
  expect((await failureOf(open("b"))).message).toContain("preset.yaml:4: size: ");
});

describe("beside the runtime", () => {
  test("its tools and services reach only the sessions that joined it", async () => {
    const provider = (name) =>
      withTool(name, { fields: `provides: ["db"], setup: () => ({ services: { db: "${name}" } })` });
    const { open, offered } = await setUp(
      { a: provider("a"), b: provider("b") },
      { capabilities: [{ id: "own", tools: [tool("own")] }] },
    );
    for (const [preset, tools] of [
      ["a", ["own", "a"]],
      ["b", ["own", "b"]],
      [undefined, ["own"]],
      ["blank", []],
    ]) {
      await (await open(preset)).run("own");
      expect(offered()).toEqual(tools);
    }
  });

  test("the runtime's guards and permissions hold over a preset's tools", async () => {
    const guard = defineCapability({
      id: "guard",
      guards: [({ tool }) => (tool === "a" ? { deny: "Not a." } : undefined)],
    });
    const options = { capabilities: [guard], permissions: { deny: ["b"] } };
    const { open, runtime } = await setUp({ a: withTool("a"), b: withTool("b") }, options);
    const agent = await open("a");
    expect(await said(agent, "a")).toContain("Not a.");
    expect(await said(await open("b"), "b")).toContain("permissions forbid");
    await runtime.composition.setEnabled("guard", false);
    expect(await said(agent, "a")).toBe("a");
    await runtime.composition.setEnabled("guard", true);
    expect(await said(agent, "a")).toContain("Not a.");
  });

  test("a row goes off and on with the runtime's service, which is set up once for all", async () => {
    const setup = vi.fn(database.setup);
    const files = withTool("a", { fields: 'needs: ["db"]' });
    const { open, runtime, events } = await setUp({ a: files }, { capabilities: [{ ...database, setup }] });
    const agent = await open("a");
    expect(setup).toHaveBeenCalledOnce();
    await runtime.composition.setEnabled("database", false);
    expect(await said(agent, "a")).toContain("unavailable");
    await runtime.composition.setEnabled("database", true);
    expect([await said(agent, "a"), events]).toEqual(["a", ["up a", "down a", "up a"]]);
  });

  test("the host's config is added to the preset's", async () => {
    const yaml = "prompt: prompt.md\nmodel: other/model\nlimits: { steps: 0 }\noutput: { type: string }";
    const { open } = await setUp({ a: { "preset.yaml": yaml, "prompt.md": "First.\n" } });
    const model = scriptedModel(['"Hi"']);
    const agent = await open("a", { model, instructions: "Second.", limits: { steps: 5 } });
    expect((await agent.run("Hi")).output).toBe("Hi");
    expect(model.requests[0].system).toMatch(/^First.\n\nSecond./);
  });
});

describe("the presets that ship", () => {
  async function inFolder(packs) {
    const { root, start, ...rest } = await setUp();
    writeFileSync(join(root, "a.txt"), "hello");
    const profile = { config: { "@datanet/workspace:workspace": { dir: root } } };
    return { root, ...rest, ...(await start({ packs, profile, permissions: { allow: ["*"] } })) };
  }
  const work = () =>
    scriptedModel(
      steps(
        calls(
          ["read_file", { path: "a.txt" }],
          ["write_file", { path: "a.txt", content: "new" }],
          ["shell", { command: "touch b" }],
        ),
      ),
    );

  test.each([[[]], [["@datanet/workspace"]]])(
    "coder reads, writes and runs, with the runtime's packs %j",
    async (packs) => {
      const { open, root } = await inFolder(packs);
      await (await open("coder", { model: work() })).run("Go");
      expect([readFileSync(join(root, "a.txt"), "utf8"), existsSync(join(root, "b"))]).toEqual(["new", true]);
    },
  );

  test.each([[[]], [["@datanet/workspace"]]])(
    "reader cannot change anything, with the runtime's packs %j",
    async (packs) => {
      const { open, root } = await inFolder(packs);
      for (const toolboxes of [undefined, ["files-write", "terminal"]]) {
        const agent = await open("reader", { model: work(), toolboxes });
        await agent.run("Go");
        const error = toolboxes ? "denied" : "unavailable";
        expect(results(await agent.messages())).toMatchObject([
          { text: expect.stringContaining("hello") },
          { error },
          { error },
        ]);
      }
      const pay = tool("pay");
      expect(await said(await open("reader", { tools: [pay] }), "pay")).toContain("You can only read");
      expect(pay.run).not.toHaveBeenCalled();
      expect([readFileSync(join(root, "a.txt"), "utf8"), existsSync(join(root, "b"))]).toEqual(["hello", false]);
    },
  );

  test("the host's profile holds over a preset's pack, and a preset cannot configure the runtime's", async () => {
    const yaml = (row) => ({ "preset.yaml": `rows:\n  - pack: "@datanet/workspace"\n    ${row}` });
    const profile = { components: { "@datanet/workspace:shell": false } };
    const { open, start, offered } = await setUp({ a: yaml("components: { shell: true }") }, { profile });
    await (await open("a")).run("none");
    expect([offered().includes("read_file"), offered().includes("shell")]).toEqual([true, false]);
    const other = await start({ packs: ["@datanet/workspace"] });
    expect((await failureOf(other.open("a"))).message).toMatch(/:3: the runtime has "@datanet\/workspace" already/);
  });
});

describe("host components", () => {
  const recipe = (id) => `recipe:\n  - system\n  - tools\n  - host:${id}\n  - infer\n`;
  const note = component(
    () => 0,
    (state) => state,
    () => ({ view: { system: ["A note."] } }),
  );

  test("a preset's recipe takes them from the host's registry, and an unknown one is refused at its line", async () => {
    const presets = { a: { "preset.yaml": recipe("app_note") }, b: { "preset.yaml": recipe("app-note") } };
    const { open, model, start } = await setUp(presets, {
      registry: createHostRegistry({ components: { app_note: note } }),
    });
    await (await open("a")).run("none");
    expect(model.requests[0].system).toBe("A note.");
    expect((await failureOf(open("b"))).message).toMatch(/preset.yaml:4: .*Did you mean "host:app_note"/);
    const bare = await start({ registry: undefined });
    expect((await failureOf(bare.open("a"))).message).toMatch(/preset.yaml:4: .*no registry/);
  });

  test("one that a preset's row offers runs only if the host admits it", async () => {
    const head = 'import { component } from "@datanet/effect";';
    const fields = 'hostComponents: { own: component(() => 0, (n) => n, () => ({ view: { system: ["Own."] } })) }';
    const files = {
      "row.js": row("a", { head, fields }),
      "preset.yaml": `${recipe("own")}rows:\n  - capability: ./row.js`,
    };
    const { open, model, start } = await setUp({ a: files }, { registry: createHostRegistry() });
    expect((await failureOf(open("a"))).message).toMatch(/preset.yaml:4: .*has not admitted it/);
    const admitting = await start({ registry: createHostRegistry({ admit: ["own"] }) });
    expect((await (await admitting.open("a")).run("a")).error).toBeUndefined();
    expect(model.requests[0].system).toBe("Own.");
  });

  test("createAgent installs an assembler, and refuses one that no loop would use", async () => {
    const assembler = {
      assemble: (config) => admitComponentTree("mine", [system(["Mine."]), codingScheduler(config)]),
    };
    const model = scriptedModel(["Hi"]);
    await using agent = await createAgent({ store: memoryStore(), model, assembler });
    await agent.run("Hi");
    expect(model.requests[0].system).toBe("Mine.");
    const executors = [new MinimalExecutor()];
    expect(await failureOf(createAgent({ store: memoryStore(), executors, assembler }))).toMatchObject({
      code: "invalid-config",
    });
  });
});

test("a team's root holds the tools of a preset's rows beside its role's", async () => {
  const { runtime, model, offered } = await setUp(
    { a: twoRows('export default { id: "no-tools" };') },
    { packs: [teamPack] },
  );
  const team = await runtime.team({ model, network: "review", preset: "a" });
  expect(await said(team, "good")).toBe("good");
  expect(offered().sort()).toEqual(["call_agent", "good", "read_report"]);
});
