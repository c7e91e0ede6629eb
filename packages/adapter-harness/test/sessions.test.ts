import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { defineCapability, defineTool, forkNetwork, ModelError, memoryStore } from "@datanet/core";
import { expect, test } from "vitest";
import * as z from "zod";
import { call, modelOf, networkOn } from "./agent.ts";
import { harnessFolder } from "./harness.ts";

const tool = (name, run = () => "ok") => defineTool({ name, description: "", input: z.object({}), run });
const textOf = ({ messages }) => messages.map(({ text }) => text).join("\n");

test.each([
  ["under pressure", { contextWindow: 4000 }, Infinity],
  ["after an overflow", {}, 12_000],
])("a guide returns after Harness compacts it away %s, and the tail never piles up", async (_, traits, longest) => {
  let [steps, summaries] = [0, 0];
  const model = modelOf((request) => {
    if (request.tail === "") return `Summary ${++summaries}.`;
    if (textOf(request).length > longest) return new ModelError("context-overflow", "Too long.");
    return ++steps < 10 ? [call("read")] : "Done.";
  }, traits);
  const context = { guides: () => [{ id: "g", text: "THE GUIDE" }], tail: () => `TAIL ${steps}` };
  const network = await networkOn(
    harnessFolder().executor(),
    { model, tools: [tool("read", () => "word ".repeat(500))] },
    { capabilities: [defineCapability({ id: "tiers", context })] },
  );
  const { status, usage } = await network.run("go");
  expect([status, usage.steps]).toEqual(["completed", model.requests.length]);
  expect(summaries).toBeGreaterThan(0);
  const asked = model.requests.filter(({ tail }) => tail);
  expect(asked.map((request) => textOf(request).match(/THE GUIDE/g)?.length)).toEqual(asked.map(() => 1));
  expect(textOf(asked.at(-1))).toContain(`Summary ${summaries}.`);
  expect(model.requests.map(textOf).join()).not.toContain("TAIL");
  expect((await network.messages()).filter(({ text }) => text.endsWith("THE GUIDE")).length).toBeGreaterThan(1);
});

test("{{braces}} arrive as typed, from every source", async () => {
  const typed = "{{model}} {{no such}} {{{x}}} }}{{ $& {{datanet_duties}}";
  const model = modelOf([[call("echo")]]);
  const context = { system: () => typed, guides: () => [{ id: "g", text: typed }], tail: () => typed };
  const network = await networkOn(
    harnessFolder().executor(),
    { model, instructions: typed, tools: [tool("echo", () => typed)] },
    { capabilities: [defineCapability({ id: "tiers", context })] },
  );
  await network.run(typed);
  const { system, messages, tail } = model.requests[1];
  expect([system, tail]).toEqual([`${typed}\n\n${typed}`, typed]);
  expect(messages.map(({ text }) => text.split("\n").at(-1))).toEqual([typed, typed, "", typed]);
});

test("tools are only ever added, at the end, also after a restart", async () => {
  const [{ executor }, store, model] = [harnessFolder(), memoryStore(), modelOf([])];
  for (const names of [
    ["z", "m"],
    ["a", "z"],
  ]) {
    const network = await networkOn(executor(), { model, tools: names.map((name) => tool(name)) }, { store });
    await network.run("go");
    await network.close();
  }
  expect(model.requests.map(({ tools }) => tools.map(({ name }) => name).join(""))).toEqual(["zm", "zma"]);
});

test("a model object gets back its ids, reasoning and signatures, and Harness retries its rate limit", async () => {
  const calls = [1, 2].map((n) => ({ id: "same", name: "a", input: {}, replay: { n } }));
  const model = modelOf([new ModelError("rate-limit", "Slow down.", { retryable: true, retryAfterMs: 1 }), calls]);
  const generate = async (...args) => ({ ...(await model.generate(...args)), reasoning: "Hm.", replay: "signed" });
  const network = await networkOn(harnessFolder().executor(), { model: { ...model, generate }, tools: [tool("a")] });
  await network.run("go");
  expect(model.requests[2].messages[1]).toMatchObject({ model: "scripted", reasoning: "Hm.", replay: "signed", calls });
});

test("a fallback, which Harness cannot use, is warned of once", async () => {
  const model = modelOf([], { fallback: modelOf([], { id: "spare" }) });
  const network = await networkOn(harnessFolder().executor(), { model });
  const warnings = [];
  network.subscribe((event) => event.type === "warning" && warnings.push(event.message));
  for (const task of ["go", "again"]) await network.run(task);
  expect(warnings).toEqual([expect.stringContaining("spare will not stand in")]);
});

