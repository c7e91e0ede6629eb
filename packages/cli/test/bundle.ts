import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const SOURCES = ["{packages,extensions}/*/{src,capabilities}/**/*.ts", "pnpm-lock.yaml", "packages/cli/test/bundle.ts"];
const HOUR_MS = 3_600_000;

export const CACHE = join(root, "packages/cli/node_modules/.cache");

/** Each module goes on finding files and packages from its own place. */
const inPlace = {
  name: "in-place",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.ts$|ripgrep.*\.js$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8").replaceAll("import.meta.url", JSON.stringify(pathToFileURL(path))),
    })),
};

/** The command as a bundle, which starts in half the time that its source does. It is built again after any edit. */
export async function bundledCommand() {
  const files = globSync(SOURCES, { cwd: root }).sort();
  const versions = files.map((file) => [file, statSync(join(root, file)).mtimeMs]);
  const folder = join(CACHE, `bundle-${createHash("sha256").update(JSON.stringify(versions)).digest("hex")}`);
  if (!existsSync(folder)) await buildInto(folder);
  return join(folder, "bin.mjs");
}

async function buildInto(folder) {
  mkdirSync(CACHE, { recursive: true });
  for (const old of globSync(join(CACHE, "bundle-*"))) {
    const age = Date.now() - (statSync(old, { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (age > 24 * HOUR_MS) rmSync(old, { recursive: true, force: true });
  }
  const draft = mkdtempSync(join(CACHE, "bundle-draft-"));
  await build({
    entryPoints: [join(root, "packages/cli/src/bin.ts")],
    outdir: draft,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    conditions: ["@datanet/source"],
    banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
    plugins: [inPlace],
    logLevel: "error",
  });
  try {
    renameSync(draft, folder);
  } catch (error) {
    // Another test file has built the same.
    rmSync(draft, { recursive: true });
    if (!existsSync(folder)) throw error;
  }
}
