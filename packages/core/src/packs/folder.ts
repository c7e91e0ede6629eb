import { existsSync, lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import * as z from "zod";
import { choices } from "../input/choices.ts";
import { isInside } from "../input/paths.ts";
import { readJsonFile } from "./json-file.ts";
import { BindingsFile, type ComponentKind, FOLDERS, MANIFESTS, Profile } from "./manifest.ts";
import { Topology } from "./network-preset.ts";
import { type CapabilityComponent, type DeclaredNode, invalidPack, type Pack, type PresetComponent } from "./pack.ts";
import { readTextFile } from "./text-file.ts";

const CODE = /\.([cm]?[jt]sx?|py|sh|node|wasm)$/i;
const EXTENSION = "component-extension";
const AS_PACK = { code: "invalid-pack" };

/** A pack's folder as data. Each capability's `entry` is the real path of its module. */
export type PackData = Omit<Pack, "nodes" | "capabilities"> & {
  folder: string;
  nodes: DeclaredNode[];
  capabilities: (Omit<CapabilityComponent, "entry"> & { entry: string })[];
};

/** Whether a folder holds any kind of component. */
export const hasComponents = (folder: string): boolean =>
  Object.values(FOLDERS).some((kind) => existsSync(join(folder, kind)));

/** Reads a pack's files, and runs none of them. */
export function readPackFolder(given: string): PackData {
  const folder = realpathSync(given);
  const optional = <Value>(name: string, schema: z.ZodType<Value>) => {
    const file = join(folder, name);
    const present = lstatSync(file, { throwIfNoEntry: false });
    return present && readJsonFile(confine(folder, file, file), schema, AS_PACK);
  };
  const { $schema, ...profile } = optional("profile.json", Profile) ?? {};
  return {
    name: optional("package.json", z.object({ name: z.string().optional() }))?.name ?? basename(folder),
    folder,
    nodes: manifests(folder, "nodes").map(({ manifest: { $schema, prompt, ...node }, locate }) => {
      const instructions = prompt && readTextFile(locate("prompt", prompt), AS_PACK).trim();
      return prompt ? { ...node, role: { ...node.role, instructions } } : node;
    }),
    capabilities: manifests(folder, "capabilities").map(({ manifest: { $schema, entry, ...rest }, locate }) => {
      const module = rest[EXTENSION];
      const own = module?.startsWith(".") && { [EXTENSION]: locate(EXTENSION, module) };
      return { ...rest, ...own, entry: locate("entry", entry) };
    }),
    toolboxes: manifests(folder, "toolboxes").map(({ manifest: { $schema, ...toolbox } }) => toolbox),
    networkPresets: manifests(folder, "network_presets").map(presetOf),
    bindings: optional("tool-bindings.json", BindingsFile)?.tools ?? {},
    profile,
  };
}

/** Reads a network preset that is in no pack: one JSON file, with its guide in or under the same folder. */
export function loadNetworkPreset(file: string): PresetComponent {
  const manifest = readJsonFile(file, MANIFESTS.network_presets, AS_PACK);
  return presetOf({ manifest, locate: locator(realpathSync(dirname(file)), resolve(file)) });
}

interface Read<Kind extends ComponentKind> {
  manifest: z.output<(typeof MANIFESTS)[Kind]>;
  /** The real path of a file that a field names. */
  locate(field: string, path: string): string;
}

function presetOf({ manifest: { $schema, topology, guide, ...preset }, locate }: Read<"network_presets">) {
  return {
    ...preset,
    topology: typeof topology === "string" ? readJsonFile(locate("topology", topology), Topology, AS_PACK) : topology,
    ...(guide && { guide: readTextFile(locate("guide", guide), AS_PACK).trim() }),
  };
}

function manifests<Kind extends ComponentKind>(root: string, kind: Kind): Read<Kind>[] {
  const parent = join(root, kind);
  if (!lstatSync(parent, { throwIfNoEntry: false })) return [];
  const folders = readdirSync(confine(root, parent, parent))
    .filter((name) => !name.startsWith(".") && name !== "node_modules")
    .sort()
    .map((name) => join(parent, name))
    .filter((folder) => statSync(confine(root, folder, folder)).isDirectory());
  return folders.map((folder) => {
    const file = join(folder, "component.json");
    if (!existsSync(file)) {
      const start = `{ "id": "${basename(folder)}"${kind === "capabilities" ? ', "entry": "index.js"' : ", …"} }`;
      const found = readdirSync(folder).slice(0, 10).join(", ") || "nothing";
      throw invalidPack(`${file} does not exist. The folder has ${found}, and needs that file, such as ${start}.`);
    }
    const schema = MANIFESTS[kind] as z.ZodType as z.ZodType<Read<Kind>["manifest"]>;
    const manifest = readJsonFile(confine(root, file, file), schema, AS_PACK);
    if (manifest.id !== basename(folder)) {
      const problem = folders.includes(join(parent, manifest.id)) ? "is repeated" : "differs from its folder's name";
      throw invalidPack(`${file}: id: "${manifest.id}" ${problem}. Use "${basename(folder)}", or rename the folder.`);
    }
    if (kind !== "capabilities") refuseCode(folder);
    return { manifest, locate: locator(root, file) };
  });
}

function refuseCode(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) refuseCode(path);
    else if (CODE.test(path)) throw invalidPack(`${path}: only capabilities/ may hold code. Move it there.`);
  }
}

const locator = (root: string, manifest: string) => (field: string, path: string) =>
  confine(root, resolve(dirname(manifest), path.replaceAll("\\", "/")), `${manifest}: ${field}: "${path}"`);

function confine(root: string, path: string, subject: string): string {
  const real = existsSync(path) ? realpathSync(path) : undefined;
  if (real && isInside(root, real)) return real;
  if (real || !isInside(root, path)) throw invalidPack(`${subject} leads outside the pack. Put it inside ${root}.`);
  const beside = existsSync(dirname(path)) ? readdirSync(dirname(path)) : [];
  throw invalidPack(`${subject} does not exist. ${choices(basename(path), beside)}`);
}
