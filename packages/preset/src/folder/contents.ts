import { createHash } from "node:crypto";
import { type BigIntStats, existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { DataNetError, isInside } from "@datanet/core";

const MOST_ENTRIES = 1000;
const MOST_BYTES = 64_000_000;
/** Nothing in these can be imported or named, so they are no part of a preset. */
const SKIPPED = [".git", "node_modules"];
/** A file's times can miss an edit that falls in the same tick of the file system's clock, which may be this long. */
const COARSEST_TICK_MS = 2500;

const digest = (data: string | Buffer) => createHash("sha256").update(data).digest("hex");

/** The error for a preset whose files are refused. */
export const invalidPreset = (message: string): DataNetError => new DataNetError("invalid-preset", message);

/** What a preset's folder held at one moment. */
export class Contents {
  /** A real path. */
  readonly folder: string;
  /** A digest of every file's path and bytes. */
  readonly stamp: string;
  readonly #files = new Map<string, { digest: string; version?: string | undefined }>();
  #entries = 0;
  #bytes = 0;

  /** Files that are as they were in `earlier` are not read again. */
  constructor(folder: string, earlier?: Contents) {
    this.folder = realpathSync(folder);
    this.#scan(this.folder, earlier);
    this.stamp = digest(JSON.stringify([...this.#files].map(([path, file]) => [path, file.digest])));
  }

  /** A short digest of each file, by its path. */
  get files(): Record<string, string> {
    return Object.fromEntries([...this.#files].map(([path, file]) => [path, file.digest.slice(0, 12)]));
  }

  /** The real path of a file, which must be one of these and be as it was. So only what was stamped is ever used. */
  confirm(path: string): string {
    const real = existsSync(path) ? realpathSync(path) : path;
    if (!isInside(this.folder, real)) throw invalidPreset(`${real} is outside the preset. Put it in ${this.folder}.`);
    const known = this.#files.get(this.#nameOf(real));
    if (!known) throw invalidPreset(`The preset has no file ${this.#nameOf(real)}.`);
    if (existsSync(real) && digest(readFileSync(real)) === known.digest) return real;
    throw invalidPreset(`${real} has changed since the preset was mounted. Open the conversation again.`);
  }

  #nameOf(path: string): string {
    return relative(this.folder, path).split(sep).join("/");
  }

  #scan(folder: string, earlier: Contents | undefined): void {
    for (const name of readdirSync(folder).sort()) {
      if (SKIPPED.includes(name)) continue;
      if (++this.#entries > MOST_ENTRIES) throw invalidPreset(`${this.folder} has more than ${MOST_ENTRIES} files.`);
      const path = join(folder, name);
      const stats = lstatSync(path, { bigint: true });
      if (stats.isDirectory()) this.#scan(path, earlier);
      else if (stats.isSymbolicLink()) this.#addLink(path);
      else if (stats.isFile()) this.#addFile(path, stats, earlier);
      else throw invalidPreset(`${path} is not a regular file. Remove it.`);
    }
  }

  #addLink(path: string): void {
    // Editors mark an open file with a link to nowhere.
    if (!existsSync(path)) return;
    const target = realpathSync(path);
    if (!isInside(this.folder, target))
      throw invalidPreset(`${path} is a link that leads out of the preset's folder. Copy the file in.`);
    this.#files.set(this.#nameOf(path), { digest: `>${digest(this.#nameOf(target))}` });
  }

  #addFile(path: string, { ino, size, mtimeNs, ctimeNs, ctimeMs }: BigIntStats, earlier: Contents | undefined): void {
    this.#bytes += Number(size);
    if (this.#bytes > MOST_BYTES) throw invalidPreset(`${this.folder} holds more than ${MOST_BYTES / 1e6} MB.`);
    const name = this.#nameOf(path);
    const version = `${ino}:${size}:${mtimeNs}:${ctimeNs}`;
    const known = earlier ? earlier.#files.get(name) : undefined;
    const isSettled = Date.now() - Number(ctimeMs) > COARSEST_TICK_MS;
    if (known?.version === version) this.#files.set(name, known);
    else this.#files.set(name, { digest: digest(readFileSync(path)), version: isSettled ? version : undefined });
  }
}
