import { keepSecret } from "@datanet/core";
import { handleChat, ModelError, toUIMessageStreamResponse } from "datanet";
import { expect, test, vi } from "vitest";
import { calls, tool } from "../fixture.ts";
import { eventually, pausing, said, setUp, toolParts } from "./browser.ts";

const look = () => tool("look", { run: () => ({ found: 1 }) });

test("useChat shows reasoning, text, steps and results, under the ids that a reload gives", async () => {
  const script = [{ reasoning: "Hm. ", text: "Let me see. ", ...calls(["look", { at: "x" }]) }, "Found it.", "Bye."];
  const { render, agrees, posts, agent } = await setUp(script, { tools: [look()] });
  const page = await render();
  await page.chat.sendMessage({ text: "Find x" });
  await agrees(page);
  expect(toolParts(page.chat.messages)).toMatchObject([{ input: { at: "x" }, output: { found: 1 } }]);
  await page.chat.sendMessage({ text: "Thanks" });
  await agrees(page);
  expect(page.lines()).toEqual(["Find x", "Hm. Let me see. [tool-look output-available]Found it.", "Thanks", "Bye."]);
  expect(page.chat.messages[1].metadata).toEqual({ status: "completed" });
  expect(posts).toHaveLength(2);
  expect((await agent.messages())[0]).toEqual({ role: "user", text: "Find x" });
});

test("text shows as it is written, also under recover(), and a client that leaves does not cancel the run", async () => {
  const model = pausing("One, ", "two.");
  const { render, history, runtime } = await setUp(model);
  await runtime.recover();
  const page = await render();
  void page.chat.sendMessage({ text: "Count" });
  await eventually(() => expect(page.lines()).toEqual(["Count", "One, "]));
  await page.chat.stop();
  model.go();
  await eventually(async () => expect((await history())[1].metadata.status).toBe("completed"));
  expect((await history())[1].parts.at(-1).text).toBe("One, two.");
  expect(model.generate).toHaveBeenCalledOnce();
});

test.each(["this", "another"])("a page that is reloaded mid-reply reattaches through %s server", async (which) => {
  const model = pausing("One, ", "two.", [{ text: "Looking. ", ...calls("look") }]);
  const first = await setUp(model, { tools: [look()] });
  const before = await first.render();
  void before.chat.sendMessage({ text: "Count" });
  await eventually(() => expect(before.lines()[1]).toContain("One, "));
  before.leave();

  const server = which === "this" ? first : await first.start();
  const page = await server.render({ messages: await first.history(), resume: true });
  await eventually(() => expect(page.chat.status).toBe("streaming"));
  model.go();
  await first.agrees(page);
  expect(page.lines()).toEqual(["Count", "Looking. [tool-look output-available]One, two."]);
  expect(model.generate).toHaveBeenCalledTimes(2);
});

test("a reply that ends between loading the page and reattaching is not lost, nor is one queued behind it", async () => {
  const model = pausing("One, ", "two.");
  const { post, history, render, agrees } = await setUp(model);
  const responses = [await post({ messages: [said("A", "a")] }), await post({ messages: [said("B", "b")] })];
  const messages = await history();
  const early = await render({ messages, resume: true });
  await eventually(() => expect(early.chat.status).toBe("submitted"));
  model.go();
  await Promise.all(responses.map((response) => response.text()));
  await agrees(early);
  const late = await render({ messages, resume: true });
  await agrees(late);
  expect(late.lines()).toEqual(["A", "One, two.", "B", "One, two."]);
});

test("reattaching to a conversation that has not begun gives nothing, and stores nothing", async () => {
  const { api, store, history } = await setUp([]);
  expect((await fetch(`${api}/ticket/stream`)).status).toBe(204);
  expect([await history(), await store.list()]).toEqual([[], []]);
});

test("a server that stops mid-reply says so, and another finishes the reply without its draft", async () => {
  const model = pausing("One, ", "two.");
  const { render, runtime, start, agrees } = await setUp(model);
  const onFinish = vi.fn();
  const page = await render({ onFinish });
  void page.chat.sendMessage({ text: "Count" });
  await eventually(() => expect(page.lines()).toEqual(["Count", "One, "]));
  await runtime.close();
  await eventually(() => expect(onFinish.mock.lastCall[0].finishReason).toBe("interrupted"));
  model.go();
  const next = await (await start()).render({ messages: onFinish.mock.lastCall[0].messages, resume: true });
  await agrees(next);
  expect(next.lines()).toEqual(["Count", "One, two."]);
});

