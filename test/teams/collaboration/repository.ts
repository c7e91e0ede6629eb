import { execFileSync } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";

/** A user's repository with one commit, staged, unstaged and untracked changes, a stash, hooks and no identity. */
export function repository(files = {}, { commit = true } = {}) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "datanet-peers-")));
  onTestFinished(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
  const [dir, folder] = [join(scratch, "the user's repo"), join(scratch, "worktrees")];
  const settings = ["user.name=User", "user.email=user@localhost", "commit.gpgSign=false", "core.hooksPath=/dev/null"];
  const git = (...args) =>
    execFileSync("git", ["--no-optional-locks", ...settings.flatMap((each) => ["-c", each]), ...args], {
      cwd: dir,
      encoding: "utf8",
      stdio: "pipe",
    }).trimEnd();
  const put = (path, text, mode = 0o644) => {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text, { mode });
  };
  for (const [path, text] of Object.entries({ "mine.txt": "committed\n", ...files })) put(path, text);
  git("init", "-q", "-b", "main");
  if (commit) {
    git("add", ".");
    git("commit", "-qm", "First");
    put("mine.txt", "stashed\n");
    git("stash", "-q");
    put("mine.txt", "staged\n");
    git("add", "mine.txt");
    put("mine.txt", "unstaged\n");
    put("untracked.txt", "untracked\n");
  }
  git("config", "commit.gpgSign", "true");
  git("config", "user.useConfigOnly", "true");
  for (const hook of ["post-checkout", "pre-commit", "post-commit", "reference-transaction", "post-index-change"])
    put(`.git/hooks/${hook}`, `#!/bin/sh\necho ${hook} >> ${scratch}/hooks\n`, 0o755);

  const snapshot = () => ({
    raw: ["HEAD", "index", "config"].map((name) => readFileSync(join(dir, ".git", name), "hex")),
    git: [git("rev-parse", "main"), git("stash", "list"), git("status", "--porcelain", "--ignored"), git("diff")],
    hooksRan: existsSync(join(scratch, "hooks")),
  });
  const before = commit && snapshot();
  return {
    scratch,
    dir,
    folder,
    git,
    profile: (config = {}, at = "") => ({
      config: { workspace: { dir: join(dir, at) }, collaboration: { folder, ...config } },
    }),
    branches: () => git("branch", "--format=%(refname:short)", "--list", "datanet-*").split("\n").filter(Boolean),
    /** The subjects of the commits that a branch adds, oldest first. */
    log: (branch) => git("log", "--reverse", "--format=%s", `main..${branch}`).split("\n"),
    changed: (branch) => git("diff", "--name-only", "-z", "main", branch).split("\0").filter(Boolean),
    /** All that is the user's is as it was, and no worktree or lock is left. */
    expectUntouched(worktrees = folder) {
      expect(snapshot()).toEqual(before);
      expect(existsSync(worktrees) ? readdirSync(worktrees) : []).toEqual([]);
      const kept = readdirSync(join(dir, ".git"), { recursive: true });
      expect(kept.filter((path) => /^worktrees\/|\.lock$/.test(path))).toEqual([]);
    },
  };
}

/** The branch that a final reply names. */
export const branchIn = (text) => /The result is the branch (\S+)\. /.exec(text)?.[1];
