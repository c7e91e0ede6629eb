import { execFileSync, spawn, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { outlasts } from "../src/command/outlasts.ts";
import { runCommand } from "../src/command/run-command.ts";
import { boundedOutput } from "../src/text/clip.ts";

const linux = process.platform === "linux";
const source = new URL("../src/command/run-command.ts", import.meta.url).href;
let cwd = "";
beforeEach(() => {
  cwd = realpathSync(mkdtempSync(join(tmpdir(), "command-")));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(cwd, { recursive: true });
});

const run = (command, options = {}) => runCommand(command, { cwd, timeoutMs: 20_000, ...options });
const ownerArguments = (command, after = "") => [
  "--conditions=@datanet/source",
  "--input-type=module",
  "-e",
  `import { runCommand } from "${source}";
   await runCommand(${JSON.stringify(command)}, { cwd: ${JSON.stringify(cwd)}, timeoutMs: 50000 }); ${after}`,
];

/** Ways to start a child: in the group, in its own group, in its own session, and with no environment. */
const launchers = linux ? ["", "timeout 50", "setsid", "env -i timeout 50"] : [""];
const sleeper = `sh -c 'trap "" TERM HUP INT; echo $$ >> pids; exec sleep 50'`;
const family = `touch pids; ${launchers.map((launcher) => `(${launcher} ${sleeper} &);`).join(" ")}
  until [ $(wc -l < pids) -ge ${launchers.length} ]; do sleep 0.01; done`;
const pids = () => readFileSync(join(cwd, "pids"), "utf8").trim().split("\n");
const started = () => vi.waitFor(() => expect(living()).toHaveLength(launchers.length), 15_000);
const living = () =>
  pids().filter((pid) => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid]).stdout.toString().trim()));

describe("a command", () => {
  it("gives its exit code and both streams in the order written", async () => {
    expect(await run("pwd; echo two >&2; echo three; exit 3")).toEqual({
      exitCode: 3,
      timedOut: false,
      output: `${cwd}\ntwo\nthree\n`,
    });
  });

  it("runs in bash, with no input and no jobs of ours to wait for", async () => {
    expect((await run("cat; wait; [[ a == a ]] && echo {1..3}")).output).toBe("1 2 3\n");
  });

  it.each([["BASH_ENV"], ["SSH_CLIENT"]])("gets no key back from a start-up file that %s leads to", async (name) => {
    writeFileSync(join(cwd, ".bashrc"), "export OPENAI_API_KEY=short");
    for (const [each, value] of Object.entries({ HOME: cwd, SHLVL: "0", [name]: join(cwd, ".bashrc") }))
      vi.stubEnv(each, value);
    expect((await run('echo "[$OPENAI_API_KEY]"')).output).toBe("[]\n");
  });

  it("has a git hook's variables only in the folder that they were given for", async () => {
    vi.stubEnv("GIT_INDEX_FILE", "index");
    const outputs = await Promise.all([cwd, "."].map((cwd) => run('echo "[$GIT_INDEX_FILE]"', { cwd })));
    expect(outputs.map(({ output }) => output)).toEqual(["[]\n", "[index]\n"]);
  });

  it("can write to /dev/stdout and /dev/stderr", async () => {
    expect((await run("echo a > /dev/stdout; echo b > /dev/stderr")).output).toBe("a\nb\n");
  });

  it("has no exit code when a signal ends it", async () => {
    expect(await run("echo bye; kill -INT 0; sleep 5")).toEqual({ timedOut: false, output: "bye\n" });
  });

  it("sees no keys", async () => {
    vi.stubEnv("SOME_API_KEY", "not-for-the-command");
    vi.stubEnv("ORDINARY", "kept");
    expect((await run('echo "$SOME_API_KEY/$ORDINARY"')).output).toBe("/kept\n");
  });

  it("sees a token only if it is passed by name", async () => {
    for (const name of ["GITHUB_TOKEN", "AWS_SECRET_ACCESS_KEY", "NPM_TOKEN"]) vi.stubEnv(name, "x");
    vi.stubEnv("DATANET_PASS_ENV", "OTHER, NPM_TOKEN");
    expect((await run('echo "$GITHUB_TOKEN/$AWS_SECRET_ACCESS_KEY/$NPM_TOKEN"')).output).toBe("//x\n");
  });

  it("takes an endless time limit as no limit", async () => {
    expect((await run("sleep 0.1", { timeoutMs: Infinity })).exitCode).toBe(0);
  });

  it("says why it could not start", async () => {
    await expect(run("true", { cwd: join(cwd, "gone") })).rejects.toMatchObject({ code: "command-not-started" });
    await expect(run(`: ${"x".repeat(3_000_000)}`)).rejects.toThrow(/script file/);
  });

  it("does not start once aborted", async () => {
    await expect(run("touch ran", { signal: AbortSignal.abort("no") })).rejects.toBe("no");
    expect(existsSync(join(cwd, "ran"))).toBe(false);
  });
});

