import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createAgent, defineTool, ModelError, scriptedModel } from "datanet";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import { calls, never, setUp, steps, texts, ticks, tool, until } from "./fixture.ts";

const echo = ({ messages }) => `Re: ${messages.at(-1).text}`;

test("a run waits for approval, and goes on in an agent that is opened later", async () => {
  const folder = mkdtempSync(join(tmpdir(), "datanet-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const refunded = [];
  const refund = defineTool({
    name: "refund",
    description: "Refund an order",
    input: z.object({ order: z.string() }),
    approval: true,
    run: ({ order }) => refunded.push(order),
  });
  const model = scriptedModel([calls(["refund", { order: "1001" }]), "Refunded."]);
  const options = { id: "ticket-42", store: join(folder, "store.db"), model, tools: [refund] };

  const first = await createAgent(options);
  const result = await first.run("Refund order 1001");
  await first.close();
  expect(result).toMatchObject({ status: "waiting", approvals: [{ tool: "refund", input: { order: "1001" } }] });

  const agent = await createAgent(options);
  await agent.approve(result.approvals[0].id);
  expect(refunded).toEqual([]);
  expect(await agent.resume()).toMatchObject({ status: "completed", text: "Refunded." });
  await agent.close();
  expect(refunded).toEqual(["1001"]);
  await expect(agent.run("More")).rejects.toMatchObject({ code: "closed" });
});

test("a repeated key joins its run or returns its result, and refuses another input", async () => {
  const { agent, open, requests } = await setUp(echo);
  const other = await open();
  const [first, ...joined] = await Promise.all([agent, agent, other].map((each) => each.run("A", { key: "k" })));
  await agent.run("B");
  expect([...joined, await other.run("A", { key: "k" })]).toEqual([first, first, first]);
  await expect(agent.run("C", { key: "k" })).rejects.toMatchObject({ code: "key-reused" });
  expect(requests).toHaveLength(2);
});

test("the context reaches tools after a reopening, and never the model", async () => {
  const pay = tool("pay", { approval: true });
  const { agent, open, requests } = await setUp(steps(calls("pay")), { tools: [pay] });
  const context = { tenant: "acme" };
  const { approvals } = await agent.run("Pay.", { context });
  context.tenant = "changed";
  await agent.approve(approvals[0].id);
  await (await open()).resume();
  expect(pay.run.mock.calls[0][1].context).toEqual({ tenant: "acme" });
  expect(JSON.stringify(requests)).not.toContain("acme");
});

test("runs from the owner and from others are answered one by one, each with its own result", async () => {
  const { agent, open } = await setUp(async (request) => ticks(3).then(() => echo(request)));
  const other = await open();
  const ended = await Promise.all([agent.run("A"), other.run("B"), other.run("C")]);
  expect(texts(ended)).toEqual(["Re: A", "Re: B", "Re: C"]);
  expect(texts(await agent.messages())).toEqual(["A", "Re: A", "B", "Re: B", "C", "Re: C"]);
});

test("a resume at any moment of the owner's run joins it and repeats nothing", async () => {
  for (let delay = 2; delay < 12; delay++) {
    const pay = tool("pay");
    const { agent, open, requests } = await setUp(steps(calls("pay")), { tools: [pay] });
    const other = await open();
    const [ran, resumed] = await Promise.all([agent.run("Pay."), ticks(delay).then(() => other.resume())]);
    expect(resumed).toEqual(ran);
    expect([ran.status, pay.run.mock.calls.length, requests.length]).toEqual(["completed", 1, 2]);
  }
});

test("a message sent at any moment of a run is read once", async () => {
  for (let delay = 0; delay < 12; delay++) {
    const { agent } = await setUp(steps(calls("look")), { tools: [tool("look")] });
    await Promise.all([agent.run("Look."), ticks(delay).then(() => agent.send("Also this."))]);
    await agent.resume();
    const said = texts(await agent.messages());
    expect([said.filter((text) => text === "Also this.").length, said.at(-1)]).toEqual([1, "Done."]);
  }
});

test("a failed run is resumed without its input being repeated", async () => {
  const { agent } = await setUp([new ModelError("auth", "Bad key."), "Hello."]);
  expect(await agent.run("Hi.")).toMatchObject({ status: "failed", error: { code: "auth" } });
  expect(await agent.resume()).toMatchObject({ status: "completed" });
  expect(texts(await agent.messages())).toEqual(["Hi.", "Hello."]);
});

test("closing stops a run as a crash would", async () => {
  const { agent, open, requests } = await setUp(() => (requests.length === 1 ? never() : "Hello."));
  const running = agent.run("Hi.").catch((error) => error);
  await until(() => requests.length === 1);
  await agent.close();
  expect(await running).toMatchObject({ code: "closed" });
  expect(await (await open()).resume()).toMatchObject({ text: "Hello." });
});

test("a stream gives calls, results, retries and text in order, and the result last", async () => {
  const busy = new ModelError("server", "Busy.", { retryable: true, retryAfterMs: 0 });
  const { agent, requests } = await setUp([calls(["look", { at: "x" }]), busy, "All done."], { tools: [tool("look")] });
  const events = [];
  for await (const event of agent.stream("Look.")) {
    if (event.type === "tool-call") event.input.at = "changed by the reader";
    if (event.type !== "fact") events.push(event);
  }
  expect(events).toMatchObject([
    { type: "tool-call", agent: "main", tool: "look" },
    { type: "tool-result", agent: "main", text: "look ran" },
    { type: "retry", agent: "main", message: "Busy." },
    { type: "text", text: "All" },
    { type: "text", text: " done." },
    { type: "result", result: { status: "completed", text: "All done." } },
  ]);
  expect(requests[2].messages[1].calls[0].input).toEqual({ at: "x" });
});

test("a stream throws what the run would", async () => {
  const { agent } = await setUp([]);
  await expect(Array.fromAsync(agent.stream(" "))).rejects.toMatchObject({ code: "invalid-input" });
});
