import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { keepSecret } from "@datanet/core";
import teamPack from "@datanet/multi-agent";
import { createRuntime, defineCapability, defineTool, ModelError, memoryStore, scriptedModel } from "datanet";
import { scriptedEndpoint } from "datanet/testing";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { harnessFolder } from "../../packages/adapter-harness/test/harness.ts";

const look = defineTool({ name: "look", description: "", input: z.object({}), approval: true, run: () => "Seen." });
const sse = (choice) => ({
  status: 200,
  headers: { "content-type": "text/event-stream" },
  body: `data: ${JSON.stringify({ choices: [{ index: 0, ...choice }] })}\n\ndata: [DONE]\n\n`,
});

/** An agent whose requests Harness's own DeepSeek client sends, to a local endpoint. */
async function agentOn(replies, options = {}) {
  const endpoint = await scriptedEndpoint(() => replies.shift() ?? { text: "Done." });
  onTestFinished(() => endpoint.close());
  const store = memoryStore();
  const runtime = await createRuntime({ store, executors: [harnessFolder(endpoint.baseUrl).executor()], ...options });
  onTestFinished(() => runtime.close());
  const agent = await runtime.agent({
    id: "a",
    model: "deepseek-official/deepseek-v4-flash",
    tools: [look],
    toolboxes: [],
  });
  return {
    agent,
    store,
    sent: () => endpoint.requests.map(({ body }) => body.messages.filter(({ role }) => role !== "system")),
  };
}

test("Harness's own client streams, is charged, and sends the tail last and only once", async () => {
  let tails = 0;
  const usage = { inputTokens: 100, outputTokens: 7, cachedTokens: 40 };
  const { agent, store, sent } = await agentOn(
    [
      { calls: [{ name: "look", input: {} }], usage },
      { text: "It is there.", usage },
    ],
    {
      capabilities: [defineCapability({ id: "tail", context: { tail: () => `TAIL ${++tails}` } })],
    },
  );
  let shown = "";
  agent.subscribe((event) => (shown += event.type === "text" ? event.text : ""));
  await agent.approve((await agent.run("go")).approvals[0].id);
  expect((await agent.resume()).usage).toMatchObject({ inputTokens: 200, outputTokens: 14, cachedTokens: 80 });
  expect(shown).toBe("It is there.");
  expect(sent().map((messages) => messages.map(({ content }) => content || "call"))).toEqual([
    ["go", "TAIL 1"],
    ["go", "call", "Seen.", "TAIL 2"],
  ]);
  const logged = (await store.read("a", { log: "main" })).filter(({ type }) => type === "harness/requested");
  expect(logged.map(({ data }) => data.tail)).toEqual(["TAIL 1", "TAIL 2"]);
});

test("the team pack's response-recovery corrects a reply that was cut off", async () => {
  const { agent, sent } = await agentOn([sse({ delta: { content: "Half a" }, finish_reason: "length" })], {
    packs: [teamPack],
  });
  expect((await agent.run("go")).text).toBe("Done.");
  expect(JSON.stringify(sent()[1])).toMatch(/^(?!.*Half a).*Send less at a time/);
});

test("capabilities hear the same events on Harness as on the built-in loop", async () => {
  const names = [
    "session/root",
    "context/prepare",
    "context/admitted",
    "context/tail",
    "agent/pre-step",
    "agent/request",
    "agent/request-error",
    "tool/native-before",
    "tool/result",
    "agent/status",
    "agent/error",
    "agent/turn-stopping",
  ];
  const [harness, minimal] = await Promise.all(
    [[harnessFolder().executor()], []].map(async (executors) => {
      const heard = [];
      const on = Object.fromEntries(names.map((name) => [name, () => void heard.push(name)]));
      await using runtime = await createRuntime({
        store: memoryStore(),
        executors,
        capabilities: [defineCapability({ id: "ears", on })],
      });
      const model = scriptedModel([{ calls: [{ name: "look", input: {} }] }, new ModelError("auth", "No."), "Done."]);
      const agent = await runtime.agent({ model, tools: [look] });
      await agent.run("go", { permissions: { allow: ["look"] } });
      await agent.resume();
      return heard;
    }),
  );
  expect(harness).toEqual(minimal);
  expect(new Set(harness)).toEqual(new Set(names));
});

test.each([
  ["incomplete", { ...sse({}), body: `data: ${JSON.stringify({ choices: [{ delta: { content: "Half" } }] })}\n\n` }],
  ["incomplete", { ...sse({}), body: "data: {\n\n" }],
  ["incomplete", sse({ delta: { content: "Half" }, finish_reason: "content_filter" })],
  ["server", sse({ delta: { content: "Half" }, finish_reason: "insufficient_system_resource" })],
])("a broken reply to Harness's own client has the built-in client's code, %s", async (code, reply) => {
  const { agent } = await agentOn([reply]);
  expect((await agent.run("go")).error.code).toBe(code);
});

test("a key that an endpoint quotes in its refusal stays out of Harness's log", async () => {
  const key = "sk-not-a-real-key";
  const endpoint = await scriptedEndpoint(() => ({
    status: 401,
    body: JSON.stringify({ error: { message: `Bad ${key}` } }),
  }));
  onTestFinished(() => endpoint.close());
  const { folder, executor } = harnessFolder(endpoint.baseUrl);
  keepSecret(key);
  const plugins = [{ module: "@deepseek-ai/dsh-session-persistence-jsonl", config: { compression: "none" } }];
  const runtime = await createRuntime({ store: memoryStore(), executors: [executor({ plugins })] });
  onTestFinished(() => runtime.close());
  await (await runtime.agent({ model: "deepseek-official/deepseek-v4-flash", toolboxes: [] })).run("go");
  const [log] = globSync(join(folder, "harness/sessions/**/*.jsonl")).map((file) => readFileSync(file, "utf8"));
  expect(log).toContain("Bad [redacted]");
  expect(log).not.toContain(key);
});
