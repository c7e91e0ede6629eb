import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, renameSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { DataNetError, messageOf } from "@datanet/effect";
import { parse } from "../input/parse.ts";
import { isInside, realPath } from "../input/paths.ts";
import { Catalog, type Entry } from "./catalog.ts";
import { jsonc, readJsonFile } from "./json-file.ts";
import { Profile } from "./manifest.ts";
import { fileOf, invalidPack, type Pack } from "./pack.ts";
import { checkRoles } from "./references.ts";
import { decodeFile } from "./text-file.ts";

/** A profile, or the path of a file that holds one. */
export type ProfileSource = Profile | string;

const AS_PROFILE = { code: "invalid-profile" };

/** What the manifests and profiles say together. Each profile overrides those before it, and all override the packs'. */
export function applyProfiles(catalog: Catalog, sources: readonly ProfileSource[]) {
  /** Why each component that is switched off is. */
  const switchedOff = new Map<Entry, string>();
  const config = new Map<Entry, object>();
  const equipment: Record<string, string[]> = {};
  const models: Record<string, string> = {};
  for (const entry of catalog.entries)
    if (entry.component.enabled === false) switchedOff.set(entry, "it is off by default");

  const layers = [
    ...catalog.packs.map((pack) => ({ origin: fileOf(pack, "profile.json"), profile: pack.profile })),
    ...sources.map((source) =>
      typeof source === "string"
        ? { origin: source, profile: readJsonFile(source, Profile, AS_PROFILE) }
        : { origin: "The host's profile", profile: parse(Profile, source, AS_PROFILE.code, "The host's profile") },
    ),
  ];
  for (const { origin, profile } of layers) {
    // A project's profile also serves runs that load fewer packs.
    const here = <Value>(values: Record<string, Value> = {}) =>
      Object.entries(values).filter(([name]) => !catalog.isElsewhere(name));
    function named(name: string, field: string, among?: (entry: Entry) => boolean): Entry {
      try {
        return catalog.find(name, `${origin}: ${field}`, among);
      } catch (error) {
        if (name.includes(":")) throw error;
        throw invalidPack(`${messageOf(error)} If its pack is not always loaded, write "PACK:${name}".`);
      }
    }
    for (const [name, on] of here(profile.components)) {
      const entry = named(name, "components");
      if (on) switchedOff.delete(entry);
      else switchedOff.set(entry, `it is turned off in ${origin.replace(/^The /, "the ")}`);
    }
    for (const [name, values] of here(profile.config)) {
      const entry = named(name, "config", ({ kind }) => kind === "capabilities");
      config.set(entry, { ...config.get(entry), ...values });
    }
    checkRoles(catalog, origin, profile);
    Object.assign(equipment, profile.equip);
    Object.assign(models, profile.models);
  }
  return {
    switchedOff,
    config,
    equipment: new Map(Object.entries(equipment)),
    models: new Map(Object.entries(models)),
  };
}

/**
 * Turns a component of `packs` on or off in a project's profile, which is made if it is absent. The file's comments,
 * layout and encoding are kept. A file inside a pack is refused.
 */
export function setInProfile(file: string, packs: readonly Pack[], name: string, on: boolean): void {
  const catalog = new Catalog(packs);
  const entry = catalog.find(name, "The component");
  const path = realPath(resolve(file));
  const owner = packs.find(({ folder }) => folder !== undefined && isInside(folder, path));
  if (owner) {
    const message = `${file} is inside the pack "${owner.name}", which is never written to. Use a profile outside it.`;
    throw new DataNetError(AS_PROFILE.code, message);
  }
  const exists = existsSync(path);
  const { components = {} } = exists ? readJsonFile(path, Profile, AS_PROFILE) : {};
  const before = exists ? decodeFile(path, AS_PROFILE) : { text: "{}\n", encoding: "utf-8", marked: false };
  const spellings = Object.keys(components).filter((spelled) => {
    try {
      return catalog.find(spelled, file) === entry;
    } catch {
      // It names a component of a pack that is not loaded now.
      return false;
    }
  });

  const { modify, applyEdits } = jsonc();
  const indent = /^[ \t]+(?=")/m.exec(before.text)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent[0] === " " ? indent.length : 4 };
  // At the front, since a key added at the end would come between the last one and its comment.
  const options = { formattingOptions, getInsertionIndex: () => 0 };
  let text = before.text;
  for (const key of spellings.length > 0 ? spellings : [`${entry.pack?.name}:${entry.key}`])
    text = applyEdits(text, modify(text, ["components", key], on, options));

  const bytes = Buffer.from(before.marked ? `\ufeff${text}` : text, before.encoding === "utf-8" ? "utf8" : "utf16le");
  if (before.encoding === "utf-16be") bytes.swap16();
  const temporary = `${path}.${randomUUID()}.tmp`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(temporary, bytes, { flush: true, mode: exists ? statSync(path).mode : undefined });
  renameSync(temporary, path);
}
