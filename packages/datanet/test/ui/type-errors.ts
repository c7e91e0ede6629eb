import { spawnSync } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = join(import.meta.dirname, "../../../..");

/** What the compiler says of one file, and of all that it imports, under the repository's options. */
export function typeErrors(file: string): string[] {
  using folder = mkdtempDisposableSync(join(tmpdir(), "datanet-types-"));
  const compilerOptions = { typeRoots: [join(root, "node_modules/@types")] };
  const config = { extends: join(root, "tsconfig.json"), compilerOptions, files: [file], include: [] };
  writeFileSync(join(folder.path, "tsconfig.json"), JSON.stringify(config));
  const tsc = [join(root, "node_modules/typescript/bin/tsc"), "-p", folder.path];
  const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: "utf8" });
  return status === 0 ? [] : (stdout + stderr).split("\n");
}
