import { join } from "node:path";
import { createRuntime, defineTool, HttpModelClient, loadPack, memoryStore } from "datanet";
import { scriptedEndpoint } from "datanet/testing";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

const pack = await loadPack(join(import.meta.dirname, "../../extensions/multi-agent"));

function streamOf(argumentTexts, finish_reason) {
  const tool_calls = argumentTexts.map((text, index) => ({
    index,
    id: `c${index}`,
    function: { name: "save", arguments: text },
  }));
  const chunk = JSON.stringify({ choices: [{ delta: { tool_calls }, finish_reason }] });
  const body = `data: ${chunk}\n\n${finish_reason ? "data: [DONE]\n\n" : ""}`;
  return { status: 200, headers: { "content-type": "text/event-stream" }, body };
}
const broken = streamOf(['{"text":"whole"}', '{"text":"a"b"}'], "tool_calls");
const good = { calls: [{ name: "save", input: { text: "good" } }] };
const busy = { status: 429, headers: { "retry-after-ms": "1" }, body: { error: "busy" } };

/** Runs an agent over HTTP. `script` is a list of replies, or a function of the last message. */
async function runWith(script, profile = {}) {
  const endpoint = await scriptedEndpoint(({ messages }) =>
    Array.isArray(script) ? (script.shift() ?? { text: "Done." }) : script(messages.at(-1)),
  );
  const runtime = await createRuntime({ store: memoryStore(), packs: [pack], profile });
  onTestFinished(() => runtime.close().then(endpoint.close));
  const saved = [];
  const agent = await runtime.agent({
    model: new HttpModelClient({ baseUrl: endpoint.baseUrl, model: "m" }),
    tools: [
      defineTool({
        name: "save",
        description: "",
        input: z.object({ text: z.string() }),
        run: ({ text }) => saved.push(text),
      }),
    ],
    toolboxes: [],
    recipe: { modelAttempts: Array.isArray(script) ? 5 : 2 },
  });
  const result = await agent.run("Save it.");
  const corrections = (await agent.messages()).filter(({ text }) => text.includes("was discarded"));
  return { result, saved, corrections, requests: endpoint.requests.map(({ raw }) => raw) };
}

/** A model that makes the same mistake until it is told. */
const stubborn = (bad, hint) => (last) =>
  last.role === "tool" ? { text: "Done." } : last.content.includes(hint) ? good : bad;

test.each([
  ["broken arguments", broken, "one complete JSON object"],
  ["a cut-off call", streamOf(['{"text":"whole"}', '{"te'], "length"), "Send less at a time"],
  ["nothing in it", {}, "was empty"],
])("a reply with %s is corrected, and none of its calls runs", async (_, bad, hint) => {
  const { result, saved, corrections } = await runWith(stubborn(bad, hint));
  expect([result.status, saved, corrections.length]).toEqual(["completed", ["good"], 1]);
});

test("with the capability off, the same request is sent again and the run fails", async () => {
  const { result, saved, requests } = await runWith(stubborn(broken, "JSON"), {
    components: { "response-recovery": false },
  });
  expect([result.status, saved]).toEqual(["failed", []]);
  expect(requests).toEqual([requests[0], requests[0]]);
});

test.each([
  [undefined, 3],
  [0, 1],
])("with tries at %s, a step ends after %i malformed replies", async (tries, sent) => {
  const { result, requests, saved } = await runWith(() => broken, {
    config: { "response-recovery": tries === undefined ? {} : { tries } },
  });
  expect([result.error.code, requests.length, saved]).toEqual(["incomplete", sent, []]);
});

test("each step has its own tries, which a rate limit does not use up", async () => {
  const { result, corrections } = await runWith([broken, good, busy, broken, broken, good]);
  expect([result.status, corrections.length]).toEqual(["completed", 3]);
});

test("a dropped connection is not blamed on the model", async () => {
  const { saved, corrections } = await runWith([streamOf(['{"te'], undefined), good]);
  expect([saved, corrections]).toEqual([["good"], []]);
});
