import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A scratch folder named `pack`. An object is written as JSON, and `{ link }` makes a symbolic link. */
export function folderWith(files) {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "packs-")));
  onTestFinished(() => rmSync(scratch, { recursive: true }));
  const folder = join(scratch, "pack");
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    if (typeof content.link === "string") symlinkSync(content.link, path);
    else
      writeFileSync(path, typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
  }
  return folder;
}
