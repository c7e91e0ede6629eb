import { mkdirSync } from "node:fs";
import { expect } from "vitest";
import { call, expectRefusal, shell, test, user } from "./user.ts";

const NO_VARIABLES = { DATANET_MODEL: undefined, DATANET_BASE_URL: undefined };

test("puts the answer on standard output, and progress with a line for each call on standard error", async () => {
  const me = await user([call("read_file", { path: "a.txt" }, "Looking."), { text: "It has two lines." }]);
  me.write("a.txt", "one\ntwo\n");
  const { code, stdout, stderr } = await me.run(["run", "Count", "--price", "1,2"]);
  expect([code, stdout]).toEqual([0, "It has two lines.\n"]);
  expect(stderr).toMatch(
    /\nLooking\.\n✓ read_file a\.txt · 2 lines\n● completed · 2 steps · .* tokens · \$0\.00\d\d\n$/,
  );
});

test("prints exactly one object with --json", async () => {
  const me = await user([{ text: "Hi\u009b\n", usage: { inputTokens: 7, outputTokens: 3 } }]);
  const { json, code } = await me.json(["run", "Hello", "--id", "a"]);
  const usage = { inputTokens: 7, outputTokens: 3 };
  expect([code, json]).toEqual([0, { id: "a", status: "completed", text: "Hi\u009b\n", approvals: [], usage }]);
});

test.for([
  ["UTF-8", Buffer.from("Café\nnow")],
  ["UTF-8 with a mark and CRLF", Buffer.from("\ufeffCafé\r\nnow")],
  ["UTF-16", Buffer.from("\ufeffCafé\r\nnow", "utf16le")],
])("reads the task from standard input in %s", async ([, input]) => {
  const me = await user();
  expect((await me.run(["run"], { input })).code).toBe(0);
  expect(me.endpoint.requests[0].body.messages[1]).toEqual({ role: "user", content: "Café\nnow" });
});

test("continues a known id with its settings, and with none of the last task's permissions or checks", async () => {
  const me = await user([shell("true"), { text: "One." }, shell("touch second")]);
  mkdirSync(me.path("sub"));
  const first = await me.json(["run", "First", "--id", "a", "--dir", "sub", "--yes", "--check", "echo >> checked"]);
  expect(first.json.verified).toBe(true);
  expect((await me.run(["run", "Second", "--id", "a"], { env: NO_VARIABLES })).code).toBe(3);
  expect(me.endpoint.requests.at(-1).raw).toMatch(/First.*One\..*Second/);
  expect((await me.run(["resume", "a", "--yes"])).code).toBe(0);
  expect([me.read("sub/second"), me.read("sub/checked"), me.read("sub/.datanet")]).toEqual(["", "\n", undefined]);
});

test("sends a failed check back for repair, and fails the task when no repair helps", async () => {
  const me = await user([{ text: "Too soon." }, shell("touch fixed")]);
  const repaired = await me.json(["run", "Fix", "--yes", "--check", "cat fixed"]);
  expect(repaired.json).toMatchObject({ status: "completed", verified: true });
  expect(me.endpoint.requests[1].raw).toContain("No such file");
  const hopeless = await me.json(["run", "Fix", "--yes", "--check", "true", "--check", "false"]);
  expect(hopeless.json).toMatchObject({ status: "failed", verified: false, error: { code: "check-failed" } });
  expect(hopeless.code).toBe(1);
});

test.for([
  ["--max-steps", "2"],
  ["--max-tokens", "10000"],
  ["--max-cost", "0.01"],
])("stops at %s, and goes on with the higher limit that it suggests", async ([option, limit]) => {
  const step = { ...shell("echo >> ran"), usage: { inputTokens: 100, outputTokens: 4900 } };
  const me = await user([step, step, step]);
  const stopped = await me.json(["run", "Go", "--id", "a", "--yes", "--price", "1,1", option, limit]);
  expectRefusal(stopped, 1, `Resume it with a higher ${option}.`);
  expect([stopped.json.error.code, me.endpoint.requests.length]).toEqual(["budget-exceeded", 2]);
  const suggested = stopped.stderr.match(/ {2}datanet (resume .*)/)[1].split(" ");
  expect((await me.run(suggested)).code).toBe(0);
  expect(me.read("ran")).toBe("\n\n\n");
});

test("gives the agent a memory that needs no approval and lasts from task to task", async () => {
  const me = await user([call("memory_write", { text: "Likes tea" }), { text: "Noted." }, call("memory_read", {})]);
  await me.run(["run", "Note it", "--id", "a"]);
  await me.run(["run", "Recall it", "--id", "a"]);
  expect(me.results().at(-1)).toBe("Likes tea");
});

test("the demo kills its team, resumes it, and says what is scripted and how to use a real model", async () => {
  const me = await user();
  const { code, stdout, stderr } = await me.run(["demo"]);
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /Only the model is scripted.*kill -9 \d+.*resume demo.*└ writer +done +4 steps.*completed, verified.*--model openai/s,
  );
  expect(stdout).not.toContain("Warning");
  expect([me.endpoint.requests, me.read(".datanet")]).toEqual([[], undefined]);
});
