import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DataNetError } from "@datanet/core";
import { invalidPreset } from "./contents.ts";

/** A containment boundary rather than a rule of style: an id becomes a segment of a path. */
export const PRESET_ID = /^[a-z0-9][a-z0-9-]*$/;
const LONGEST_ID = 64;

/** Whose a preset is. A user's has the trust of a shell. A project's is not mounted until the host trusts it. */
export type Trust = "built-in" | "user" | "project";

/** A preset's folder, whatever is in it. */
export interface Place {
  id: string;
  trust: Trust;
  folder: string;
}

/** Refuses what is not an id, before it is put in any path. */
export function checkId(id: string): void {
  if (typeof id === "string" && id.length <= LONGEST_ID && PRESET_ID.test(id)) return;
  const rule = `up to ${LONGEST_ID} lower-case letters, digits and -, and never a path`;
  throw new DataNetError("invalid-preset-id", `${JSON.stringify(id)?.slice(0, 100)} is not a preset's id: ${rule}.`);
}

/** The presets that ship with this package. Its source and its build are at different depths. */
export function builtInFolder(): string {
  const here = fileURLToPath(new URL(".", import.meta.url));
  const built = resolve(here, "../presets");
  return existsSync(join(built, "blank")) ? built : resolve(here, "../../presets");
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch (error) {
    if (["ENOENT", "ENOTDIR"].includes(`${(error as { code?: string }).code}`)) return [];
    throw error;
  }
}

const definitionsIn = (folder: string) => namesIn(folder).filter((name) => /^presets?\./i.test(name));

/** The presets under a root, or the one with this id. A folder with nothing like a preset.yaml is something else. */
export function placesIn(root: string, trust: Trust, only?: string): Place[] {
  const ids = namesIn(root).filter((id) => (only === undefined ? !id.startsWith(".") : id === only));
  return ids
    .map((id) => ({ id, trust, folder: join(root, id) }))
    .filter(({ folder }) => {
      try {
        return definitionsIn(folder).length > 0;
      } catch {
        // One that cannot be read is listed, with the error that reading it gives.
        return true;
      }
    });
}

/** The `preset.yaml` or `preset.yml` of a place. */
export function definitionFile({ folder, trust }: Place): string {
  if (trust === "project" && lstatSync(folder).isSymbolicLink())
    throw invalidPreset(`${folder} is a link, and a project's preset must be in the project. Copy the folder in.`);
  const near = definitionsIn(folder);
  const [name, other] = near.filter((each) => /^preset\.ya?ml$/.test(each));
  if (other) throw invalidPreset(`${folder} has both ${name} and ${other}. Keep one.`);
  if (!name) throw invalidPreset(`${folder} has no preset.yaml. If that is ${near[0]}, rename it.`);
  return join(realpathSync(folder), name);
}
