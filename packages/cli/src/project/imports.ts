import { readFileSync, statSync } from "node:fs";
import { registerHooks } from "node:module";
import { fileURLToPath } from "node:url";
import { isInside } from "@datanet/core";
import { digestOf, type Fingerprints } from "./fingerprints.ts";

/** Packs as the user accepted them. */
export interface Accepted {
  paths: readonly string[];
  files: Fingerprints;
  /** When, in milliseconds since 1970. */
  at: number;
  /** How to accept them again. */
  advice: string;
}

const within = (roots: readonly string[], file: string) => roots.some((root) => isInside(root, file));

const LENT = /^(datanet|@datanet\/[^/]+|zod)(\/|$)/;

/** A hook lasts as long as the process, and a worker mounts the same packs again and again. */
let isLending = false;
const guarded = new Map<string, Set<string>>();

/** From now on, a pack in a folder that has not installed DataNet or zod gets the command's own. */
export function lendPackages(): void {
  if (isLending) return;
  isLending = true;
  registerHooks({
    resolve(specifier, context, nextResolve) {
      try {
        return nextResolve(specifier, context);
      } catch (error) {
        if (!LENT.test(specifier) || (error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
        return nextResolve(specifier, { ...context, parentURL: import.meta.url });
      }
    },
  });
}

/**
 * From now on, refuses a module that these packs import, at any depth, if it lies in one of `folders` and has been
 * written since they were accepted. Fingerprints cover neither what lies outside a pack nor an import during a run.
 */
export function guardImports({ paths, files, at, advice }: Accepted, folders: readonly string[]): void {
  if (paths.length === 0) return;
  const key = JSON.stringify([paths, at]);
  const known = guarded.get(key);
  const watched = known ?? new Set();
  for (const folder of folders) if (!within([...watched], folder)) watched.add(folder);
  if (known) return;
  guarded.set(key, watched);
  const reached = new Set<string | undefined>();
  registerHooks({
    resolve(specifier, context, nextResolve) {
      const resolved = nextResolve(specifier, context);
      if (!resolved.url.startsWith("file:")) return resolved;
      const file = fileURLToPath(resolved.url);
      if (!reached.has(context.parentURL) && !within(paths, file)) return resolved;
      reached.add(resolved.url);
      const written = within([...watched], file) && statSync(file).mtimeMs > at;
      if (written && files[file] !== digestOf(readFileSync(file)))
        throw new Error(`${file} has changed since you trusted the pack that imports it. ${advice}`);
      return resolved;
    },
  });
}
