import { describe, expect, it } from "vitest";
import { fixture } from "./fixture.ts";

describe("shell", () => {
  it("runs in the workspace and says how the command ended", async () => {
    const { call, tool } = fixture({ a: "text" });
    expect(await call("shell", { command: "cat a; exit 2" })).toBe("text\n[Exit code 2.]");
    expect(await call("shell", { command: "kill -9 $$" })).toBe("[Killed by a signal.]");
    expect(tool("shell").preview({ command: "cat a" })).toBe("cat a");
  });

  it("stops at the host's time limit unless the call names one, in seconds", async () => {
    const { call } = fixture({}, { shellTimeoutMs: 100 });
    expect(await call("shell", { command: "sleep 30" })).toMatch(/Timed out after 0.1 seconds.*larger timeout/);
    expect(await call("shell", { command: "sleep 0.3", timeout: 20 })).toBe("[Exit code 0.]");
  });

  it("stops on abort", async () => {
    await expect(fixture().call("shell", { command: "sleep 30" }, AbortSignal.timeout(100))).rejects.toThrow(/timeout/);
  });
});

describe("a shell rule", () => {
  const match = (pattern, command) => fixture().tool("shell").match(pattern, { command });

  it.each([
    ["npm test", " npm \t test\n"],
    ["npm test *", "npm test"],
    ["npm test *", `npm test -- -t "a; b" 'c $d' src/*.ts`],
    ["npm test && npm run lint", "npm test && npm run lint"],
  ])("%s wholly covers %j", (pattern, command) => {
    expect(match(pattern, command)).toBe("whole");
  });

  it.each([
    ...["; ls", " && ls", " || ls", " | cat", " &", "\nls", " > out", " 2>&1", " < in", " <(ls)", " $(ls)", " `ls`"],
    ...[' "$(ls)"', " $X", " \\\n a", " #'\nls\n'", " \\'; ls; \\'", ' "open', "\rls"],
  ])("npm test * covers only part of a command that goes on with %j", (rest) => {
    expect(match("npm test *", `npm test${rest}`)).toBe("part");
  });

  it.each([
    ...["ls; git push", "ls | git push", "echo $(git push)", 'echo "`git push`"', "(git push)", "git push 2>&1"],
    ...["A=1 git push", "sudo -n git push", "if true; then git push; fi", "bash -c 'git push'", "/usr/bin/git push"],
    ...[`"git" pu\\sh`, "> out git push", "git \\\npush"],
  ])("git push bites on %j", (command) => {
    expect(match("git push", command)).toBe("part");
  });

  it.each([
    ["npm test", "npm test --watch"],
    ["npm test *", "npm tester"],
    ["rm *", "git rm a"],
    ["echo 'a b'", "echo 'a c'"],
  ])("%s does not cover %j", (pattern, command) => {
    expect(match(pattern, command)).toBeUndefined();
  });
});
