import { existsSync, readdirSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { describe, expect, test } from "vitest";
import { importsOf } from "../scripts/imports.mjs";
import { manifestOf, published } from "../scripts/launch/packages.mjs";
import { root } from "../scripts/launch/tools.mjs";

/** A package may import only those of a lower layer, or those that `WITHIN_LAYER` gives it. */
const LAYERS = [
  /^packages\/effect$/,
  /^packages\/core$/,
  /^packages\/(executor-.+|adapter-harness|preset)$|^extensions\//,
  /^packages\/(datanet|cli|server|cluster)$/,
];
/** The library stays light: of its neighbours it loads only the cluster, as an optional peer. */
const WITHIN_LAYER: Record<string, string[]> = {
  "@datanet/cli": ["datanet", "@datanet/server", "@datanet/cluster"],
  "@datanet/server": ["datanet"],
  datanet: ["@datanet/cluster"],
};

const packages = published.map((folder) => {
  const manifest = manifestOf(folder);
  return {
    name: manifest.name as string,
    folder: join(root, folder),
    layer: LAYERS.findIndex((pattern) => pattern.test(folder)),
    declared: Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    bundled: Object.keys(manifest.devDependencies ?? {}).filter((name) => !name.includes("datanet")),
    entries: Object.entries<Record<string, string>>(manifest.exports ?? {}).map(([subpath, target]) => ({
      specifier: manifest.name + subpath.slice(1),
      source: target["@datanet/source"],
    })),
  };
});

function importsIn(folder: string): { file: string; specifier: string }[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => join(folder, name))
    .flatMap((file) => importsOf(file).map((specifier) => ({ file, specifier })));
}

const sourceOf = (folder: string) =>
  ["src", "capabilities", "tables", "toolboxes"]
    .map((name) => join(folder, name))
    .filter(existsSync)
    .flatMap(importsIn);

const packageName = (specifier: string) => specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
const ours = (specifier: string) => packages.find(({ name }) => name === packageName(specifier));

test("our packs use only what anybody's pack may", () => {
  const packs = packages.filter(({ folder }) => dirname(folder) === join(root, "extensions"));
  const specifiers = packs.flatMap(({ folder }) => sourceOf(folder)).map(({ specifier }) => specifier);
  expect(specifiers).toContain("@datanet/core");
  expect(specifiers).not.toContain("@datanet/core/internal");
});

describe.each(packages)("$name", ({ name, folder, layer, declared, bundled, entries }) => {
  const imports = sourceOf(folder);

  test("depends only on packages below it", () => {
    expect(layer, "give this package a layer").not.toBe(-1);
    const upward = declared.filter((other) => (ours(other)?.layer ?? -1) >= layer);
    expect(upward.filter((other) => !WITHIN_LAYER[name]?.includes(other))).toEqual([]);
  });

  test("imports only what it declares", () => {
    const bare = imports.filter(({ specifier }) => !/^(\.|node:)/.test(specifier));
    expect(bare.filter(({ specifier }) => ![...declared, ...bundled].includes(packageName(specifier)))).toEqual([]);
  });

  test("reaches other packages only through their exports", () => {
    const deep = imports.filter(({ file, specifier }) =>
      specifier.startsWith(".")
        ? !join(dirname(file), specifier).startsWith(folder + sep)
        : ours(specifier)?.entries.every((entry) => entry.specifier !== specifier),
    );
    expect(deep).toEqual([]);
  });

  test("exports what its snapshot lists", async () => {
    const lines = [];
    for (const { specifier, source } of entries) {
      if (!source) continue;
      const names = Object.keys(await import(join(folder, source))).sort();
      lines.push(specifier, ...names.map((exported) => `  ${exported}`));
    }
    await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(`exports/${name.replace("@datanet/", "")}.txt`);
  });
});
