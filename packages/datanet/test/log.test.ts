import { keepSecret } from "@datanet/core";
import { rebuildRequest } from "@datanet/executor-minimal";
import { defineCapability, ModelError, memoryStore } from "datanet";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { isSummary } from "../../../test/scenarios/rig/compaction.ts";
import { failingStore } from "../../../test/scenarios/rig/failing-store.ts";
import { faultIn } from "../../../test/scenarios/rig/valid.ts";
import { calls, results, setUp, steps, texts, tool } from "./fixture.ts";

test("a key reaches neither the log nor the model, whoever says it", async () => {
  const key = "sk-test-0123456789abcdef";
  keepSecret(key);
  const { agent, facts, requests } = await setUp(
    [{ text: key, ...calls(["leak", { key }], "fail") }, new ModelError("auth", `Bad key ${key}`)],
    {
      instructions: `Use ${key}`,
      tools: [tool("leak", { run: () => ({ key }) }), tool("fail", { run: () => Promise.reject(new Error(key)) })],
    },
  );
  const result = await agent.run(`My key is ${key}`, { context: { key } });
  expect(texts(requests[1].messages).filter((text) => text.includes("[redacted]"))).toHaveLength(4);
  expect(JSON.stringify([await facts(), requests, result])).not.toContain(key);
});

test("every request is rebuilt from the log byte for byte, through retries, tails, guides and compactions", async () => {
  const sent = [];
  const script = (request) => {
    const count = sent.push(JSON.stringify(request));
    if (count % 5 === 0) return new ModelError("server", "Busy.", { retryable: true, retryAfterMs: 0 });
    if (isSummary(request)) return `Summary ${count}.`;
    return count % 12 === 0 || count > 30 ? "Done." : calls("look", "look");
  };
  const context = { tail: () => `Step ${sent.length}`, guides: () => [{ id: "guide", text: "A guide." }] };
  const look = tool("look", { run: () => "x".repeat(500) });
  const options = {
    tools: [look],
    traits: { contextWindow: 1000 },
    capabilities: [defineCapability({ id: "c", context })],
  };
  const { agent, open, store, facts } = await setUp(script, options);
  await agent.run("One.");
  await (await open({ instructions: "New duties.", tools: [tool("more"), look] })).run("Two.");

  const log = await store.read("test", { log: "main" });
  const rebuilt = (await facts("model/requested")).map(({ position }) => rebuildRequest(log, position).request);
  expect(rebuilt.map((request) => JSON.stringify(request))).toEqual(sent);
  expect((await facts("history/compacted")).length).toBeGreaterThan(1);
});

test("a run that is cut at any commit goes on with a valid history, and repeats no effect", async () => {
  const plan = fc.array(
    fc.array(fc.constantFrom("read", "once", "same", "ask", "absent"), { minLength: 1, maxLength: 4 }),
    {
      minLength: 1,
      maxLength: 3,
    },
  );
  const holds = async (replies, when) => {
    for (let cut = 1, reached = true; reached; cut++) {
      let commits = 0;
      const store = failingStore(memoryStore(), () => ++commits === cut && when);
      const [once, ask] = [tool("once"), tool("ask", { approval: true })];
      const tools = [once, ask, tool("read", { effect: "read" }), tool("same", { effect: "idempotent" })];
      const script = steps(...replies.map((names) => calls(...names)), "Draft.");
      const { open, requests, facts } = await setUp(script, { store, tools, checks: [({ text }) => text === "Done."] });

      let result = { status: "waiting", approvals: [] };
      while (result.status === "waiting") {
        const agent = await open();
        try {
          for (const { id } of result.approvals.splice(0)) await agent.approve(id);
          result = await agent.run("Go.", { key: "k" });
        } catch (error) {
          if (!error.message.includes("The disk failed.")) throw error;
        }
        await agent.close();
      }

      reached = commits >= cut;
      expect(result).toMatchObject({ status: "completed", verified: true });
      const messages = await (await open()).messages();
      expect([messages, ...requests.map((request) => request.messages)].map(faultIn).filter(Boolean)).toEqual([]);
      expect(messages.filter(({ role }) => role === "user")).toHaveLength(2);
      expect(await facts("call/settled")).toHaveLength(replies.flat().length);
      const effects = [...once.run.mock.calls, ...ask.run.mock.calls].map(([, { callKey }]) => callKey);
      expect(new Set(effects).size).toBe(effects.length);
      for (const [index, { text, error }] of results(messages).entries()) {
        const name = replies.flat()[index];
        if (name === "absent") expect(error).toBe("unavailable");
        else if (!(["once", "ask"].includes(name) && error === "interrupted")) expect(text).toBe(`${name} ran`);
      }
    }
  };
  await fc.assert(fc.asyncProperty(plan, fc.constantFrom("before", "after"), holds), { seed: 7, numRuns: 25 });
});
