import { join, resolve } from "node:path";
import { Composition, choices, DataNetError, messageOf } from "@datanet/core";
import { surroundings } from "@datanet/core/internal";
import { readDefinition } from "./definition/definition.ts";
import { Contents, invalidPreset } from "./folder/contents.ts";
import { copyContents } from "./folder/copy.ts";
import {
  builtInFolder,
  checkId,
  definitionFile,
  type Place,
  PRESET_ID,
  placesIn,
  type Trust,
} from "./folder/places.ts";
import { Generation, type PresetSeat } from "./mount/generation.ts";
import { type Host, mountPreset } from "./mount/mount.ts";

const MOST_ATTEMPTS = 3;

/** A preset, as its files describe it. */
export interface PresetInfo extends Place {
  /** A digest of every file's path and bytes. It is absent if they cannot be read. */
  stamp?: string;
  description?: string | undefined;
  /** Why it cannot be used. */
  error?: { code: string; message: string };
}

/** Where presets are, and which of a project's may run. */
export interface RosterOptions extends Pick<Host, "from"> {
  /** A folder of the user's presets. `~/.config/datanet/presets` by default. */
  user?: string | undefined;
  /** A folder of the project's. `presets` in the working directory by default. */
  project?: string | undefined;
  /** Asked before a generation of a project's preset is mounted. Only `true` lets its code run. */
  trusted?(preset: Place & { stamp: string }): boolean | Promise<boolean>;
}

/** The presets that a host has, and their standing mounts. */
export class Roster {
  /** In order of rank: a later one cannot take an id, so a project can never stand in for `reader`. */
  readonly folders: Readonly<Record<Trust, string>>;
  readonly #host: Host;
  readonly #trusted: RosterOptions["trusted"];
  readonly #generations = new Set<Generation>();
  readonly #current = new Map<string, Generation>();
  readonly #scans = new Map<string, Contents>();
  #isClosed = false;

  constructor({
    user = surroundings.presets(),
    project = "presets",
    trusted,
    ...host
  }: RosterOptions & Partial<Host> = {}) {
    this.folders = { "built-in": builtInFolder(), user: resolve(user), project: resolve(project) };
    this.#host = { ...host, composition: host.composition ?? new Composition() };
    this.#trusted = trusted;
  }

