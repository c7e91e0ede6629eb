import { expect } from "vitest";
import { expectRefusal, HELD, isRunning, shell, test, until, user } from "./user.ts";

/** A task that is in the middle of a command. */
async function busy() {
  const me = await user([shell(HELD)]);
  const running = me.start(["run", "Go", "--id", "a", "--yes", "--json"]);
  return { me, running, pid: await me.began() };
}

test("send reaches a running process before its next step", async () => {
  const { me, running } = await busy();
  expect(await me.json(["send", "a", "Use tabs"])).toMatchObject({ code: 0, json: { status: "running" } });
  me.write("go");
  expect(await running.ended).toMatchObject({ code: 0, stderr: expect.stringContaining("› Use tabs") });
  expect(me.endpoint.requests[1].body.messages).toContainEqual({ role: "user", content: "Use tabs" });
});

test("send to a conversation that has ended says how to have it answered", async () => {
  const me = await user([{ text: "One." }, { text: "Two." }]);
  await me.run(["run", "Go", "--id", "a"]);
  expect((await me.run(["send", "a", "More"])).stderr).toContain("datanet resume a\n");
  expect(await me.run(["resume", "a"])).toMatchObject({ code: 0, stdout: "Two.\n" });
});

test("cancel stops a running process and its command, and the conversation can be continued", async () => {
  const { me, running, pid } = await busy();
  expect(await me.json(["cancel", "a"])).toMatchObject({ code: 0, json: { status: "cancelled" } });
  const { code, stdout } = await running.ended;
  expect([code, JSON.parse(stdout).status, isRunning(pid)]).toEqual([130, "cancelled", false]);
  expect((await me.run(["resume", "a"])).code).toBe(130);
  expect(await me.run(["run", "Go on", "--id", "a"])).toMatchObject({ code: 0, stdout: "Done.\n" });
});

test("a SIGINT cancels cleanly, and prints how to go on", async () => {
  const { running, pid } = await busy();
  running.child.kill("SIGINT");
  const { code, stdout, stderr } = await running.ended;
  expect([code, JSON.parse(stdout).status, isRunning(pid)]).toEqual([130, "cancelled", false]);
  expect(stderr).toContain("datanet run --id a 'Go on'");
});

test("SIGTERM ends the command and leaves the task to be resumed", async () => {
  const { me, running, pid } = await busy();
  running.child.kill("SIGTERM");
  const { code, stdout, stderr } = await running.ended;
  expect([code, JSON.parse(stdout).error.code]).toEqual([143, "interrupted"]);
  expect(stderr).toContain("datanet resume a");
  await until(() => !isRunning(pid));
  expect(await me.run(["resume", "a"])).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect(me.read("began")).toBe(`${pid}\n`);
});

test("a resume beside a running process follows it, repeats nothing, and cannot change its settings", async () => {
  const { me, running, pid } = await busy();
  expectRefusal(await me.run(["resume", "a", "--check", "false"]), 2, "running in another process");
  const follower = me.start(["resume", "a"]);
  await until(() => follower.seen.stderr);
  me.write("go");
  expect(await follower.ended).toMatchObject({ code: 0, stdout: "Done.\n" });
  expect([(await running.ended).code, me.read("began"), me.endpoint.requests.length]).toEqual([0, `${pid}\n`, 2]);
});

test("a task given beside a running one comes after it, with its own permissions", async () => {
  const me = await user([shell(HELD), { text: "One." }, shell("touch second")]);
  const first = me.start(["run", "First", "--id", "a", "--yes"]);
  await me.began();
  const second = me.start(["run", "Second", "--id", "a"]);
  await until(async () => (await me.run(["log", "a"])).stdout.includes("Second"));
  me.write("go");
  expect(await first.ended).toMatchObject({ code: 0, stdout: "One.\n" });
  expect([(await second.ended).code, me.read("second")]).toEqual([3, undefined]);
});
