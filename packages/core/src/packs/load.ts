import { existsSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { DataNetError, messageOf } from "@datanet/effect";
import type { Capability } from "../capability/capability.ts";
import { hasComponents, type PackData, readPackFolder } from "./folder.ts";
import { FOLDERS } from "./manifest.ts";
import { definePack, invalidPack, type Pack } from "./pack.ts";

/** Where a name is looked up. */
export interface LoadOptions {
  /** A folder, or a module's `import.meta.url`. The working directory by default. */
  from?: string | URL | undefined;
}

const isUrl = (place: string | URL) => String(place).startsWith("file:");

/** Whether a name stands for a file or folder, and not for a package. */
export const isPath = (name: string): boolean => name.startsWith(".") || isAbsolute(name);

function folderOf(from: string | URL = "."): string {
  return isUrl(from) ? fileURLToPath(new URL(".", from)) : resolve(String(from));
}

/** The default export of a package or a file, looked up from a folder and not from DataNet's own place. */
export async function importDefault(name: string, { from }: LoadOptions = {}): Promise<unknown> {
  const base = folderOf(from);
  try {
    const url = isPath(name)
      ? pathToFileURL(resolve(base, name)).href
      : (await import("import-meta-resolve")).resolve(name, pathToFileURL(join(base, sep)).href);
    return (await import(url)).default;
  } catch (cause) {
    throw new DataNetError("load-failed", `"${name}" failed to load: ${messageOf(cause)}`, { cause });
  }
}

/** A pack that has been found, and not loaded. */
interface PackLocation {
  /** An installed package's name, or an absolute path. */
  name: string;
  /** Its folder or file. */
  path: string;
  /** Whether it has no folders of components, so that loading it runs its code. */
  isModule: boolean;
}

/** Finds the pack that {@link loadPack} would load, and reads none of it. */
export function locatePack(source: string | URL, { from }: LoadOptions = {}): PackLocation {
  const name = isUrl(source) ? fileURLToPath(source) : String(source);
  const base = folderOf(from);
  const installed = isPath(name) ? undefined : findPackage(name, base);
  const path = installed ?? resolve(base, name);
  if (name && existsSync(path)) return { name: installed ? name : path, path, isModule: !hasComponents(path) };
  throw new DataNetError("unknown-pack", `The pack "${name}" is neither a folder nor a package installed in ${base}.`);
}

/**
 * Loads a pack from a folder or an installed package, and runs none of its code. A module, or a package with no
 * folders of components, is imported instead, and must export a pack by default.
 */
export async function loadPack(source: string | URL, { from }: LoadOptions = {}): Promise<Pack> {
  const { name, path, isModule } = locatePack(source, { from });
  if (!isModule) return packInFolder(path, importEntry);
  if (name === path && !statSync(path).isFile())
    throw invalidPack(`${path} is not a pack: it has none of the folders ${Object.values(FOLDERS).join(", ")}.`);
  return importPack(name, folderOf(from));
}

/** The pack in a folder. `load` imports a capability's module, once that is turned on. */
export function packInFolder(
  path: string,
  load: (capability: { id: string; entry: string }, pack: PackData) => Promise<unknown>,
): Pack {
  const data = readPackFolder(path);
  const capabilities = data.capabilities.map((each) => ({
    ...each,
    entry: () => load(each, data) as Promise<{ default: Capability }>,
  }));
  return definePack({ ...data, capabilities });
}

function findPackage(name: string, folder: string): string | undefined {
  const candidate = join(folder, "node_modules", name);
  if (existsSync(join(candidate, "package.json"))) return candidate;
  return dirname(folder) === folder ? undefined : findPackage(name, dirname(folder));
}

async function importPack(name: string, from: string): Promise<Pack> {
  const exported = (await importDefault(name, { from })) as Pack | undefined;
  if (typeof exported?.name === "string" && typeof exported === "object") return definePack(exported);
  throw invalidPack(`"${name}" must export a pack by default: export default definePack({ ... }).`);
}

/** Node strips no types under node_modules, so there TypeScript is taken from the pack that the package's build exports. */
async function importEntry({ id, entry }: { id: string; entry: string }, { name, folder }: PackData) {
  if (!/\.[cm]?ts$/.test(entry) || !entry.split(sep).includes("node_modules")) return import(pathToFileURL(entry).href);
  const built = (await importPack(name, folder)).capabilities.find((each) => each.id === id)?.entry;
  if (!built) throw invalidPack(`The build of "${name}" has no capability "${id}". Build it again.`);
  return typeof built === "function" ? built() : { default: built };
}
