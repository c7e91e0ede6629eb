import { globSync, readFileSync, writeFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every package builds with this file, from its own folder: the source of each export and each command is an entry.
// The declarations come from scripts/declarations.mjs.
const { exports, devDependencies = {}, bin = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const modules = Object.values<Record<string, string>>(exports).flatMap((target) => target["@datanet/source"] ?? []);
const commands = Object.values<string>(bin).map((path) => path.replace(/dist\/(.+)\.js$/, "src/$1.ts"));

// A development dependency that the source imports is bundled, so its licence must go with it.
let bundled: string[] = [];

function noteBundled(inputs = {}): void {
  const isUsed = (name: string) => Object.keys(inputs).some((path) => path.includes(`node_modules/${name}/`));
  bundled = Object.keys(devDependencies).filter(isUsed);
}

function licenseOf(name: string): string {
  const [file] = globSync(`node_modules/${name}/LICEN[CS]E*`);
  if (!file) throw new Error(`${name} is bundled, and has no licence file.`);
  return `## ${name}\n\n${readFileSync(file, "utf8")}`;
}

export default defineConfig({
  entry: [...modules, ...commands],
  format: "esm",
  target: "node26",
  clean: true,
  // `node:sqlite` exists only with its prefix.
  removeNodeProtocol: false,
  esbuildPlugins: [{ name: "licenses", setup: ({ onEnd }) => onEnd(({ metafile }) => noteBundled(metafile?.inputs)) }],
  async onSuccess() {
    if (bundled.length > 0) writeFileSync("dist/licenses.md", bundled.map(licenseOf).join("\n"));
  },
});
