import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every package builds with this file, from its own folder: the source of each export and each command is an entry.
const { exports = {}, bin = {} } = JSON.parse(readFileSync("package.json", "utf8"));
const modules = Object.values<Record<string, string>>(exports).flatMap((target) => target["@datanet/source"] ?? []);
const commands = Object.values<string>(bin).map((path) => path.replace(/dist\/(.+)\.js$/, "src/$1.ts"));

export default defineConfig({
  entry: [...modules, ...commands],
  format: "esm",
  target: "node22",
  clean: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  // `node:sqlite` exists only with its prefix.
  removeNodeProtocol: false,
});
