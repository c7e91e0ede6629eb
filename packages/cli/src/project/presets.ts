import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { DataNetError } from "@datanet/core";
import { surroundings } from "@datanet/core/internal";
import type { PresetInfo, Roster, RosterOptions } from "@datanet/preset";
import { err, type Span } from "../output/print.ts";
import { canAsk } from "../terminal/ask.ts";
import { confirmTrust, effectLines, trustCommand } from "./consent.ts";
import { lastTrust, saveTrust } from "./trust.ts";

type Stamped = Pick<PresetInfo, "folder" | "stamp">;

/** The folder of a project's presets. Trust in them is recorded under it, by each one's stamp. */
export const presetsOf = (project: string): string => join(project, "presets");

/** The user's presets run with no question, so no agent may write there, nor where a link in there leads. */
export function userPresetFolders(): string[] {
  const root = surroundings.presets();
  const entries = existsSync(`${root}/`) ? readdirSync(root).map((name) => join(root, name)) : [];
  return [root, ...entries.filter(existsSync).map((path) => realpathSync(path))].map((folder) => `${folder}/`);
}

/** Whether the user trusts a project's preset as it is now. */
export const isTrusted = (project: string, { folder, stamp }: Stamped): boolean =>
  stamp !== undefined && lastTrust(presetsOf(project))?.files[folder] === stamp;

/** Records that the user trusts these as they were read, beside those trusted before. */
export function trustPresets(project: string, presets: readonly Stamped[]): void {
  const folder = presetsOf(project);
  const stamps = presets.flatMap(({ folder, stamp }) => (stamp ? [[folder, stamp]] : []));
  saveTrust({ folder, files: { ...lastTrust(folder)?.files, ...Object.fromEntries(stamps) } });
}

/** What trusting these presets allows, and which have changed since they were trusted. */
export function presetLines(project: string, presets: readonly Stamped[]): Span[][] {
  const { files = {} } = lastTrust(presetsOf(project)) ?? {};
  const changed = presets.filter(({ folder, stamp }) => (files[folder] ?? stamp) !== stamp);
  return effectLines(presets.length > 1 ? "The presets" : "A preset", project, {
    "run the code and checks of": presets.map(({ folder }) => folder),
    "changed since you trusted it": changed.map(({ folder }) => folder),
  });
}

/** Where the command finds presets. A project's is mounted once it is trusted, which a terminal `asks` about. */
export function presetOptions(project = process.cwd(), asks = canAsk()): RosterOptions {
  async function trusted(preset: Stamped & { id: string }): Promise<boolean> {
    if (isTrusted(project, preset)) return true;
    if (asks) err.lines(presetLines(project, [preset]));
    if (asks && (await confirmTrust())) {
      trustPresets(project, [preset]);
      return true;
    }
    const isKnown = lastTrust(presetsOf(project))?.files[preset.folder];
    const problem = `The preset "${preset.id}" ${isKnown ? "has changed since you trusted it" : "is not trusted yet"}`;
    const advice = `Read ${preset.folder}, and if you trust it, run \`${trustCommand(project)}\`.`;
    throw new DataNetError("preset-untrusted", `${problem}, and would run as you. ${advice}`);
  }
  return { user: surroundings.presets(), project: presetsOf(project), from: import.meta.url, trusted };
}

/** A roster to list and copy from, with no runtime. */
export const rosterOf = async (project: string): Promise<Roster> =>
  new (await import("@datanet/preset")).Roster(presetOptions(project));
