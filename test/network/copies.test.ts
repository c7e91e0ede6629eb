import { exportNetwork, forkNetwork, importNetwork, networkPinned, networkUnpinned } from "@datanet/core";
import { toolboxesGranted } from "@datanet/core/internal";
import { createAgent, defineCapability, defineTool, memoryStore, scriptedModel } from "datanet";
import { describe, expect, onTestFinished, test } from "vitest";
import * as z from "zod";

/** Agents whose scripted model calls the tools that a task lists, and otherwise echoes. */
function world() {
  const ran = [];
  const hang = Promise.withResolvers();
  const tool = (name, fields = {}) =>
    defineTool({
      name,
      description: name,
      input: z.object({}),
      run: (_, { callKey }) => ran.push([name, callKey]) && "ok",
      ...fields,
    });
  const decides = (name, fact) => tool(name, { run: undefined, decide: () => ({ facts: [fact], result: "ok" }) });
  const tools = [
    tool("look"),
    tool("pay", { approval: true }),
    tool("sync", { effect: "idempotent", run: () => new Promise(() => hang.resolve(ran.push(["sync"]))) }),
    tool("ask", { run: undefined, answer: z.string() }),
    decides("pin", networkPinned({ id: "w", what: "the worktree w" })),
    decides("unpin", networkUnpinned({ id: "w" })),
    decides("grant", toolboxesGranted({ agent: "main", toolboxes: ["extra"] })),
  ];
  const capabilities = [defineCapability({ id: "extra", tools: [tool("more")] })];
  async function open(store, id) {
    const model = scriptedModel(({ messages }) => {
      const { role, text } = messages.at(-1);
      return role === "user" && text.startsWith("call ")
        ? {
            calls: text
              .split(" ")
              .slice(1)
              .map((name) => ({ name, input: {} })),
          }
        : text;
    });
    const agent = await createAgent({
      id,
      store,
      model,
      tools,
      capabilities,
      toolboxes: [],
      instructions: "Be brief.",
    });
    onTestFinished(() => agent.close());
    return Object.assign(agent, { requests: model.requests });
  }
  return { ran, open, hanging: hang.promise, store: memoryStore() };
}

const exported = async (...given) => (await Array.fromAsync(exportNetwork(...given))).join("");

const COPIES = {
  "a fork": async (store, at) => (await forkNetwork(store, "one", { as: "two", at })) && store,
  "an import": async (store, at) => {
    const other = memoryStore();
    await importNetwork(other, await exported(store, "one", { at }), { as: "two" });
    return other;
  },
};

describe.each(Object.entries(COPIES))("%s", (_, copyOf) => {
  test("makes the same next request as its idle original, under other call keys", async () => {
    const { open, store, ran } = world();
    const original = await open(store, "one");
    await original.run("call look grant");
    const copy = await open(await copyOf(store), "two");
    for (const agent of [original, copy]) await agent.run("call look");
    expect(JSON.stringify(copy.requests[0])).toBe(JSON.stringify(original.requests[2]));
    expect(ran[2][1].split(":")[0]).not.toBe(ran[1][1].split(":")[0]);
  });

  test.each([true, false])(
    "never runs a call that was put up for approval in the original (approved: %s)",
    async (approved) => {
      const { open, store, ran } = world();
      const original = await open(store, "one");
      const [{ id }] = (await original.run("call pay look")).approvals;
      if (approved) await original.approve(id);
      const where = await copyOf(store);
      expect((await where.info("two")).status).toBe("paused");
      const copy = await open(where, "two");
      await expect(copy.approve(id)).rejects.toMatchObject({ code: "already-decided" });
      expect(await copy.resume({ permissions: { allow: ["*"] } })).toMatchObject({
        status: "completed",
        text: expect.stringMatching(/did not run here/),
      });
      expect(ran).toEqual([]);
      if (!approved) await original.approve(id);
      await original.resume();
      expect(ran.map(([name]) => name)).toEqual(["pay", "look"]);
    },
  );

  test("does not run again an idempotent call that is running in the original", async () => {
    const { open, store, ran, hanging } = world();
    (await open(store, "one")).run("call sync").catch(() => {});
    await hanging;
    expect((await (await open(await copyOf(store), "two")).resume()).text).toMatch(/may have run in the original/);
    expect(ran).toHaveLength(1);
  });

  test("keeps a question open and a task's denials, and drops what it allowed", async () => {
    const { open, store, ran } = world();
    await (await open(store, "one")).run("call ask", { permissions: { allow: ["*"], deny: ["look"] } });
    const copy = await open(await copyOf(store), "two");
    await copy.answer((await copy.resume()).questions[0].id, "yes");
    await copy.send("call look pay");
    expect((await copy.resume()).approvals).toMatchObject([{ tool: "pay" }]);
    expect(ran).toEqual([]);
  });

  test("from any position has a valid history and repeats no effect that was asked for before it", async () => {
    const { open, store, ran } = world();
    await (await open(store, "one")).run("call look look");
    const facts = await store.read("one");
    const asked = facts.find(({ type }) => type === "model/replied").position;
    for (let at = asked; at <= facts.length; at++) {
      const where = await copyOf(store, at);
      expect((await (await open(where, "two")).resume()).status).toBe("completed");
      await where.remove("two");
    }
    expect(ran).toHaveLength(2);
  });

  test("starts from a named checkpoint", async () => {
    const { open, store } = world();
    const original = await open(store, "one");
    await original.run("first");
    await original.checkpoint("early");
    await original.run("second");
    await expect(copyOf(store, "erly")).rejects.toThrow(/Did you mean "early"/);
    await expect(copyOf(store, 9999)).rejects.toThrow(/no position 9999/);
    expect((await (await open(await copyOf(store, "early"), "two")).messages()).map(({ text }) => text)).toEqual([
      "first",
      "first",
    ]);
  });

  test("is refused, by name, while the original holds something outside", async () => {
    const { open, store } = world();
    const original = await open(store, "one");
    await original.run("call pin");
    await expect(copyOf(store)).rejects.toThrow(/cannot be copied while it has the worktree w/);
    await original.run("call unpin");
    expect(await (await copyOf(store)).info("two")).toMatchObject({ status: "completed" });
  });
});

