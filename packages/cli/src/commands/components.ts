import { lstatSync } from "node:fs";
import { join } from "node:path";
import { Composition, DataNetError, type Pack, setInProfile } from "@datanet/core";
import { type ComponentStatus, surroundings } from "@datanet/core/internal";
import { oneLine, padded } from "../output/columns.ts";
import { EXIT } from "../output/exit.ts";
import { hint } from "../output/hints.ts";
import { err, out } from "../output/print.ts";
import { trustCommand } from "../project/consent.ts";
import { changesBetween } from "../project/fingerprints.ts";
import { builtInPacks, loadPacks, placeOf } from "../project/packs.ts";
import { PROFILE_FILE, type Project, readProject } from "../project/project.ts";
import { saveTrust, trustIn } from "../project/trust.ts";

interface Options {
  pack?: string[];
  json?: boolean;
}

/** `datanet components list` */
export async function list(options: Options): Promise<number> {
  const project = readProject(process.cwd());
  const statuses = statusesOf(await manifests(project, options), project);
  if (options.json) out.json(statuses);
  else printTable(statuses);
  noteDistrust(project);
  return EXIT.completed;
}

/** `datanet components enable NAME` */
export const enable = (name: string, options: Options): Promise<number> => turn(name, true, options);

/** `datanet components disable NAME` */
export const disable = (name: string, options: Options): Promise<number> => turn(name, false, options);

async function turn(name: string, on: boolean, options: Options): Promise<number> {
  const folder = process.cwd();
  const file = join(folder, PROFILE_FILE);
  const before = readProject(folder);
  const trust = before ? trustIn(before) : { at: Date.now(), files: {} };
  if (!trust && lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink())
    throw new DataNetError("untrusted-config", `${file} is a link. To write through it: ${trustCommand(folder)}`);
  const packs = await manifests(before, options);
  const earlier = new Map(statusesOf(packs, before).map(({ key, reason }) => [key, reason]));
  setInProfile(file, packs, name, on);

  const project = readProject(folder);
  // The user's own switch keeps the trust that there was, and vouches for nothing else.
  if (project && trust && changesBetween(trust.files, project.files).every((path) => path === file))
    saveTrust(project, trust.at);
  const isNamed = ({ key, id }: ComponentStatus) => [key, id].includes(name.replace(/^.*:/, ""));
  const touched = statusesOf(packs, project).filter((each) => isNamed(each) || each.reason !== earlier.get(each.key));
  if (options.json) out.json(touched);
  else printTable(touched);
  err.line(`Saved in ${PROFILE_FILE}. It holds from the next run or resume.`);
  noteDistrust(project);
  return EXIT.completed;
}

/** The packs that can be read without running them. */
function manifests(project: Project | undefined, { pack = [] }: Options): Promise<Pack[]> {
  const places = [
    ...builtInPacks(true),
    ...(project?.packs ?? []),
    ...pack.map((name) => placeOf(name, process.cwd(), "--pack")),
    ...surroundings.packs().map((root) => placeOf(root, process.cwd(), "DATANET_COMPONENT_ROOT")),
  ];
  for (const { name } of places.filter(({ isModule }) => isModule))
    err.line(
      ["yellow", "warning: "],
      `${name} is left out: it has no manifests, so only running it would show its parts.`,
    );
  return loadPacks(places.filter(({ isModule }) => !isModule));
}

const statusesOf = (packs: Pack[], project: Project | undefined) =>
  new Composition([], { packs, profiles: [...surroundings.profiles(), ...(project?.profiles ?? [])] }).components();

function printTable(statuses: ComponentStatus[]): void {
  const width = statuses.reduce((widest, { key }) => Math.max(widest, key.length), 0) + 2;
  for (const [pack = "", rows] of Map.groupBy(statuses, ({ pack }) => pack)) {
    out.line(["bold", oneLine(pack, 200)]);
    for (const { key, on, reason, description = "" } of rows.toSorted((a, b) => a.key.localeCompare(b.key, "en"))) {
      const note = reason ?? oneLine(description, Math.max(20, out.width(200) - width - 7));
      out.line(on ? ["green", "  on   "] : ["yellow", "  off  "], padded(key, width), on ? ["dim", note] : note);
    }
  }
}

function noteDistrust(project: Project | undefined): void {
  if (project && !trustIn(project))
    hint("This folder's config holds only once you trust it", trustCommand(project.folder));
}
