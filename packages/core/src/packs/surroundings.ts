import { delimiter, join, resolve } from "node:path";
import { userFolder } from "../input/paths.ts";

/** Where the environment says that this user keeps what extends DataNet. */
export const surroundings = {
  packs: (): string[] =>
    (process.env.DATANET_COMPONENT_ROOT?.trim().split(delimiter) ?? []).flatMap((root) => (root ? resolve(root) : [])),
  profiles: (): string[] => [process.env.DATANET_COMPONENT_PROFILE?.trim() || []].flat(),
  presets: (): string => join(userFolder("XDG_CONFIG_HOME", ".config"), "presets"),
};
