import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { sqliteStore } from "datanet";
import { scriptedEndpoint } from "datanet/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { mountHarness } from "../../packages/adapter-harness/src/host/mount.ts";
import { harnessFolder } from "../../packages/adapter-harness/test/harness.ts";
import { give, hire } from "../teams/moves.ts";

const entry = join(import.meta.dirname, "../../packages/adapter-harness/src/multi-agent.ts");
const agentOptions = { provider: "deepseek-official", model: "deepseek-v4-flash" };
const say = (agent, text) =>
  agent.followup({ id: randomUUID(), role: "user", content: [{ type: "text", text }], source: { kind: "user" } });
const lastText = ({ session }) => session.deriveMessages().findLast(({ role }) => role === "assistant").content[0].text;

/** Harness with the plugin. The coordinator gives one job, whose worker answers when `finish` is called. */
async function setUp(config = {}) {
  const [started, finished] = [Promise.withResolvers(), Promise.withResolvers()];
  const endpoint = await scriptedEndpoint(async ({ messages }) => {
    const texts = messages.filter(({ role }) => role === "user").map(({ content }) => content);
    if (texts.some((text) => text.endsWith("JOB"))) {
      started.resolve();
      return finished.promise;
    }
    if (!messages.some(({ role }) => role === "assistant")) return { calls: [hire("a"), give("a", "JOB")] };
    const result = messages.findLast(({ role }) => role === "tool").content;
    return { text: `${texts.filter((text) => /^\w+$/.test(text))}: ${result}` };
  });
  const { folder, options } = harnessFolder(endpoint.baseUrl);
  const path = join(folder, "store.db");
  async function start() {
    const taken = Promise.withResolvers();
    const plugins = [
      { module: entry, config: { store: path, ...config } },
      {
        module: join(import.meta.dirname, "context-of.ts"),
        config: { take: (ctx) => taken.resolve({ agents: ctx.agents }) },
      },
    ];
    const harness = await mountHarness({}, options({ cwd: folder, plugins }));
    onTestFinished(() => harness.close());
    return { ...(await taken.promise), close: harness.close };
  }
  onTestFinished(() => endpoint.close());
  const { agents, close } = await start();
  const { agent } = await agents.create({ sessionId: "root", agentOptions });
  async function ended() {
    const store = sqliteStore(path);
    const facts = await store.read("root").finally(() => store.close());
    return facts.filter(({ type }) => type === "run/ended").map(({ data }) => `${data.agent} ${data.status}`);
  }
  return { agent, start, close, ended, started: started.promise, finish: () => finished.resolve({ text: "Did it." }) };
}

test("the root is not idle while its team works, and a message that comes meanwhile is the next task", async () => {
  const { agent, started, finish, ended } = await setUp();
  say(agent, "first");
  const idle = agent.whenIdle();
  await started;
  await vi.waitUntil(() => agent.status === "idle");
  say(agent, "second");
  finish();
  await idle;
  expect(lastText(agent)).toBe("first,second: Job a#1 is completed.\nDid it.");
  expect(await ended()).toEqual(["a completed", "coordinator completed", "coordinator completed"]);
});

test("a cancel in Harness reaches the whole team, and the conversation goes on", async () => {
  const { agent, started, ended } = await setUp();
  say(agent, "first");
  await started;
  agent.cancel({ kind: "user" });
  await agent.whenIdle();
  say(agent, "second");
  await agent.whenIdle();
  expect(lastText(agent)).toMatch(/^first,second: The run was cancelled/);
  expect((await ended()).sort()).toEqual(["a cancelled", "coordinator cancelled", "coordinator completed"]);
});

test("a team that Harness's exit cut off finishes its work when its session is resumed", async () => {
  const { agent, start, close, started, finish } = await setUp();
  say(agent, "first");
  await started;
  await close();
  finish();
  const resumed = (await (await start()).agents.resume({ resumeSessionId: "root", agentOptions })).agent;
  say(resumed, "second");
  await resumed.whenIdle();
  expect(lastText(resumed)).toBe("first,second: Job a#1 is completed.\nDid it.");
});

test("a limit ends the root's turn with an error that names it", async () => {
  const { agent } = await setUp({ agent: { limits: { steps: 1 } } });
  say(agent, "first");
  await agent.whenIdle();
  const { reason } = agent.session.events.findLast(({ type }) => type === "turn/end").data;
  expect(reason.error.message).toMatch(/limit of 1 steps/);
});

test("a misspelt field of the config is refused by name", async () => {
  await expect(setUp({ extensionRoots: [] })).rejects.toThrow(/extensionRoots.*extensionRoot/);
});
