import { existsSync } from "node:fs";
import { realpath, rm } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { DataNetError, messageOf } from "@datanet/core";
import { commitId, type Git, gitIn } from "./git.ts";

/** The user's repository. Only objects, worktrees and branches of our own are ever written to it. */
export interface Repository {
  /** The top of the user's working tree, and the path from there to the workspace. */
  top: string;
  prefix: string;
  /** The folder that all its worktrees share. */
  common: string;
  git: Git;
  signal: AbortSignal;
}

/** The repository that holds a folder. It is refused unless peers could start from its last commit. */
export async function openRepository(folder: string, signal: AbortSignal): Promise<Repository> {
  const git = gitIn(folder, signal);
  const refuse = (problem: string) => (cause: unknown) => {
    if (!(cause instanceof DataNetError) || cause.code !== "git-failed") throw cause;
    // Git's own words give the command by which the user can trust it.
    if (cause.message.includes("safe.directory")) throw new DataNetError("invalid-repository", cause.message);
    throw new DataNetError("invalid-repository", `${folder} ${problem} (${messageOf(cause).split("\n")[0]})`);
  };
  const found = await git("rev-parse", "--show-toplevel", "--git-common-dir").catch(
    refuse("is not in a git repository. Name a folder that is, or run git init and commit your files."),
  );
  const [top = "", common = ""] = await Promise.all(found.split("\n").map((path) => realpath(resolve(folder, path))));
  const prefix = relative(top, folder);
  await git("rev-parse", "--verify", `HEAD:${prefix}`).catch(
    refuse("has no commit yet, and peers start from the last one. Commit your files first."),
  );
  return { top, prefix, common, git, signal };
}

async function branchAt({ git }: Repository, name: string) {
  const [commit, ...worktree] = (
    await git("for-each-ref", "--format=%(objectname) %(worktreepath)", `refs/heads/${name}`)
  ).split(" ");
  return { commit, checkedOut: worktree.join("") !== "" };
}

/** Where work starts: on an earlier result that the user has neither merged nor deleted, or else at their last commit. */
export async function startingPoint(repository: Repository, earlier: string | undefined) {
  const { git } = repository;
  const head = await git("rev-parse", "--verify", "HEAD^{commit}");
  const { commit } = earlier ? await branchAt(repository, earlier) : {};
  const continued = !!commit && (await git("rev-list", "-1", commit, `^${head}`)) !== "";
  return { commit: continued ? commit : head, continued };
}

/**
 * Makes a branch point at a commit, and gives its name. One that is already there is moved only from `from`, and never
 * while it is checked out: the user has made it theirs, so the name gets a number. Repeating it changes nothing.
 */
export async function placeBranch(
  repository: Repository,
  stem: string,
  commit: string,
  from?: string,
): Promise<string> {
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem}.${number}`;
    const found = await branchAt(repository, name);
    if (found.commit === commit) return name;
    if (found.commit && (found.commit !== from || found.checkedOut)) continue;
    // Only the network's one owner writes this name, so a lock on it was left by a kill.
    const lock = join(repository.common, "refs/heads", `${name}.lock`);
    // Beside a reftable, refs/heads is a file, which `rm` fails on even with `force`.
    if (existsSync(lock)) await rm(lock);
    await repository.git("update-ref", `refs/heads/${name}`, commitId(commit), found.commit ?? "");
    return name;
  }
}
