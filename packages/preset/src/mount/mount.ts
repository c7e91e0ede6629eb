import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { type AgentConfig, type Composition, messageOf } from "@datanet/core";
import { checkToolNames, type ProfileSource } from "@datanet/core/internal";
import type { Definition } from "../definition/definition.ts";
import type { Path } from "../definition/yaml-file.ts";
import { Contents, invalidPreset } from "../folder/contents.ts";
import { auditOf } from "./audit.ts";
import { PresetMountError } from "./error.ts";
import { Modules } from "./modules.ts";
import { readOnly } from "./read-only.ts";
import { type Loaded, loadRows } from "./rows.ts";

/** What presets are mounted beside. */
export interface Host {
  /** The runtime's capabilities. Their guards hold under every preset. */
  composition: Composition;
  /** Where bare package names are looked up: a folder, or a module's `import.meta.url`. By default, the program's own. */
  from?: string | URL | undefined;
  /** They override the rows' config of packs. */
  profiles?: readonly ProfileSource[] | undefined;
  /** Throws unless the host can run a config's `executor` and `recipe`. */
  checkRecipe?(config: AgentConfig, composition: Composition): void;
}

/** One generation of a preset, set up. */
export interface Mount {
  agent: AgentConfig;
  composition: Composition;
  /** The ids of the capabilities that are rows themselves. */
  capabilities: readonly string[];
  dispose(): Promise<void>;
}

/** Loads, audits and sets up a preset. A rejection leaves nothing mounted. */
export async function mountPreset(id: string, definition: Definition, contents: Contents, host: Host): Promise<Mount> {
  const { source, agent } = definition;
  const { composition: base, from = programFolder() } = host;
  const modules = new Modules(contents, urlOf(from));
  let composition: Composition | undefined;
  const dispose = async () => {
    await composition?.dispose();
    modules.close();
  };
  try {
    const loaded = await loadRows(definition, { base, contents, modules, from });
    if (new Contents(contents.folder, contents).stamp !== contents.stamp)
      throw invalidPreset(
        `${contents.folder} changed while it was being loaded. A preset must not write to its folder.`,
      );
    const { packs, rowOf } = loaded;
    const capabilities = definition.readOnly ? [readOnly, ...loaded.capabilities] : loaded.capabilities;
    const profiles = packs.length > 0 ? [...loaded.profiles, ...(host.profiles ?? [])] : [];
    const audit = auditOf(id, base, (name) => source.locate(["rows", rowOf.get(name) ?? ""]));
    const extended = await base.extend(capabilities, { packs, profiles }, audit).catch((cause) => {
      if (cause instanceof PresetMountError) throw cause;
      throw Object.assign(source.refusal(rowIn(messageOf(cause), loaded), messageOf(cause)), { cause });
    });
    composition = extended;
    for (const field of ["toolboxes", "tools", "skills"] as const)
      checkField(definition, field, () => checkToolNames(extended, { [field]: agent[field] }));
    const { executor, recipe } = agent;
    if (executor) checkField(definition, "executor", () => host.checkRecipe?.({ executor }, extended));
    if (recipe !== undefined) checkField(definition, "recipe", () => host.checkRecipe?.(agent, extended));
    return { agent, composition, capabilities: loaded.capabilities.map((each) => each.id), dispose };
  } catch (cause) {
    await dispose();
    throw cause instanceof PresetMountError ? cause : new PresetMountError(id, messageOf(cause), { cause });
  }
}

/** Not the working directory, where a project that nobody trusts may have packages of the same names. */
function programFolder(): string {
  const [, program = ""] = process.argv;
  if (!isAbsolute(program)) return ".";
  const real = existsSync(program) ? realpathSync(program) : program;
  return statSync(real, { throwIfNoEntry: false })?.isDirectory() ? real : dirname(real);
}

const urlOf = (from: string | URL) =>
  String(from).startsWith("file:") ? String(from) : pathToFileURL(join(resolve(String(from)), sep)).href;

/** Core and the executors know no files, but they quote the name that is at fault before any other. */
const quotedIn = (message: string) => [...message.matchAll(/"([^"]+)"/g)].map(([, name = ""]) => name);

function rowIn(message: string, { rowOf }: Loaded): Path {
  const names = quotedIn(message).map((name) => name.replace(/^.*:/, ""));
  return ["rows", names.map((name) => rowOf.get(name)).find((index) => index !== undefined) ?? ""];
}

function checkField({ source, agent }: Definition, field: keyof AgentConfig, check: () => void): void {
  try {
    check();
  } catch (error) {
    const message = messageOf(error);
    const fields = [...message.matchAll(/: (\w+)[:.]/g)].map(([, name = ""]) => name);
    const paths = [...quotedIn(message), ...fields].map((name) => pathTo(name, agent[field]));
    throw source.refusal([field, ...(paths.find(Boolean) ?? [])], message);
  }
}

/** The way to the last key or text in a value that is `name`: of a repeat, that is the one to remove. */
function pathTo(name: string, value: unknown): Path | undefined {
  if (typeof value !== "object" || !value) return `${value}`.toLowerCase() === name.toLowerCase() ? [] : undefined;
  for (const [key, child] of Object.entries(value).reverse()) {
    const rest = key === name ? [] : pathTo(name, child);
    if (rest) return [Array.isArray(value) ? Number(key) : key, ...rest];
  }
  return undefined;
}
