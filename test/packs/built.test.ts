import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../../packages/core/test/packs/fixture.ts";

const repository = join(import.meta.dirname, "../..");
const source = join(repository, "extensions/workspace");
const { build } = createRequire(createRequire(import.meta.url).resolve("tsup"))("esbuild");
const node = (cwd, ...args) => execFileSync(process.execPath, args, { cwd, encoding: "utf8", stdio: "pipe" });
const application = (packs) => `
  import { createAgent, memoryStore, scriptedModel } from "datanet";
  const model = scriptedModel([{ calls: [{ name: "read_file", input: { path: "a.txt" } }] }, "Done."]);
  const agent = await createAgent({ store: memoryStore(), model, packs: [${packs}] });
  await agent.run("Read.");
  console.log(model.requests[1].messages.at(-1).text);`;

test("an installed pack takes its TypeScript entries from its build", async () => {
  const folder = folderWith({ "a.txt": "Installed", "app.mjs": application('"@datanet/workspace"') });
  const installed = join(folder, "node_modules/@datanet/workspace");
  const manifest = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
  mkdirSync(installed, { recursive: true });
  for (const name of manifest.files.filter((name) => name !== "dist"))
    cpSync(join(source, name), join(installed, name), { recursive: true });
  // The rest of DataNet runs from source here, and this package must not.
  writeFileSync(
    join(installed, "package.json"),
    JSON.stringify({ ...manifest, exports: manifest.exports["."].default }),
  );
  symlinkSync(join(source, "node_modules"), join(installed, "node_modules"));
  symlinkSync(join(repository, "packages/datanet"), join(folder, "node_modules/datanet"));
  const entryPoints = [join(source, "src/index.ts")];
  await build({
    entryPoints,
    outdir: join(installed, "dist"),
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    packages: "external",
  });
  expect(node(folder, "--conditions=@datanet/source", "app.mjs")).toContain("Installed");
});

test("a pack works in a bundle of one file, with none of its folders", async () => {
  const folder = folderWith({ "a.txt": "Bundled" });
  await build({
    stdin: { contents: `import pack from "@datanet/workspace";${application("pack")}`, resolveDir: repository },
    outfile: join(folder, "app.mjs"),
    bundle: true,
    format: "esm",
    platform: "node",
    conditions: ["@datanet/source"],
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  });
  expect(node(folder, "app.mjs")).toContain("Bundled");
});
