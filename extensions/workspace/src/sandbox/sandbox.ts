import { existsSync, lstatSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { DataNetError, environmentWithoutKeys, isInside, runCommand, type Sandbox } from "@datanet/core";
import type { Folders } from "../paths/folders.ts";
import type { Workspace } from "../paths/workspace.ts";
import { holdsHome, mountsFor, passesThrough, programFolders } from "./mounts.ts";

const ISOLATION = ["--unshare-all", "--die-with-parent", "--cap-drop", "ALL"];
/** Any other variable may hold a secret, as `DATABASE_URL` does. */
const HARMLESS = /^(HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|TERM|NO_COLOR|CI|NODE_ENV|VIRTUAL_ENV)$/;
const PROBE_MS = 8000;

const refuse = (why: string) => new DataNetError("sandbox-unavailable", `Commands cannot be confined: ${why}`);

/** Confines commands with bubblewrap. It throws unless a command has just run that way. */
export async function createSandbox(folders: Folders, given: readonly string[]): Promise<Sandbox> {
  if (process.platform !== "linux") throw refuse("the sandbox needs Linux. Run in a container, or without it.");
  const bubblewrap = programFolders()
    .map((folder) => join(folder, "bwrap"))
    .find((path) => existsSync(path) && !passesThrough(folders.root, path));
  if (!bubblewrap) throw refuse("the program bwrap was not found. Install the package bubblewrap.");
  const reads = given.map((path) => resolve(path.replace(/^~(?=$|\/)/, homedir)));
  // The repository of a copy borrows its objects from the main one.
  const history = [join(folders.root, ".git")].filter((path) =>
    lstatSync(path, { throwIfNoEntry: false })?.isDirectory(),
  );
  // Commands that overlap share their mounts. One that runs could swap any other path for a link as that is mounted.
  const shared = new Map<string, { mounts: Promise<string[]>; users: number }>();

  const sandbox: Sandbox = async (cwd, folder = folders.root) => {
    const workspace = workspaceOf(folders, resolve(cwd), folder);
    const { root } = workspace;
    const start = realpathSync(cwd);
    const use = shared.getOrInsertComputed(root, () => ({
      mounts: mountsFor(workspace, root === folders.root ? reads : [...reads, ...history]),
      users: 0,
    }));
    use.users++;
    const release = () => void (--use.users === 0 && shared.delete(root));
    const mounts = await use.mounts.catch((error) => {
      release();
      throw error;
    });
    const inside = ["--chdir", start, "--setenv", "PATH", process.env.PATH ?? "", "--"];
    return { through: [bubblewrap, ...ISOLATION, ...mounts, ...inside], env: environment(), release };
  };
  const { exitCode, output } = await runCommand(":", { cwd: folders.root, timeoutMs: PROBE_MS, sandbox });
  if (exitCode !== 0) throw refuse(output.trim() || "bwrap did not run.");
  return sandbox;
}

/** The folder that a command may change. The host may give a check one that is outside the workspace. */
function workspaceOf(folders: Folders, cwd: string, folder: string): Workspace {
  const workspace = folders.at(passesThrough(realpathSync(folder), cwd) ? folder : cwd);
  if (!isInside(workspace.root, realpathSync(cwd))) throw refuse(`${cwd} is a link that leads out of the workspace.`);
  if (holdsHome(workspace.root)) throw refuse(`${workspace.root} holds your home folder. Work in a project's folder.`);
  return workspace;
}

function environment(): Record<string, string> {
  // The shell that starts bubblewrap is not confined, so it must find no program that a command has written.
  return { ...environmentWithoutKeys(HARMLESS), PATH: "/usr/bin:/bin" };
}
