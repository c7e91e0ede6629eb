import { randomUUID } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import { DataNetError, messageOf } from "@datanet/core";
import type { Contents } from "./contents.ts";

/** Copies a preset's files to a folder that does not exist. The copy appears whole or not at all. */
export function copyContents({ folder, files }: Contents, target: string): void {
  if (lstatSync(target, { throwIfNoEntry: false }))
    throw new DataNetError("preset-exists", `${target} exists already. Choose another id.`);
  const draft = join(dirname(target), `.${randomUUID()}`);
  try {
    for (const name of Object.keys(files)) {
      const [from, to] = [join(folder, name), join(draft, name)];
      mkdirSync(dirname(to), { recursive: true });
      if (lstatSync(from).isSymbolicLink()) symlinkSync(relative(dirname(from), realpathSync(from)) || ".", to);
      else {
        copyFileSync(from, to);
        // An installed package's files may be read-only, and a copy is for editing.
        chmodSync(to, statSync(to).mode | 0o200);
      }
    }
    renameSync(draft, target);
  } catch (cause) {
    if (existsSync(draft)) rmSync(draft, { recursive: true });
    throw new DataNetError("preset-copy-failed", `${target} could not be written: ${messageOf(cause)}`, { cause });
  }
}