describe("output", () => {
  it("is whole and apart for commands that run side by side", async () => {
    const results = await Promise.all(Array.from({ length: 20 }, (_, n) => run(`seq ${n} 20000`, { maxOutput: 1e6 })));
    for (const [n, { output }] of results.entries()) expect(output.split("\n")).toHaveLength(20_002 - n);
  });

  it("keeps the head and the tail and counts the rest", async () => {
    const { output } = await run("printf start; yes | head -c 1000000; printf 'end.\\n'", { maxOutput: 10 });
    expect(output).toBe("start\n[1000000 characters left out]\nend.\n");
  });

  it("joins a character that arrives in two writes", async () => {
    expect((await run(String.raw`printf '\xe4\xb8'; sleep 0.1; printf '\xad'`)).output).toBe("中");
  });

  it("is never cut inside a character", async () => {
    const pieces = fc.array(fc.string({ unit: fc.constantFrom("a", "中", "😀") }));
    const property = fc.property(pieces, fc.nat(40), (all, limit) => {
      const output = boundedOutput(limit);
      for (const piece of all) output.add(piece);
      const whole = all.join("");
      const [head, count = "0", tail = ""] = output.text().split(/\n\[(\d+) characters left out\]\n/);
      expect(output.text().isWellFormed() && whole.startsWith(head) && whole.endsWith(tail)).toBe(true);
      expect(head.length + tail.length).toBeLessThanOrEqual(limit);
      expect(head.length + Number(count) + tail.length).toBe(whole.length);
    });
    await fc.assert(property, { seed: 1 });
  });

  it("takes bounded memory", () => {
    const script = ownerArguments("yes | head -c 600000000", "console.log(process.resourceUsage().maxRSS)");
    expect(Number(execFileSync(process.execPath, script))).toBeLessThan(300_000);
  });
});

describe("the whole tree ends", () => {
  it("when the command ends, though its children hold the pipe", async () => {
    expect(await run(`${family}; echo done`)).toEqual({ exitCode: 0, timedOut: false, output: "done\n" });
    expect(pids()).toHaveLength(launchers.length);
    expect(living()).toEqual([]);
  });

  it("at the time limit, keeping the output so far", async () => {
    const result = await run(`${family}; echo ready; sleep 50`, { timeoutMs: 2000 });
    expect(result).toEqual({ timedOut: true, output: "ready\n" });
    expect(living()).toEqual([]);
  });

  it("on abort, before the call rejects with the reason", async () => {
    const controller = new AbortController();
    const call = run(`${family}; sleep 50`, { signal: controller.signal });
    await started();
    const reason = new Error("cancelled");
    controller.abort(reason);
    await expect(call).rejects.toBe(reason);
    expect(living()).toEqual([]);
  });

  it.each([
    ["SIGKILL to the owner", "SIGKILL", 1],
    ["SIGKILL to the owner's group", "SIGKILL", -1],
    ["a terminal's Ctrl-C", "SIGINT", -1],
  ])("on %s", async (_, signal, sign) => {
    const owner = spawn(process.execPath, ownerArguments(`${family}; sleep 50`), { detached: true, stdio: "ignore" });
    onTestFinished(() => void owner.kill("SIGKILL"));
    await started();
    process.kill(sign * owner.pid, signal);
    await vi.waitFor(() => expect(living()).toEqual([]), 3000);
  });

  it.runIf(linux)("except a child that hides from it, which still cannot hang the call", async () => {
    const result = await run(`setsid env -i ${sleeper} & until [ -s pids ]; do sleep 0.01; done; echo done`);
    const escaped = living();
    for (const pid of escaped) process.kill(Number(pid), "SIGKILL");
    expect(escaped).toHaveLength(1);
    expect(result.output).toBe("done\n");
  });
});

it("says what to do on Windows, which has no POSIX shell", async () => {
  const platform = vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const running = run("touch ran");
  platform.mockRestore();
  await expect(running).rejects.toMatchObject({ code: "command-not-started", message: expect.stringMatching(/WSL/) });
  expect(existsSync(join(cwd, "ran"))).toBe(false);
});

it("takes an event that fails as one that has come", async () => {
  expect(await outlasts(Promise.reject(new Error("No.")), 60_000)).toBe(false);
});
