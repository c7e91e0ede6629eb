import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";

// Every package builds with this file, from its own folder: each export's source is an entry.
const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
const entry = Object.values<Record<string, string>>(exports).flatMap((target) => target["@datanet/source"] ?? []);

export default defineConfig({
  entry,
  format: "esm",
  target: "node22",
  clean: true,
  // tsup sets `baseUrl`, which TypeScript 6 deprecates.
  dts: { compilerOptions: { ignoreDeprecations: "6.0" } },
  // `node:sqlite` exists only with its prefix.
  removeNodeProtocol: false,
});
