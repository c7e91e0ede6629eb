import { expect } from "vitest";
import { call, HELD, isRunning, shell, test, user } from "./user.ts";

const [CTRL_C, CTRL_D] = ["\x03", "\x04"];

test("asks with a diff or the command, and takes yes, a reason, or yes to all", async () => {
  const edit = call("edit_file", { path: "a.txt", old: "one", new: "two" });
  const me = await user([edit, shell("touch b"), shell("touch c"), shell("touch d"), { text: "End\x1b[2J" }]);
  me.write("a.txt", "one\n");
  const terminal = me.terminal(["run", "Go"]);
  expect(await terminal.sees("Allow? ")).toContain("│ -one\n│ +two\n");
  terminal.type("y\r");
  expect(await terminal.sees("Allow? ")).toMatch(/✓ edit_file a\.txt.*│ touch b\n/s);
  terminal.type("Call it c\r");
  await terminal.sees("Allow? ");
  terminal.type("a\r");
  const { code, stdout } = await terminal.ended;
  expect([code, ...["a.txt", "b", "c", "d"].map(me.read)]).toEqual([0, "two\n", undefined, "", ""]);
  expect(me.results()[1]).toContain("Call it c");
  expect(stdout.match(/End.*/g)).toEqual(["End\\u001b[2J"]);
});

test("keys typed before a question do not answer it, and Ctrl-D leaves it for later", async () => {
  const me = await user([shell(HELD), call("write_file", { path: "b", content: "" })]);
  const terminal = me.terminal(["run", "Go", "--id", "a", "--allow", "shell"]);
  await me.began();
  terminal.type("yes\r");
  await terminal.sees("yes");
  me.write("go");
  await terminal.sees("Allow? ");
  terminal.type(CTRL_D);
  expect(await terminal.sees("datanet resume a")).not.toContain("╭");
  expect([(await terminal.ended).code, me.read("b")]).toEqual([3, undefined]);
});

test("an approval from another process answers the question on the screen", async () => {
  const me = await user([shell("touch ran")]);
  const terminal = me.terminal(["run", "Go", "--id", "a"]);
  await terminal.sees("Allow? ");
  await me.run(["approve", "a"]);
  expect([(await terminal.ended).code, me.read("ran")]).toEqual([0, ""]);
});

test("shows the running command and the spend, and Ctrl-C ends the command and prints how to go on", async () => {
  const me = await user([{ ...shell(HELD), usage: { inputTokens: 1500, outputTokens: 500 } }]);
  const terminal = me.terminal(["run", "Go", "--id", "a", "--yes", "--price", "1,1"]);
  const pid = await me.began();
  await terminal.sees("done · 1 step · 2.0k tokens · $0.0020");
  terminal.type(CTRL_C);
  expect(await terminal.sees("datanet run --id a 'Go on'")).toContain("● cancelled");
  expect([(await terminal.ended).code, isRunning(pid)]).toEqual([130, false]);
});

test("chats in one conversation, streams a reply before its end, and stores none that was cut short", async () => {
  const me = await user([{ text: "First answer" }, { text: "On and on. ".repeat(5000), delayMs: 20 }]);
  const terminal = me.terminal(["run", "--id", "a"]);
  await terminal.sees("› ");
  terminal.type("One\r");
  await terminal.sees("First answer");
  await terminal.sees("› ");
  terminal.type("Two\r");
  await terminal.sees("On and on.");
  terminal.type(CTRL_C);
  expect((await terminal.ended).code).toBe(130);
  const { json } = await me.json(["show", "a"]);
  expect(json.messages.map(({ text }) => text)).toEqual(["One", "First answer", "Two"]);
});
