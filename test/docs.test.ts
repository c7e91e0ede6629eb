import { execFile } from "node:child_process";
import { existsSync, globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";

const root = join(import.meta.dirname, "..");
const pages = ["README.md", "CONTRIBUTING.md", ...globSync("docs/*.md", { cwd: root })].map((name) => ({
  name,
  text: readFileSync(join(root, name), "utf8"),
}));

// Inside the repository, so that the packages resolve. The examples get them as users do, built.
mkdirSync(join(root, ".data"), { recursive: true });
const folder = mkdtempSync(join(root, ".data/docs-"));
afterAll(() => rmSync(folder, { recursive: true }));

/** A block that starts with its imports is a whole program. */
const programs = pages.flatMap(({ name, text }) =>
  [...text.matchAll(/^```ts\n(import .*?)^```$/gms)].map(([, code], index) => {
    const file = join(folder, `${name.replace(/\W/g, "-")}-${index + 1}`, "example.ts");
    mkdirSync(dirname(file));
    writeFileSync(file, code);
    return { title: `${name}, example ${index + 1}`, file, code };
  }),
);

const { PATH, NODE_COMPILE_CACHE } = process.env;
const node = (args, cwd) =>
  promisify(execFile)(process.execPath, args, { cwd, env: { PATH, NODE_COMPILE_CACHE } }).catch((error) => {
    throw new Error(error.stdout + error.stderr);
  });

test("every example compiles", async () => {
  const config = { extends: join(root, "tsconfig.base.json"), include: ["."] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify(config));
  await expect(node([join(root, "node_modules/typescript/bin/tsc"), "-p", folder], root)).resolves.toBeDefined();
}, 300_000);

const needsEndpoint = ({ code }) => /model: "|HttpModelClient|resolveModel/.test(code);

test.concurrent.each(programs.filter((program) => !needsEndpoint(program)))("$title runs", async ({ file }) => {
  await expect(node([file], dirname(file))).resolves.toBeDefined();
});

test.each(pages)("every link in $name leads to a file, and to a heading that it has", ({ name, text }) => {
  const anchorsOf = (page) =>
    [...page.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = [...text.matchAll(/\]\((?!https?:)([^)#\s]*)(?:#([^)]+))?\)/g)].filter(([, path, anchor]) => {
    const file = path ? join(root, dirname(name), path) : join(root, name);
    return !existsSync(file) || (anchor && !anchorsOf(readFileSync(file, "utf8")).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README lists every page", () => {
  expect(
    pages
      .slice(1)
      .filter(({ name }) => !pages[0].text.includes(`](${name})`))
      .map(({ name }) => name),
  ).toEqual([]);
});