  /** Every preset, a broken one with its error. It runs no code. */
  list(): PresetInfo[] {
    const places = this.#places();
    return places.map((place) =>
      this.#describe(
        place,
        places.find(({ id }) => id === place.id),
      ),
    );
  }

  /** Mounts a preset apart from any session and disposes it again. It throws what opening an agent on it would. */
  async check(id: string): Promise<PresetInfo & { tools: string[]; warnings: string[] }> {
    const place = this.#find(id);
    const mount = await this.#mount(place, this.#scan(place));
    const added = [...mount.composition.tools.keys()].filter((name) => !this.#host.composition.tools.has(name));
    await mount.dispose();
    return { ...this.#describe(place), tools: added, warnings: mount.composition.warnings };
  }

  /** Copies a preset under a new id. A project's becomes a user's only if it is trusted, since the copy would be. */
  async copy(id: string, newId: string, to: "user" | "project" = "user"): Promise<PresetInfo> {
    const place = this.#find(id);
    checkId(newId);
    const [rival] = this.#places(newId);
    if (rival) throw new DataNetError("preset-exists", `"${newId}" is taken, by ${rival.folder}. Choose another id.`);
    const contents = this.#scan(place);
    if (to !== "project") await this.#requireTrust(place, contents);
    const trust = to === "project" ? to : "user";
    const folder = join(this.folders[trust], newId);
    copyContents(contents, folder);
    return this.#describe({ id: newId, trust, folder });
  }

  /** Joins a preset's standing mount. If any of its files has changed, that is a new generation. */
  async join(id: string): Promise<PresetSeat> {
    for (let attempt = 1; ; attempt++) {
      const joining = this.#join(id);
      const tried = this.#current.get(id)?.contents;
      try {
        return await joining;
      } catch (error) {
        // A file that was saved during the mount may have been read half old and half new.
        if (!tried || attempt === MOST_ATTEMPTS || this.#scan(this.#find(id)).stamp === tried.stamp) throw error;
      }
    }
  }

  async #join(id: string): Promise<PresetSeat> {
    if (this.#isClosed) throw new DataNetError("closed", "This roster has been closed.");
    const last = this.#current.get(id);
    try {
      const place = this.#find(id);
      const contents = this.#scan(place);
      const isSame = last?.contents.stamp === contents.stamp && last.contents.folder === contents.folder;
      if (isSame && !last.isRetired) return await last.join();
      // A generation may need what only one can hold, such as a port, so an idle one goes first.
      const mounting = Promise.resolve(last?.retire()).then(() => this.#mount(place, contents));
      const next: Generation = new Generation(id, contents, mounting, () => this.#forget(next));
      this.#generations.add(next);
      this.#current.set(id, next);
      return await next.join();
    } catch (error) {
      await last?.retire();
      throw error;
    }
  }

  /** The generations that hold resources now. */
  generations(): { id: string; stamp: string; sessions: number; current: boolean }[] {
    return [...this.#generations].map(({ id, contents: { stamp }, sessions, isRetired }) => ({
      id,
      stamp,
      sessions,
      current: !isRetired,
    }));
  }

  /** Disposes every generation. Close their sessions first. */
  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#generations].map((generation) => generation.dispose()));
  }

  #forget(generation: Generation): void {
    this.#generations.delete(generation);
    if (this.#current.get(generation.id) === generation) this.#current.delete(generation.id);
  }

  #places(only?: string): Place[] {
    const roots = Object.entries(this.folders) as [Trust, string][];
    const distinct = roots.filter(([, root], index) => roots.findIndex(([, other]) => other === root) === index);
    return distinct.flatMap(([trust, root]) => placesIn(root, trust, only));
  }

  #find(id: string): Place {
    checkId(id);
    const [place] = this.#places(id);
    if (place) return place;
    const valid = choices(id, new Set(this.#places().flatMap((each) => (PRESET_ID.test(each.id) ? each.id : []))));
    const { user, project } = this.folders;
    throw new DataNetError("unknown-preset", `There is no ${id}/preset.yaml in ${user} or ${project}. ${valid}`);
  }

  #scan(place: Place): Contents {
    try {
      definitionFile(place);
      const contents = new Contents(place.folder, this.#scans.get(place.folder));
      this.#scans.set(place.folder, contents);
      return contents;
    } catch (error) {
      throw error instanceof DataNetError
        ? error
        : invalidPreset(`${place.folder} cannot be read: ${messageOf(error)}`);
    }
  }

  #describe(place: Place, first = place): PresetInfo {
    const info: PresetInfo = { ...place };
    try {
      checkId(place.id);
      if (first !== place) throw invalidPreset(`"${place.id}" is taken, by ${first.folder}. Rename ${place.folder}.`);
      const contents = this.#scan(place);
      info.stamp = contents.stamp;
      info.description = readDefinition(definitionFile(place), contents).agent.description;
    } catch (error) {
      info.error = { code: error instanceof DataNetError ? error.code : "invalid-preset", message: messageOf(error) };
    }
    return info;
  }

  async #requireTrust(place: Place, { stamp }: Contents): Promise<void> {
    if (place.trust !== "project" || (await this.#trusted?.({ ...place, stamp })) === true) return;
    const problem = `The preset "${place.id}" came with this project and would run as you.`;
    const advice = `Read ${place.folder}, then trust it with the option presets: { trusted: ({ id }) => id === "${place.id}" }.`;
    throw new DataNetError("preset-untrusted", `${problem} ${advice}`);
  }

  async #mount(place: Place, contents: Contents) {
    const definition = readDefinition(definitionFile(place), contents);
    await this.#requireTrust(place, contents);
    return mountPreset(place.id, definition, contents, this.#host);
  }
}
