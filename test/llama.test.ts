import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, defineCapability, defineTool, HttpModelClient } from "datanet";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";

const binary = join(import.meta.dirname, "../.tools/llama/bin/llama-server");
const generator = join(import.meta.dirname, "../../shared/llama/tiny-model.mjs");
const missing = [binary, generator].filter((path) => !existsSync(path));

/** In tokens, which for this model are characters. */
const CONTEXT = 4096;
/** The third of these overflows the context. */
const LONG_RESULT = "Wall. ".repeat(200);
/** Offered no tool, the model repeats this until it is stopped. */
const SUMMARY_END = "\n<tool_call>";
/** What the model's chat template puts around a tail, and after every prompt. */
const asUser = (text) => `<|im_start|>user\n${text}<|im_end|>\n`;
const OPENING = "<|im_start|>assistant\n";
const tokensIn = (text) => text.replace(/<\|im_\w+\|>/g, "#").length;

test("llama.cpp and its model are present", ({ skip }) => {
  if (missing.length > 0 && !process.env.CI) skip(`no ${missing.join(" or ")}: the tests of llama.cpp are skipped`);
  expect(missing).toEqual([]);
});

describe.skipIf(missing.length > 0)("on a real llama.cpp server", () => {
  let folder = "";
  let origin = "";

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), "datanet-llama-"));
    const model = join(folder, "tiny.gguf");
    execFileSync(process.execPath, [generator, model]);
    const options = `--host 127.0.0.1 --port 0 --jinja --offline -c ${CONTEXT} -np 1 -n 400 -t 1`.split(" ");
    const server = spawn(binary, ["-m", model, ...options], {
      env: { HOME: folder },
      stdio: ["ignore", "ignore", "pipe"],
      timeout: 300_000,
    });
    origin = await new Promise((resolve, reject) => {
      let log = "";
      server.on("error", reject).on("exit", () => reject(new Error(`llama-server ended:\n${log}`)));
      server.stderr.on("data", (text) => {
        log += text;
        const address = /listening on (http:\S+)\s/.exec(log)?.[1];
        if (address) resolve(address);
      });
    });
    return async () => {
      if (server.kill("SIGKILL")) await once(server, "exit");
      rmSync(folder, { recursive: true });
    };
  });

  /** An agent with one tool. The model calls a tool whenever it is offered one, so only the step limit ends a run. */
  async function agentOf({ result = "Done.", body, ...options } = {}) {
    const turned = [];
    const turn = defineTool({
      name: "turn",
      description: "Turns the robot.",
      input: z.object({ way: z.enum(["left", "right"]) }),
      run({ way }) {
        turned.push(way);
        return result;
      },
    });
    const agent = await createAgent({
      store: join(folder, "store.db"),
      model: new HttpModelClient({ baseUrl: `${origin}/v1`, model: "tiny", env: {}, body: { seed: 1, ...body } }),
      instructions: "Steer the robot.",
      tools: [turn],
      limits: { steps: 10 },
      ...options,
    });
    onTestFinished(() => agent.close());
    const facts = [];
    agent.subscribe((event) => event.type === "fact" && facts.push(event.fact));
    const dataOf = (type) => facts.filter((fact) => fact.type === type).map(({ data }) => data);
    return { agent, turned, dataOf };
  }

  /** Runs ten steps, and returns how many tokens of each prompt the next request did not find in the cache. */
  async function uncachedInTenSteps(options) {
    const { agent, turned, dataOf } = await agentOf(options);
    expect(await agent.run("Find the door.")).toMatchObject({ error: { code: "budget-exceeded" } });
    expect(dataOf("model/failed")).toEqual([]);
    expect(turned).toHaveLength(10);
    const usages = dataOf("model/replied").map(({ usage }) => usage);
    expect(usages).toHaveLength(10);
    return usages.slice(1).map(({ cachedTokens }, before) => usages[before].inputTokens - cachedTokens);
  }

  test("each of ten steps finds the whole prompt before it in the cache", async () => {
    for (const uncached of await uncachedInTenSteps()) expect(uncached).toBeLessThanOrEqual(0);
  });

  test("a tail that changes is all that is missing from the cache", async () => {
    let step = 0;
    const battery = (left) => `Battery: ${left}%`;
    const capabilities = [defineCapability({ id: "battery", context: { tail: () => battery(99 - step++) } })];
    for (const uncached of await uncachedInTenSteps({ capabilities })) {
      expect(uncached).toBeGreaterThanOrEqual(battery(99).length);
      expect(uncached).toBeLessThanOrEqual(tokensIn(asUser(battery(99)) + OPENING));
    }
  });

  test("an overflow teaches the size of the context, and the loop goes on from a summary", async () => {
    const { agent, turned, dataOf } = await agentOf({ result: LONG_RESULT, body: { stop: [SUMMARY_END] } });
    expect(await agent.run("Find the door.")).toMatchObject({ error: { code: "budget-exceeded" } });
    expect(dataOf("model/failed")).toMatchObject([{ error: { code: "context-overflow" } }]);
    expect(dataOf("context/filled")[0].window).toBe(CONTEXT);
    expect(dataOf("history/compacted")).not.toEqual([]);
    expect(turned.length * LONG_RESULT.length).toBeGreaterThan(CONTEXT * 1.5);
  });

  test("a summary that the server cuts off replaces nothing, and the run fails by naming the overflow", async () => {
    const { agent, turned, dataOf } = await agentOf({ result: LONG_RESULT, recipe: { compactAttempts: 1 } });
    expect(await agent.run("Find the door.")).toMatchObject({ status: "failed", error: { code: "context-overflow" } });
    expect(dataOf("compaction/failed")).toMatchObject([{ error: { code: "incomplete" } }]);
    expect(dataOf("history/compacted")).toEqual([]);
    expect(await agent.messages()).toHaveLength(1 + 2 * turned.length);
  });

  test("a task that cannot fit fails at once, and names the size of the context", async () => {
    const { agent, dataOf } = await agentOf();
    const result = await agent.run("Find the door. ".repeat(400));
    expect(result).toMatchObject({ status: "failed", error: { code: "context-overflow" } });
    expect(result.error.message).toContain(`${CONTEXT}`);
    expect(dataOf("model/requested")).toHaveLength(1);
  });
});
