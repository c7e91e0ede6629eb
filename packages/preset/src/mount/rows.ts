import { existsSync, realpathSync } from "node:fs";
import {
  type Capability,
  type Composition,
  defineCapability,
  definePack,
  isInside,
  loadPack,
  messageOf,
  type Pack,
  type Profile,
} from "@datanet/core";
import { hasComponents, importDefault, isPath, packInFolder, withinTime } from "@datanet/core/internal";
import * as z from "zod";
import { type Definition, parseAt, pathIn, type Row } from "../definition/definition.ts";
import type { Contents } from "../folder/contents.ts";
import type { Modules } from "./modules.ts";

/** What a preset's rows are loaded with. */
export interface Loader {
  base: Composition;
  contents: Contents;
  modules: Modules;
  from: string | URL | undefined;
}

/** A preset's rows as code, none of it set up. */
export interface Loaded {
  capabilities: Capability[];
  packs: Pack[];
  profiles: Profile[];
  /** The index of the row that brings each component and pack. */
  rowOf: Map<string, number>;
}

const PACKAGE = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;
const Configs = z.record(z.string(), z.record(z.string(), z.unknown())).optional();

/** Imports each row. An error names the row's line. */
export async function loadRows({ rows, source }: Definition, loader: Loader): Promise<Loaded> {
  const loaded: Loaded = { capabilities: [], packs: [], profiles: [], rowOf: new Map() };
  for (const [index, row] of rows.entries()) {
    const name = row.capability ?? row.pack ?? "";
    const at = ["rows", index];
    const within = <Value>(load: () => Promise<Value>) =>
      (withinTime(load()) as Promise<Value>).catch((cause) => {
        throw source.refusal(at, `"${name}" failed to load: ${messageOf(cause)}`);
      });
    if (!isPath(name) && (!PACKAGE.test(name) || existsSync(pathIn(loader.contents, name))))
      throw source.refusal(at, `"${name}" would be a package. Start a path in the preset's folder with ./`);

    if (row.capability) {
      const code = await within(() => capabilityOf(name, loader));
      const settings = row.config ? { ...(code.settings as object), ...row.config } : code.settings;
      if (code.config) parseAt(source, [...at, "config"], code.config, settings ?? {});
      else if (row.config) throw source.refusal([...at, "config"], `"${code.id}" takes no config.`);
      // A preset is whole or absent, so none of its rows is optional.
      loaded.capabilities.push({ ...code, settings, optional: false });
      loaded.rowOf.set(code.id, index);
    } else if (loader.base.packs.some((pack) => pack.name === name)) {
      const field = (["config", "components"] as const).find((each) => row[each]);
      if (field)
        throw source.refusal([...at, field], `the runtime has "${name}" already, and alone sets its ${field}.`);
    } else {
      const pack = await within(() => packOf(name, loader));
      parseAt(source, [...at, "config"], Configs, row.config);
      loaded.packs.push(pack);
      loaded.profiles.push(profileOf(pack, row));
      const ids = pack.capabilities.map(({ id }) => id);
      for (const id of [pack.name, ...ids, ...Object.keys({ ...row.config, ...row.components })])
        loaded.rowOf.set(id, index);
    }
  }
  return loaded;
}

/** Each name goes after the pack's, so that a row cannot reach another's components. */
function profileOf({ name }: Pack, { config, components }: Row): Profile {
  const qualified = (named: object = {}) =>
    Object.fromEntries(Object.entries(named).map(([id, value]) => [`${name}:${id.replace(/^.*:/, "")}`, value]));
  return { config: qualified(config), components: qualified(components) };
}

async function capabilityOf(name: string, { contents, modules, from }: Loader): Promise<Capability> {
  const code = isPath(name)
    ? (await modules.import(pathIn(contents, name))).default
    : await importDefault(name, { from });
  if (typeof code !== "object" || !code) throw new Error("it must export a capability by default.");
  return defineCapability(code as Capability);
}

async function packOf(name: string, { contents, modules, from }: Loader): Promise<Pack> {
  if (!isPath(name)) return loadPack(name, { from });
  const path = pathIn(contents, name);
  if (!hasComponents(path) || !isInside(contents.folder, realpathSync(path)))
    return definePack((await modules.import(path)).default as Pack);
  return packInFolder(path, ({ entry }) => modules.import(entry));
}
