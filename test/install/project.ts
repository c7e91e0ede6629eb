import { execFile } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdtempSync, readFileSync, realpathSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, inject } from "vitest";
import { manifestOf, published } from "../../scripts/launch/packages.mjs";
import { pnpm } from "../../scripts/launch/prepare.mjs";

export const root = join(import.meta.dirname, "../..");
export const packages = published.map(manifestOf);
export const isOurs = (name) => packages.some((ours) => ours.name === name);

const vendorFor = (manager) => join(inject("scratch"), manager, "vendor");

export function tarball(name, cwd = vendorFor("npm")) {
  const pattern = `${name.replace("@", "").replace("/", "-")}-[0-9]*.tgz`;
  return join(cwd, globSync(pattern, { cwd })[0]);
}

/** Stands in for the registry for our scope, so that a look-up there is seen and goes no further. */
const lookUps = [];
const trap = createServer(({ url }, response) => {
  lookUps.push(url);
  response.writeHead(404).end();
}).listen(0, "127.0.0.1");
await once(trap, "listening");
afterAll(() => {
  trap.close();
  expect(lookUps).toEqual([]);
});

const INSTALL = {
  npm: ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund"],
  pnpm: [...pnpm, "add", "--prefer-offline"],
};
/** What the `npm run` that started these checks has set, and DataNet's own settings. */
const NOT_THE_USERS = /^(npm_(?!config_)|npm_config_(loglevel|local_prefix|user_agent)$|INIT_CWD$|DATANET_)/;

/** An empty folder outside the checkout. */
export function project() {
  const dir = mkdtempSync(join(inject("scratch"), "project-"));
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !NOT_THE_USERS.test(name)));
  const write = (name, text) => writeFileSync(join(dir, name), text);
  write("package.json", '{ "type": "module" }');
  write(".npmrc", `@datanet:registry=http://127.0.0.1:${trap.address().port}/\n`);

  /** Gives both of its streams, and fails with them. */
  const run = (program, ...args) =>
    promisify(execFile)(program, args, { cwd: dir, env }).then(
      ({ stdout, stderr }) => stdout + stderr,
      ({ message, stdout }) => expect.fail(`${message}\n${stdout}`),
    );
  /** The name of each copy of a package in it. */
  function installed() {
    const files = globSync("node_modules/{,**/node_modules/,.pnpm/*/node_modules/}{*,@*/*}/package.json", { cwd: dir });
    const copies = new Set(files.map((file) => realpathSync(join(dir, file))));
    return [...copies].map((file) => JSON.parse(readFileSync(file, "utf8")).name);
  }
  /** Our packages are given by name, and installed from a copy of the tarballs in the project. */
  function install(manager, ...specs) {
    const vendor = join(dir, "vendor");
    cpSync(vendorFor(manager), vendor, { recursive: true });
    return run(...INSTALL[manager], ...specs.map((spec) => (isOurs(spec) ? tarball(spec, vendor) : spec)));
  }
  return { dir, env, write, run, install, installed, datanet: join(dir, "node_modules/.bin/datanet") };
}