test("the time limit cuts off a request, and a resume with more time goes on", async () => {
  const model = modelOf(() => (isSlow ? new Promise(() => {}) : "Done."));
  let isSlow = true;
  const network = await networkOn(harnessFolder().executor(), { model });
  expect((await network.run("go", { limits: { seconds: 1 } })).error.limit).toBe("seconds");
  isSlow = false;
  expect((await network.resume({ limits: { seconds: 600 } })).text).toBe("Done.");
  expect(textOf(model.requests.at(-1))).toBe("go");
});

test("a network on Harness cannot be forked, and says so if Harness's files are gone", async () => {
  const [{ executor, options }, store] = [harnessFolder(), memoryStore()];
  const network = await networkOn(executor(), { model: modelOf([]) }, { store });
  await network.run("go");
  await expect(forkNetwork(store, "one", { as: "two" })).rejects.toThrow(/the Harness session of "main"/);
  rmSync(options().dir, { recursive: true });
  expect((await network.run("more")).error).toMatchObject({ code: "harness-session-lost" });
});

test.each([
  [{}, /No model is set/],
  [{ model: "gpt" }, /must be "provider\/name"/],
  [{ model: "a/b", recipe: ["infer"] }, /takes no recipe/],
])("the agent %j is refused before its task is stored", async (agent, message) => {
  await expect((await networkOn(harnessFolder().executor(), agent)).run("go")).rejects.toThrow(message);
});

test("a name is one of Harness's providers, unless the host resolves it", async () => {
  const { executor } = harnessFolder();
  const { error } = await (await networkOn(executor(), { model: "deepseek/x" })).run("go");
  expect(error.message).toMatch(/no provider "deepseek".*deepseek-official/);
  const resolving = executor({ resolveModel: (name) => modelOf([name]) });
  expect((await (await networkOn(resolving, { model: "deepseek/x" })).run("go")).text).toBe("deepseek/x");
});

test("without Harness's packages the error gives the line that installs them", () => {
  const [copy, own] = [join(harnessFolder().folder, "adapter"), join(import.meta.dirname, "..")];
  mkdirSync(join(copy, "node_modules"), { recursive: true });
  for (const name of ["src", "package.json"]) cpSync(join(own, name), join(copy, name), { recursive: true });
  for (const name of ["@datanet", "zod", "json-rpc-2.0", "import-meta-resolve"])
    symlinkSync(join(own, "node_modules", name), join(copy, "node_modules", name));
  const program = 'import("./src/index.ts").then((it) => it.default()).catch((e) => console.log(e.code, e.message))';
  const env = { ...process.env, NODE_PATH: "" };
  expect(
    `${execFileSync(process.execPath, ["--conditions=@datanet/source", "-e", program], { cwd: copy, env })}`,
  ).toMatch(/^harness-missing .*not installed. Run:\nnpm install .*@deepseek-ai\/dsh-agent-loop@0.1.0-rc.8/);
});

test("closing the executor halts a run that is under way, and a resume goes on with it", async () => {
  const [executor, asked] = [harnessFolder().executor(), Promise.withResolvers()];
  const model = modelOf(() => (model.requests.length === 1 ? new Promise(asked.resolve) : "Done."));
  const network = await networkOn(executor, { model });
  const running = network.run("go");
  await asked.promise;
  await executor.close();
  expect((await running).error.code).toBe("harness-disconnected");
  expect((await network.resume()).text).toBe("Done.");
  expect(textOf(model.requests[1])).toBe("go");
});

test("input is either in the history or discarded, whenever the cancel comes", async () => {
  const executor = harnessFolder().executor();
  for (let turns = 0, added = 0; added < 3; turns++) {
    const store = memoryStore();
    let cancelling = Promise.resolve();
    async function cancelLater() {
      for (let turn = 0; turn < turns; turn++) await new Promise(setImmediate);
      await network.cancel();
    }
    const on = {
      "agent/pre-step"() {
        cancelling = cancelLater();
      },
    };
    const model = modelOf(() => new Promise(() => {}));
    const network = await networkOn(
      executor,
      { model },
      { store, capabilities: [defineCapability({ id: "late", on })] },
    );
    await network.run("Go.");
    await cancelling;
    const fates = (await store.read("one")).filter(({ type }) => /^message\/(added|discarded)$/.test(type));
    expect(fates, `after ${turns} turns`).toHaveLength(1);
    if (fates[0].type === "message/added") added++;
  }
});
