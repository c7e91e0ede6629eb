import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { publint } from "publint";
import { expect, test } from "vitest";
import { pnpm } from "../../scripts/launch/prepare.mjs";
import { isOurs, packages, project, root, tarball } from "./project.ts";

const { dir, run } = project();

// The form that a release would publish, in which our packages name each other by version.
await run(...pnpm, "--dir", root, ...packages.map(({ name }) => `--filter=${name}`), "pack", "--pack-destination", dir);

test.concurrent.for(packages)("$name has its README and licence, and passes publint and attw", async ({ name }) => {
  const file = tarball(name, dir);
  const listed = (await run("tar", "-tf", file)).split("\n");
  expect(listed).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(readFileSync(file)).buffer },
    level: "warning",
  });
  expect(messages).toEqual([]);
  await run(join(root, "node_modules/.bin/attw"), file, "--profile=esm-only", "--no-definitely-typed");
});

test.for(packages)("the tarball of $name names our packages only by the files beside it", async ({ name }) => {
  const manifest = JSON.parse(await run("tar", "-xOf", tarball(name), "package/package.json"));
  const specs = Object.keys(manifest)
    .filter((field) => /dependencies$/i.test(field))
    .flatMap((field) => Object.entries(manifest[field]));
  expect(specs.filter(([other, spec]) => isOurs(other) && spec !== `file:${basename(tarball(other))}`)).toEqual([]);
});

test("the team pack carries the licences of the libraries that are bundled in it", async () => {
  const text = await run("tar", "-xOf", tarball("@datanet/multi-agent"), "package/dist/licenses.md");
  expect(text).toMatch(/## csv-parse\n.*Copyright.*## minisearch\n.*Copyright/s);
});

test("a rehearsed release takes in every package, at one version, and changes nothing", async () => {
  const manifest = () => readFileSync(join(root, "packages/datanet/package.json"), "utf8");
  const before = manifest();
  const output = await run("npm", "--prefix", root, "run", "release:dry");
  const versions = packages.map(({ name }) => new RegExp(`\\s${name}@(\\S+)`).exec(output)?.[1]);
  expect([...new Set(versions)], output).toEqual([expect.stringMatching(/^\d+\.\d+\.\d+$/)]);
  expect(manifest()).toBe(before);
});
