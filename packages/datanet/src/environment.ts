import { DataNetError, definePack, loadPack, type Pack } from "@datanet/core";
import { type CompositionOptions, type ProfileSource, surroundings } from "@datanet/core/internal";

/** An environment variable, unless it is blank. */
export const variable = (name: string): string | undefined => process.env[name]?.trim() || undefined;

/** The packs and profiles that the host names, with those of `DATANET_COMPONENT_ROOT` and `DATANET_COMPONENT_PROFILE`. */
export async function namedPacks(
  given: readonly (Pack | string)[] = [],
  profile: ProfileSource | readonly ProfileSource[] = [],
): Promise<CompositionOptions & { packs: Pack[] }> {
  const packs: Pack[] = [];
  for (const source of [...[given].flat(), ...surroundings.packs()]) {
    if (typeof source !== "string" && typeof source?.name !== "string") {
      const message =
        "Each of packs must be a folder's path, a package's name, or a pack: its module's default export.";
      throw new DataNetError("invalid-pack", message);
    }
    const pack = typeof source === "string" ? await loadPack(source) : definePack(source);
    const first = packs.find(({ name }) => name === pack.name);
    if (!first) packs.push(pack);
    else if (first.folder && pack.folder && first.folder !== pack.folder)
      throw new DataNetError("invalid-pack", `${first.folder} and ${pack.folder} are both the pack "${pack.name}".`);
  }
  return { packs, profiles: packs.length > 0 ? namedProfiles(profile) : [profile].flat() };
}

/** The profiles that hold wherever there are packs: that of `DATANET_COMPONENT_PROFILE`, then the host's. */
export const namedProfiles = (profile: ProfileSource | readonly ProfileSource[] = []): ProfileSource[] =>
  [surroundings.profiles(), profile].flat();
