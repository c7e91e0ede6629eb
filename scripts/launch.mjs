// Behind every root script. It and its parts must run on Node 20, with nothing installed.
import { join, resolve } from "node:path";
import { handOver } from "./launch/hand-over.mjs";
import { build, install, pnpm } from "./launch/prepare.mjs";
import { fail, findNode, root, runTool, toolEnv } from "./launch/tools.mjs";
import { rehearseRelease } from "./ship/rehearse.mjs";
import { makeTarballs } from "./ship/tarballs.mjs";

/** Runs a script of the repository as the last thing this process does. */
const runScript = (node, script, args) => handOver(node, [join(root, script), ...args], root, toolEnv(node));

/** Where the user typed `npm run NAME`. npm moves to the root, and under any other script INIT_CWD is somebody else's. */
const userFolder = (name) => (process.env.npm_lifecycle_event === name && process.env.INIT_CWD) || process.cwd();

/** Builds, and runs Node where the user typed `npm run NAME`. */
function runForUser(name, node, args) {
  build(node);
  const cwd = userFolder(name);
  // The silence that .npmrc asks for must not reach an npm that an agent runs.
  const { npm_config_loglevel: _, ...inherited } = process.env;
  handOver(node, args, cwd, { ...inherited, PWD: cwd, DATANET_COMMAND: "npm start --" });
}

const commands = {
  start: (node, args) =>
    runForUser("start", node, [join(root, "packages/cli/dist/bin.js"), ...(args.length > 0 ? args : ["demo"])]),
  node(node, [file, ...args]) {
    if (!file || file.startsWith("-")) fail("Expected: npm run node -- FILE [ARGS]", 2);
    runForUser("node", node, [file, ...args]);
  },
  build,
  test(node, args) {
    build(node);
    runScript(node, "node_modules/vitest/vitest.mjs", ["run", ...args]);
  },
  "test:install": (node, args) => commands.test(node, ["--config=test/install/vitest.config.ts", ...args]),
  tarballs(node, args) {
    const [folder = join(root, "tarballs"), ...extra] = args.filter((arg) => arg !== "--pnpm");
    if (folder.startsWith("-") || extra.length > 0) fail("Expected: npm run tarballs -- [FOLDER] [--pnpm]", 2);
    build(node);
    makeTarballs(node, resolve(userFolder("tarballs"), folder), args.includes("--pnpm"));
  },
  "release:dry"(node) {
    build(node);
    rehearseRelease(node);
  },
  bench(node, args) {
    build(node);
    runScript(node, "bench/run.mjs", args);
  },
  check(node) {
    install(node);
    runTool(["biome", "ci", "--colors=off"], toolEnv(node));
    for (const project of [".", "apps/studio"]) runTool(["tsc", "-p", project], toolEnv(node));
    runTool(["knip", "--no-progress"], toolEnv(node));
  },
  pnpm: (node, args) => runTool([...pnpm, ...args], toolEnv(node), "inherit"),
};

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(commands, name)) fail(`Expected one of: ${Object.keys(commands).join(", ")}.`, 2);
commands[name](findNode(), args);
