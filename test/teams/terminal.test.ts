import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { keepSecret, runCommand } from "@datanet/core";
import workspace from "@datanet/workspace";
import { defineTool, loadPack, memoryStore } from "datanet";
import { expect, onTestFinished, test, vi } from "vitest";
import { z } from "zod";
import { call, teamOf } from "./team.ts";

const pack = await loadPack(join(import.meta.dirname, "../../extensions/multi-agent"));
/** Runs until the test lets it go. */
const slow = call("shell", {
  command: "echo $$ >> pids; echo begun; until [ -e go ]; do sleep 0.02; done; echo ended",
});
const read = (wait = undefined) => call("read_command", { id: "cmd-1", wait });
const until = (check) => vi.waitFor(check, 20_000);

function place() {
  const dir = mkdtempSync(join(tmpdir(), "terminal-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const pids = () => readFileSync(join(dir, "pids"), "utf8").trim().split("\n");
  return {
    dir,
    pids,
    go: () => writeFileSync(join(dir, "go"), ""),
    /** A scripted reply that waits until the command is under way. */
    started: (reply) => () => until(() => expect(pids()[0]).toMatch(/\d/)).then(() => reply),
    gone: () => until(() => expect(() => process.kill(Number(pids()[0]), 0)).toThrow("ESRCH")),
    async open(coordinator, { config = {}, components, replies, ...options } = {}) {
      const profile = {
        components,
        config: { workspace: { dir }, "terminal-policy": { foregroundSeconds: 0.1, ...config } },
      };
      const opened = await teamOf({ coordinator, ...replies }, { packs: [pack, workspace], profile, ...options });
      return { ...opened, run: () => opened.team.run("Go", { permissions: { allow: ["shell"] } }) };
    },
  };
}

test("a quick command gives its result as it is", async () => {
  const { run, heard } = await place().open([call("shell", { command: "echo hi" })], {
    config: { foregroundSeconds: 30 },
  });
  await run();
  expect(await heard()).toEqual(["Go", "hi\n[Exit code 0.]"]);
});

test("a slow command goes to the background, where it can be read and awaited", async () => {
  const { open, go, started } = place();
  const { run, heard } = await open([slow, started(read(0.3)), () => go() ?? read(), read()]);
  expect((await run()).status).toBe("completed");
  const [, detached, looked, ...rest] = await heard();
  expect(detached).toContain("now in the background as cmd-1");
  expect(looked).toContain("cmd-1 is still running");
  expect((detached + looked).match(/begun/g)).toHaveLength(1);
  expect(rest).toEqual(Array(2).fill("begun\nended\n[Exit code 0.]"));
});

test("the later calls of a reply do not run beside a command that was meant to come first", async () => {
  const { open, dir } = place();
  const { run, heard } = await open([[slow, call("shell", { command: "touch next" })]]);
  await run();
  expect((await heard())[2]).toMatch(/did not run.*cmd-1, earlier in this reply/);
  expect(existsSync(join(dir, "next"))).toBe(false);
});

test("an agent kills its own commands, and no other's", async () => {
  const { open, gone, started } = place();
  const kill = call("kill_command", { id: "cmd-1" });
  const hire = call("call_role", { role: "worker", task: "Kill it." });
  const { run, heard } = await open([slow, hire, started(kill), () => gone().then(() => "Done.")], {
    replies: { "*": [kill, ({ last }) => last] },
  });
  expect((await run()).status).toBe("completed");
  expect((await heard()).slice(2)).toEqual([
    expect.stringContaining('You have no background command "cmd-1"'),
    expect.stringContaining("Killed, because you asked for it"),
  ]);
});

test.each([0.1, 30])(
  "with %s s in the foreground, a command is killed at the time limit",
  async (foregroundSeconds) => {
    const { open, gone } = place();
    const { run, heard } = await open([slow, read()], { config: { foregroundSeconds, limitSeconds: 1 } });
    await run();
    expect((await heard()).join()).toContain("Killed, because it reached the time limit of 1 s");
    await gone();
  },
);

test("a final reply is told once of a running command, which then ends with the run", async () => {
  const { open, gone, started } = place();
  const { run, heard } = await open([slow, started("First."), "Second."]);
  expect(await run()).toMatchObject({ status: "completed", text: "Second." });
  expect((await heard()).slice(2)).toEqual([expect.stringContaining("your final reply will kill it")]);
  await gone();
});

test.each([
  ["its run is cancelled", ({ team }) => team.cancel()],
  ["the network closes", ({ team }) => team.close()],
  ["the capability is turned off", ({ runtime }) => runtime.composition.setEnabled("terminal-policy", false)],
])("a command ends when %s", async (_, end) => {
  const { open, gone, started } = place();
  const opened = await open([slow, () => new Promise(() => {})]);
  opened.run().catch(() => {});
  await until(() => expect(opened.requests()).toHaveLength(2));
  await started("")();
  await end(opened);
  await gone();
});

test("after a restart a command says that it was cut off, and does not run again", async () => {
  const { open, pids, started } = place();
  const store = memoryStore();
  const ask = defineTool({ name: "ask", description: "", input: z.object({}), approval: true, run: () => "ok" });
  const script = [slow, started(call("ask")), read()];
  const first = await open(script, { store, tools: [ask] });
  const { approvals } = await first.run();
  await first.runtime.close();
  const { team, heard } = await open(script, { store, tools: [ask] });
  await team.approve(approvals[0].id);
  expect((await team.resume()).status).toBe("completed");
  expect((await heard()).slice(-2)).toEqual(Array(2).fill(expect.stringContaining("cut off by a restart")));
  expect(pids()).toHaveLength(1);
});

test.each([
  ["is not among the tools", { config: { tools: ["bash"] } }],
  ["has no policy", { components: { "terminal-policy": false } }],
])("a shell that %s stays in the foreground", async (_, options) => {
  const { run, heard } = await place().open([call("shell", { command: "sleep 0.3" })], options);
  await run();
  expect(await heard()).toEqual(["Go", "[Exit code 0.]"]);
});

test("a key that is written in two pieces is in neither the progress nor the output", async () => {
  keepSecret("sk-made-up-for-this-test");
  const pieces = [];
  const command = "printf 'a sk-made-up'; sleep 0.1; printf -- '-for-this-test b'";
  const { output } = await runCommand(command, {
    cwd: tmpdir(),
    timeoutMs: 20_000,
    progress: (piece) => pieces.push(piece),
  });
  expect([pieces.join(""), output]).toEqual(Array(2).fill("a [redacted] b"));
});

test("a worker's first request, with the command tools, is under 1,500 tokens", async () => {
  const { run, requests } = await place().open([call("call_role", { role: "worker", task: "Rest." })]);
  await run();
  const { system, tools, tail } = requests()[1];
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["shell", "read_command", "kill_command"]));
  expect((system + JSON.stringify(tools) + tail).length / 4).toBeLessThan(1500);
});
