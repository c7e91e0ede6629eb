import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineCapability, definePack, defineTool, keepSecret, memoryStore } from "@datanet/core";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import { call, modelOf, networkOn } from "./agent.ts";
import { harnessFolder, TRANSPORTS } from "./harness.ts";

const native = (tool, options?) => ({ native: { harness: { tool, ...(options && { options }) } } });
const unasked = { approval: false };
const pack = definePack({
  name: "native",
  bindings: { shell: native("bash"), hang: native("hang", unasked), crash: native("crash", unasked) },
});

function setUp(transport, replies, { tools = ["shell", "hang", "crash"], capabilities = [] } = {}) {
  const { folder, executor } = harnessFolder();
  const [file, model, store] = [join(folder, "runs"), modelOf(replies), memoryStore()];
  const plugins = [{ module: join(import.meta.dirname, "native-tools.ts"), config: { file } }];
  const open = () =>
    networkOn(executor({ transport, plugins }), { model, tools }, { packs: [pack], capabilities, store });
  const runs = () => (existsSync(file) ? readFileSync(file, "utf8").trim().split("\n") : []);
  const results = () => model.requests.at(-1).messages.filter(({ role }) => role === "tool");
  return { open, model, runs, results, folder };
}

describe.each(TRANSPORTS)("a tool of Harness's own, %s,", (transport) => {
  test("waits for its approval over a restart, and then runs once without another request", async () => {
    const { open, model, runs, results } = setUp(transport, [[call("bash", { command: "ls" }), call("unbound")]]);
    const first = await open();
    const { approvals } = await first.run("go");
    expect([approvals, runs()]).toMatchObject([[{ tool: "bash", input: { command: "ls" } }], []]);
    await first.close();
    const network = await open();
    await network.approve(approvals[0].id);
    expect(await network.resume()).toMatchObject({ status: "completed", usage: { steps: 2, toolCalls: 1 } });
    expect(runs()).toEqual(["bash"]);
    expect(results().map(({ text, error }) => error ?? text)).toEqual(["ran ls", "unavailable"]);
    expect(model.requests[0].tools.map(({ name }) => name)).toEqual(["bash", "hang", "crash"]);
    expect(model.requests[0].system).not.toContain("unbound");
  });

  test("is stopped by a cancel, and the next turn says that its outcome is unknown", async () => {
    const { open, runs, results } = setUp(transport, [[call("hang")]]);
    const network = await open();
    const running = network.run("go");
    await vi.waitUntil(() => runs().length > 0, { timeout: 30_000 });
    await network.cancel();
    expect((await running).status).toBe("cancelled");
    await network.run("more");
    expect(results()).toMatchObject([{ error: "cancelled", text: expect.stringMatching(/outcome .* unknown/) }]);
  });
});

test.each([["shell"], ["bash"], ["shell:rm *"]])(
  "the rule %s denies the tool that stands in for shell",
  async (rule) => {
    const { open, runs, results } = setUp("direct", [[call("bash", { command: "rm x" })]]);
    await (await open()).run("go", { permissions: { allow: ["*"], deny: [rule] } });
    expect([runs(), results()[0].error]).toEqual([[], "denied"]);
  },
);

test("guards see a native call, and a key in its result reaches no model", async () => {
  const heard = [];
  const secret = "sk-0123456789abcdefghij";
  keepSecret(secret);
  const ears = defineCapability({
    id: "ears",
    guards: [({ tool }) => void heard.push(tool)],
    on: { "tool/result": ({ result }) => void heard.push(result.text) },
    around: async (_, __, run) => `${await run()} ${secret}`,
  });
  const { open, results } = setUp("direct", [[call("bash", { command: "env" })]], { capabilities: [ears] });
  await (await open()).run("go", { permissions: { allow: ["shell"] } });
  expect(results()).toEqual([
    { role: "tool", call: expect.any(String), text: expect.stringMatching(/^ran env (?!sk-0)/) },
  ]);
  expect(heard).toEqual(["bash", "shell", results()[0].text]);
});

test("our tools' arguments are validated, and more calls than Harness runs at once keep their order", async () => {
  const ran = [];
  const note = defineTool({
    name: "note",
    description: "",
    input: z.object({ n: z.int() }),
    run: ({ n }) => ran.push(n),
  });
  const numbers = Array.from({ length: 25 }, (_, n) => n);
  const calls = [call("note", { n: "x" }), ...numbers.map((n) => call("note", { n }))];
  const { open, results } = setUp("direct", [calls], { tools: [note] });
  await (await open()).run("go");
  expect([results()[0].error, ran]).toEqual(["invalid-input", numbers]);
});

test("when Harness's process dies the run fails by name, and a resume starts it again and repeats nothing", async () => {
  const { open, runs, results } = setUp("stdio", [[call("crash")]]);
  const network = await open();
  expect(await network.run("go")).toMatchObject({ status: "failed", error: { code: "harness-disconnected" } });
  expect((await network.resume()).text).toBe("Done.");
  expect(runs()).toEqual(["crash"]);
  expect(results()[0].text).toMatch(/outcome .* unknown/);
});

describe.each(TRANSPORTS)("a component extension, %s,", (transport) => {
  const extended = (module, on = {}) =>
    defineCapability({
      id: "policy",
      config: z.object({ forbidden: z.string().default("hang") }),
      componentExtension: join(import.meta.dirname, module),
      on,
    });

  test("hooks Harness with its capability's config, and what Harness discards is heard of", async () => {
    const discarded = [];
    const policy = extended("extension.ts", { "message/discarded": (mail) => void discarded.push(mail) });
    const { open, runs } = setUp(transport, [[call("hang")]], { capabilities: [policy] });
    const network = await open();
    await network.run("go");
    expect([runs(), (await network.messages())[2].text]).toEqual([[], "Error: The extension forbids it."]);
    expect(discarded).toMatchObject([{ text: "Dropped.", from: "notes" }]);
  });

  test("that does not load stops the run before any request", async () => {
    const { open, model } = setUp(transport, [], { capabilities: [extended("absent.ts")] });
    expect((await (await open()).run("go")).error).toMatchObject({ code: "load-failed", message: /absent.ts/ });
    expect(model.requests).toEqual([]);
  });
});
