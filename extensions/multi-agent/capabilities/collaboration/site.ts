import { createHash } from "node:crypto";
import { existsSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import {
  type CommandCheck,
  clip,
  commandsOf,
  DataNetError,
  failureOf,
  leadsOut,
  type NetworkState,
  type Node,
  type Sandbox,
  sandboxOf,
} from "@datanet/core";
import { type Config, worktreesFolder } from "./config.ts";
import { gitIn } from "./git/git.ts";
import { openRepository, type Repository } from "./git/repository.ts";
import { Worktree } from "./git/worktree.ts";
import { foldersOf, type Here, nodeOf } from "./members.ts";

/** A node that has been written since the host made it may hold a model's words. */
const FIRST_VERSION = 1;

const digest = (...parts: unknown[]) => createHash("sha256").update(JSON.stringify(parts)).digest("hex").slice(0, 10);

/** Names on disk come from a hash, so no text of a model or of an imported log is ever in a path or a ref. */
const nameOf = (network: NetworkState, lead: string) => `datanet-${digest(network.uid, lead, foldersOf(network).root)}`;

/** The link through which an agent's tools reach its worktree. It is there only while that is ready. */
export const entranceOf = (network: NetworkState, config: Config, agent: string) =>
  join(worktreesFolder(config), `link-${digest(network.uid, agent)}`);

/** The command that prepares a group's worktrees. Only the host can give one. */
export function setupOf({ network, config }: Here, lead: string): string {
  const { node, by, version } = network.graph.vertices.get(nodeOf(network, lead, "setup")) ?? {};
  const given = (node as Node | undefined)?.value;
  if (typeof given !== "string" || !given.trim()) return config.setup;
  if (network.header.origin) {
    if (config.setup) return config.setup;
    const advice = 'Give it as "setup" in the config of the capability collaboration.';
    throw new DataNetError("invalid-config", `A copy of a network brings no setup command with it. ${advice}`);
  }
  if (by === undefined && version === FIRST_VERSION) return given;
  throw new DataNetError("invalid-config", "Only the user can give a setup command. Create the group without one.");
}

/** The commands that a result must pass: the root agent's, which only the host can give. */
export const checksOf = (network: NetworkState): CommandCheck[] =>
  commandsOf(network.configOf(network.root ?? "").checks);

/** A check, as the log remembers it. */
export const checkName = ({ command, cwd }: CommandCheck) => `${cwd ?? ""}$ ${command}`;

const repositories = new WeakMap<NetworkState, Repository>();

/** One group's place on disk, for one step of work. */
export class Site {
  readonly repository: Repository;
  /** The stem of its branches' names. */
  readonly name: string;
  readonly #here: Here;
  readonly #lead: string;

  /** Refuses a workspace that peers cannot work on. */
  static async open(here: Here, lead: string, signal: AbortSignal): Promise<Site> {
    const { network } = here;
    const { root } = foldersOf(network);
    const known = repositories.get(network) ?? (await openRepository(root, signal));
    repositories.set(network, known);
    return new Site(here, lead, { ...known, git: gitIn(root, signal), signal });
  }

  private constructor(here: Here, lead: string, repository: Repository) {
    this.#here = here;
    this.#lead = lead;
    this.repository = repository;
    this.name = nameOf(here.network, lead);
  }

  /** An agent's worktree. The lead's is where changes are merged and checked. */
  worktree(agent: string): Worktree {
    const { network, config, state } = this.#here;
    const round = state.groups.get(this.#lead)?.rounds ?? 0;
    // Each round has its own, so one that had to be kept is never reused.
    const path = join(worktreesFolder(config), `${this.name}-${digest(round, agent)}`);
    return new Worktree(this.repository, path, entranceOf(network, config, agent));
  }

  /** Runs the setup command, and says how it failed if it did. */
  async setUp(worktree: Worktree): Promise<string | undefined> {
    const command = setupOf(this.#here, this.#lead);
    if (!command.trim()) return undefined;
    const setup = { command, cwd: worktree.folder, timeoutMs: this.#here.config.setupSeconds * 1000 };
    // The command is the user's, but the scripts that it runs may be a member's.
    const failure = await failureOf(setup, this.repository.signal, this.#sandboxFor(worktree), "The setup command");
    return failure && clip(failure, 4000);
  }

  /** Sets a new worktree up and runs the checks in it, each in its copy of the folder that it names. */
  async check(worktree: Worktree, checks: CommandCheck[]): Promise<string | undefined> {
    const { top, signal } = this.repository;
    let failure = checks.length > 0 ? await this.setUp(worktree) : undefined;
    for (const { cwd, ...check } of checks) {
      const path = cwd === undefined ? ".." : relative(top, existsSync(cwd) ? realpathSync(cwd) : cwd);
      const folder = leadsOut(path) ? worktree.folder : join(worktree.path, path);
      failure ??= existsSync(folder)
        ? await failureOf({ ...check, cwd: folder }, signal, this.#sandboxFor(worktree))
        : `The check's folder ${path} is missing.`;
    }
    return failure;
  }

  #sandboxFor({ folder }: Worktree): Sandbox | undefined {
    const sandbox = sandboxOf(this.#here.network.composition);
    return sandbox && ((cwd) => sandbox(cwd, folder));
  }
}
