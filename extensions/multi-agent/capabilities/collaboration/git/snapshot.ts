import { createHash } from "node:crypto";
import { createReadStream, existsSync } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { DataNetError } from "@datanet/core";
import { type Git, namesIn } from "./git.ts";

/** What a file tool leaves when it is killed in the middle of a write. */
const HALF_WRITTEN = "**/.datanet-*.tmp";
/** The mode of an entry that names a commit of another repository. */
const GITLINK = "160000";
const PATHS_PER_COMMAND = 100;

interface Change {
  path: string;
  oldMode: string;
  mode: string;
  oldId: string;
}

/** The tree of a worktree's files, and the paths in which it differs from `parent`. Throws if it would leave work out. */
export async function snapshot(git: Git, folder: string, parent: string): Promise<{ tree: string; paths: string[] }> {
  await git("add", "--all", "--", ".", `:(exclude,glob)${HALF_WRITTEN}`);
  const changes: Change[] = [];
  const untouched: string[][] = [];
  for (const change of await staged(git, parent)) {
    // A file that was committed before its `text` or `filter` attribute is converted by `add`, though nobody changed it.
    const isSame = await hasOldBytes(folder, change);
    if (isSame) untouched.push(["--cacheinfo", `${change.mode},${change.oldId},${change.path}`]);
    if (!isSame || change.mode !== change.oldMode) changes.push(change);
  }
  while (untouched.length > 0) await git("update-index", ...untouched.splice(0, PATHS_PER_COMMAND).flat());
  const tree = await git("write-tree");
  const nested = newRepository(changes) ?? (await changedSubmodule(git, folder, tree));
  if (nested === undefined) return { tree, paths: changes.map(({ path }) => path) };
  throw new DataNetError(
    "git-failed",
    `Files inside ${nested}, which is a repository of its own, cannot be committed.`,
  );
}

async function staged(git: Git, parent: string): Promise<Change[]> {
  const fields = namesIn(await git("diff-index", "--cached", "--raw", "--ignore-submodules=none", "-z", parent, "--"));
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = "", mode = "", oldId = ""] = field.slice(1).split(" ");
    return { path: fields[index + 1] as string, oldMode, mode, oldId };
  });
}

async function hasOldBytes(folder: string, { path, oldMode, mode, oldId }: Change): Promise<boolean> {
  const file = join(folder, path);
  if (!oldMode.startsWith("100") || !mode.startsWith("100") || !existsSync(file)) return false;
  const hash = createHash(oldId.length === 40 ? "sha1" : "sha256").update(`blob ${(await stat(file)).size}\0`);
  for await (const chunk of createReadStream(file)) hash.update(chunk);
  return hash.digest("hex") === oldId;
}

/** Git records a repository inside the worktree by its commit's id alone, which only a submodule can be fetched by. */
function newRepository(changes: Change[]): string | undefined {
  if (changes.some(({ path }) => path === ".gitmodules")) return undefined;
  return changes.find(({ oldMode, mode }) => mode === GITLINK && oldMode !== GITLINK)?.path;
}

/** `add` passes over the files in a submodule's folder without a word. */
async function changedSubmodule(git: Git, folder: string, tree: string): Promise<string | undefined> {
  if (!existsSync(join(folder, ".gitmodules"))) return undefined;
  for (const entry of namesIn(await git("ls-tree", "-r", "-d", "-z", tree))) {
    const path = entry.slice(entry.indexOf("\t") + 1);
    const names = entry.startsWith(GITLINK) && existsSync(join(folder, path)) ? await readdir(join(folder, path)) : [];
    const isChanged = names.includes(".git")
      ? /^.\S/.test(await git("status", "--porcelain", "--", `:(literal)${path}`))
      : names.length > 0;
    if (isChanged) return path;
  }
  return undefined;
}
