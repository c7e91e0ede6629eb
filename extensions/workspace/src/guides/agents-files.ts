import { createHash } from "node:crypto";
import { posix } from "node:path";
import type { Caller, Guide, NetworkState } from "@datanet/core";
import type { Folders } from "../paths/folders.ts";
import { ruleOn } from "../paths/read-rules.ts";
import { attempt, readGuide, type Warn } from "./guide-file.ts";

/** A workspace's `AGENTS.md` files. The root's is for every agent, and a folder's for those that have been in it. */
export class AgentsFiles {
  readonly #folders: Folders;
  readonly #warn: Warn;
  readonly #read = new Map<string, Guide>();
  /** A guide that has entered a history stays there, so this need not outlast the process. */
  readonly #met = new WeakMap<NetworkState, Map<string, Set<string>>>();

  constructor(folders: Folders, warn: Warn) {
    this.#folders = folders;
    this.#warn = warn;
    this.#has("AGENTS.md");
  }

  /** Notes the files in the folders that lead to a path which an agent has used. */
  visit(caller: Caller, given: string): void {
    const steps = this.#folders.of(caller).locate(given, "read").path.split("/");
    const files = steps.map((_, index) => posix.join(...steps.slice(0, index + 1), "AGENTS.md"));
    const agents = this.#met.getOrInsertComputed(caller.network, () => new Map());
    const met = agents.getOrInsertComputed(caller.agent, () => new Set());
    for (const file of files) if (file !== "AGENTS.md" && this.#has(file)) met.add(file);
  }

  /** An agent's guides, less those that the rules forbid it to read. */
  guidesOf(caller: Caller): Guide[] {
    const reader = caller.network.composition.tools.get("read_file")?.tool;
    return ["AGENTS.md", ...(this.#met.get(caller.network)?.get(caller.agent) ?? [])].flatMap((path) => {
      const guide = this.#read.get(path);
      return guide && !(reader && ruleOn(reader, { path }, caller) === "deny") ? guide : [];
    });
  }

  /** A guide's id follows its text, so that a conversation that goes on gets a changed one. */
  #has(path: string): boolean {
    if (this.#read.has(path)) return true;
    const text = attempt(this.#folders, path, this.#warn, readGuide);
    if (!text) return false;
    const stamp = createHash("sha256").update(text).digest("hex").slice(0, 12);
    const reach = path === "AGENTS.md" ? "" : ", which overrides those above it for the files in its folder";
    this.#read.set(path, { id: `${path}@${stamp}`, text: `The workspace's ${path}${reach}:\n\n${text}` });
    return true;
  }
}
