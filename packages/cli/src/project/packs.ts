import { realpathSync } from "node:fs";
import { DataNetError, loadPack, locatePack, messageOf, type Pack } from "@datanet/core";

/** The pack that every task has. */
export const WORKSPACE_PACK = "@datanet/workspace";

/** The pack that `--team` adds. */
const TEAM_PACK = "@datanet/multi-agent";

/** These come with the command, so no folder's `node_modules` can stand in for one. */
const BUILT_IN = new Map<string, () => Promise<{ default: Pack }>>([
  [WORKSPACE_PACK, () => import("@datanet/workspace")],
  [TEAM_PACK, () => import("@datanet/multi-agent")],
]);

/** A pack that has been found, and not loaded. One that comes with the command has no `path`. */
export interface PackPlace {
  /** A package's name, or an absolute path. */
  name: string;
  from: string;
  path?: string;
  /** Whether its components are declared in code, which loading it runs. */
  isModule?: boolean;
}

/** The packs that come with the command, for a team or for one agent. */
export const builtInPacks = (team: boolean): PackPlace[] =>
  [WORKSPACE_PACK, ...(team ? [TEAM_PACK] : [])].map((name) => ({ name, from: "." }));

/** Finds a pack and runs nothing. `subject` says where it was named. */
export function placeOf(given: string, from: string, subject: string): PackPlace {
  if (BUILT_IN.has(given)) return { name: given, from };
  try {
    const found = locatePack(given.replaceAll("\\", "/"), { from });
    return { ...found, from, path: realpathSync(found.path) };
  } catch (cause) {
    throw new DataNetError("unknown-pack", `${subject}: ${messageOf(cause)}`, { cause });
  }
}

/** The real paths of those that do not come with the command. */
export const pathsOf = (places: readonly PackPlace[]): string[] => places.flatMap(({ path }) => path ?? []);

/** Loads each pack once, in order. */
export async function loadPacks(places: readonly PackPlace[]): Promise<Pack[]> {
  const packs: Pack[] = [];
  for (const { name, from } of new Map(places.map((place) => [place.path ?? place.name, place])).values()) {
    packs.push((await BUILT_IN.get(name)?.())?.default ?? (await loadPack(name, { from })));
  }
  return packs;
}