test("text before a retry is taken back", async () => {
  const failing = Promise.withResolvers();
  const { render, agrees, clock, model } = await setUp(async (_, { onDelta }) => {
    if (model.requests.length > 1) return "Right.";
    onDelta({ type: "text", text: "Wrong" });
    return failing.promise;
  });
  const page = await render();
  void page.chat.sendMessage({ text: "Hi" });
  await eventually(() => expect(page.lines()).toEqual(["Hi", "Wrong"]));
  failing.resolve(new ModelError("server", "Cut off", { retryable: true }));
  await eventually(() => expect(page.lines()).toEqual(["Hi", ""]));
  clock.advance(60_000);
  await agrees(page);
  expect(page.lines()).toEqual(["Hi", "Right."]);
});

test("the cause of a failed call or run never reaches the browser, and regenerate tries the run again", async () => {
  const broken = tool("look", { run: () => Promise.reject(new Error("db.internal refused")) });
  const script = [calls("look"), new ModelError("auth", "llm.internal refused"), "Back."];
  const { render, agrees, api, history } = await setUp(script, { tools: [broken] });
  const page = await render();
  await page.chat.sendMessage({ text: "Hi" });
  await eventually(() => expect(page.chat.error?.message).toBe("An error occurred."));
  await agrees(page, "error");
  expect((await (await fetch(`${api}/ticket/stream`)).text()) + JSON.stringify(await history())).not.toMatch(
    "internal",
  );
  await page.chat.regenerate();
  await agrees(page);
  expect(page.lines()).toEqual(["Hi", "[tool-look output-error]Back."]);
  expect(broken.run).toHaveBeenCalledOnce();
});

test("errorText chooses what the user is told", async () => {
  const { render } = await setUp([], { limits: { steps: 0 }, chat: { errorText: ({ code }) => `Sorry: ${code}` } });
  const page = await render();
  await page.chat.sendMessage({ text: "Hi" });
  await eventually(() => expect(page.chat.error?.message).toMatch(/^Sorry: .*(limit|budget)/));
});

test("a step that is over is not rendered again for each piece of the steps after it", async () => {
  const fails = tool("fails", { run: () => Promise.reject(new Error("No")) });
  const { agent } = await setUp([calls("fails"), calls("look"), calls("look"), "Done."], { tools: [fails, look()] });
  const errorText = vi.fn(() => "Failed.");
  const messages = [{ id: "u", role: "user", parts: [{ type: "text", text: "Go" }] }];
  expect(await (await handleChat(agent, { messages }, { errorText })).text()).toMatch(/Failed\..*Done\./s);
  expect(errorText).toHaveBeenCalledOnce();
});

test("a key that a model writes in pieces is in no piece of the stream", async () => {
  keepSecret("sk-chat-0123456789abcdef");
  const model = pausing("It is sk-chat-0123", "456789abcdef.");
  const { render, agrees } = await setUp(model);
  const page = await render();
  void page.chat.sendMessage({ text: "Key?" });
  await eventually(() => expect(page.lines()).toEqual(["Key?", "It is "]));
  model.go();
  await agrees(page);
  expect(page.lines()[1]).not.toContain("0123");
});

test("nothing queues up for a client that does not read: it gets the reply as it stands", async () => {
  const text = "word ".repeat(5000);
  const { open, history } = await setUp([text]);
  const agent = await open();
  const close = vi.spyOn(agent, "close");
  const response = await handleChat(agent, { messages: [said("Talk")] }, { close: true });
  await eventually(() => expect(close).toHaveBeenCalled());
  expect((await history())[1].metadata.status).toBe("completed");
  const deltas = (await response.text()).match(/{"type":"text-delta".*/g).map((line) => JSON.parse(line).delta);
  expect(deltas).toEqual([text]);
});

test("a silent response is kept alive with comments", async () => {
  const model = pausing("", "Late.");
  const { open } = await setUp(model);
  const reader = (await handleChat(await open(), { messages: [said("Hi")] })).body.getReader();
  await reader.read();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  const next = reader.read();
  await vi.advanceTimersByTimeAsync(60_000).finally(() => vi.useRealTimers());
  expect(new TextDecoder().decode((await next).value)).toBe(": keep-alive\n\n");
});

test("a run that the application submits streams by its key, with what the user sends meanwhile", async () => {
  const { agent, open, render, agrees } = await setUp([calls("look"), "Done.", "Hello again."], {
    tools: [tool("look", { run: () => agent.send("Be brief", { key: "s1" }) })],
  });
  await expect(toUIMessageStreamResponse(agent, { key: "k" })).rejects.toMatchObject({ code: "unknown-run" });
  await agent.submit("Go", { key: "k" });
  const stream = await (await toUIMessageStreamResponse(await open(), { key: "k" })).text();
  expect(stream).toMatch(/"messageId":"reply:k".*"steering-message","id":"s1".*Done\..*data: \[DONE\]\n\n$/s);
  await agent.send("Hello?", { key: "s2" });
  await agent.wake();
  const page = await render({ messages: await agent.messages({ format: "ui" }), resume: true });
  await agrees(page);
  expect(page.lines()).toEqual(["Go", "[tool-look output-available]Done.", "Hello?", "Hello again."]);
});
