// Writes every package's declarations into its dist/types, from one program, so that shared types are read once.
// It checks no types, which `npm run check` does, and keeps only what a package's exports lead to.
import { cpSync, mkdtempDisposableSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, sep } from "node:path";
import { importsOf } from "./imports.mjs";
import { manifestOf, published } from "./launch/packages.mjs";
import { fail, root, runTool } from "./launch/tools.mjs";

const emitted = mkdtempDisposableSync(join(tmpdir(), "datanet-types-"));
process.on("exit", () => emitted.remove());
const settings = ["--noEmit", "false", "--noCheck", "--emitDeclarationOnly"];
runTool(["tsc", "-p", ".", ...settings, "--rootDir", ".", "--outDir", emitted.path]);

for (const folder of published) {
  const types = join(root, folder, "dist/types");
  rmSync(types, { recursive: true, force: true });
  const { name, exports, dependencies, peerDependencies } = manifestOf(folder);
  const declared = [name, ...Object.keys({ ...dependencies, ...peerDependencies })];
  const entries = Object.values(exports).flatMap((target) => target["@datanet/source"] ?? []);
  const sources = new Set(entries.map((entry) => join(folder, entry)));
  for (const source of sources) {
    if (!source.startsWith(folder + sep)) fail(`The types of ${folder} name ${source}. Export that from its package.`);
    const file = source.replace(/\.ts$/, ".d.ts");
    cpSync(join(emitted.path, file), join(types, relative(folder, file)));
    for (const specifier of importsOf(join(emitted.path, file))) {
      if (specifier.startsWith(".")) sources.add(join(dirname(source), specifier));
      // TypeScript names an inferred type by any package that exports it, and here it can see them all.
      else if (/^@?datanet/.test(specifier) && !declared.some((name) => `${specifier}/`.startsWith(`${name}/`)))
        fail(`The types of ${source} name ${specifier}, which ${folder} does not depend on. Import the type there.`);
    }
  }
}
