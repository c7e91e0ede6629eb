import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { DataNetError, loadPack, type Pack } from "@datanet/core";

/** The pack that every task has. */
export const WORKSPACE_PACK = "@datanet/workspace";

/** The pack that `--team` adds. */
const TEAM_PACK = "@datanet/multi-agent";

/** These come with the command, so no folder's `node_modules` can stand in for one. */
const BUILT_IN = new Map<string, () => Promise<{ default: Pack }>>([
  [WORKSPACE_PACK, () => import("@datanet/workspace")],
  [TEAM_PACK, () => import("@datanet/multi-agent")],
]);
const COMPONENT_FOLDERS = ["nodes", "capabilities", "toolboxes", "network_presets"];

/** A pack that has been found, and not loaded. One that comes with the command has no `path`. */
export interface PackPlace {
  /** A package's name, or an absolute path. */
  name: string;
  from: string;
  path?: string;
}

/** The packs that come with the command, for a team or for one agent. */
export const builtInPacks = (team: boolean): PackPlace[] =>
  [WORKSPACE_PACK, ...(team ? [TEAM_PACK] : [])].map((name) => ({ name, from: "." }));

/** Finds a pack where `loadPack` would, which for a module would also run it. */
export function locatePack(given: string, from: string, subject: string): PackPlace {
  if (BUILT_IN.has(given)) return { name: given, from };
  const installed = given.startsWith(".") || isAbsolute(given) ? undefined : findPackage(given, from);
  const path = installed ?? resolve(from, given.replaceAll("\\", "/"));
  if (existsSync(path)) return { name: installed ? given : path, from, path: realpathSync(path) };
  throw new DataNetError(
    "unknown-pack",
    `${subject}: "${given}" is neither a path nor a package installed in ${from}.`,
  );
}

function findPackage(name: string, folder: string): string | undefined {
  const candidate = join(folder, "node_modules", name);
  if (existsSync(join(candidate, "package.json"))) return candidate;
  return dirname(folder) === folder ? undefined : findPackage(name, dirname(folder));
}

/** The real paths of those that do not come with the command. */
export const pathsOf = (places: readonly PackPlace[]): string[] => places.flatMap(({ path }) => path ?? []);

/** Whether its components are declared in code, which loading it runs. */
export const isModule = ({ path }: PackPlace): boolean =>
  path !== undefined && !COMPONENT_FOLDERS.some((folder) => existsSync(join(path, folder)));

/** Loads each pack once, in order. */
export async function loadPacks(places: readonly PackPlace[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const { name, from } of new Map(places.map((place) => [place.path ?? place.name, place])).values()) {
    packs.push((await BUILT_IN.get(name)?.())?.default ?? (await loadPack(name, { from })));
  }
  return packs;
}