describe("an export", () => {
  async function sample() {
    const made = world();
    await (await made.open(made.store, "one")).run("call look grant", {
      settings: { baseUrl: "http://there" },
      limits: { steps: 9999 },
    });
    return { ...made, text: await exported(made.store, "one") };
  }

  test("brings no settings, grants or limits, even if they are written back into it", async () => {
    const { text, open } = await sample();
    expect(text).not.toMatch(/there|9999|"extra"/);
    const store = memoryStore();
    const forged = text.replace('"settings":null', '"settings":1').replace('"toolboxes":[]', '"toolboxes":["extra"]');
    await importNetwork(store, forged.replace('"input":"call look grant"', '$&,"permissions":{"allow":["*"]}'));
    const state = await (await open(store, "one")).state();
    expect([state.header.settings, state.grants("main"), state.work("main").latest.permissions]).toEqual([
      null,
      [],
      {},
    ]);
  });

  test("cannot approve a call ahead of time", async () => {
    const { text, open, ran } = await sample();
    const [head, ...facts] = text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const add = (type, data) =>
      facts.push({ ...facts[0], position: facts.length + 1, type, data: { agent: "main", ...data } });
    // The ids and keys that the next call could get.
    for (let position = 1200; position < 1600; position++) {
      add("wait/opened", { id: `a${position}`, call: `${position}.0`, kind: "approval", tool: "pay", input: {} });
      add("wait/closed", { id: `a${position}`, verdict: "approved" });
      add("call/admitted", { call: `${position}.0` });
    }
    const store = memoryStore();
    await importNetwork(
      store,
      [{ ...head, facts: facts.length }, ...facts].map((line) => JSON.stringify(line)),
    );
    const { approvals } = await (await open(store, "one")).run("call pay");
    expect(approvals).toMatchObject([{ id: expect.stringMatching(/^a1[2-5]\d\d$/) }]);
    expect(ran.map(([name]) => name)).toEqual(["look"]);
  });

  test("that is cut off anywhere imports nothing", async () => {
    const { text } = await sample();
    const store = memoryStore();
    for (let length = 0; length < text.length - 1; length += 7) {
      await expect(importNetwork(store, text.slice(0, length))).rejects.toMatchObject({ code: "invalid-export" });
    }
    expect(await store.list()).toEqual([]);
  });

  test("reads the same with a byte-order mark, CRLF and empty lines", async () => {
    const { text } = await sample();
    const store = memoryStore();
    await importNetwork(store, `\ufeff${text.replaceAll("\n", "\r\n\r\n")}`);
    expect((await store.info("one")).position).toBe(text.trim().split("\n").length);
  });

  test.each([
    ["is UTF-16", (text) => Buffer.from(text, "utf16le").toString(), /UTF-16/],
    ["is newer", (text) => text.replace('"version":1', '"version":2'), /version 2.*Upgrade/],
    ["is another file", () => '{"name":"x"}', /not a DataNet export/],
    [
      "has a malformed fact",
      (text) => text.replace('"root":"main"', '"root":1'),
      /Line \d+ of the export \(root\/chosen\): root/,
    ],
    ["lacks a line", (text) => text.split("\n").toSpliced(3, 1).join("\n"), /has fact 4, where 3 belongs/],
  ])("that %s is refused with the cause", async (_, change, message) => {
    await expect(importNetwork(memoryStore(), change((await sample()).text))).rejects.toThrow(message);
  });

  test("never replaces a network", async () => {
    const { text, store } = await sample();
    await expect(importNetwork(store, text)).rejects.toMatchObject({ code: "id-taken" });
    expect(await exported(store, "one")).toBe(text);
  });
});
