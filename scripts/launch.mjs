// Behind every root script. It and its parts must run with nothing installed.
import { join, resolve } from "node:path";
import { build, install, pnpm } from "./launch/prepare.mjs";
import { fail, handOver, root, runTool } from "./launch/tools.mjs";
import { rehearseRelease } from "./ship/rehearse.mjs";
import { makeTarballs } from "./ship/tarballs.mjs";

/** Where the user typed `npm run NAME`. npm moves to the root, and under any other script INIT_CWD is somebody else's. */
const userFolder = (name) => (process.env.npm_lifecycle_event === name && process.env.INIT_CWD) || process.cwd();

/** Builds, and runs Node where the user typed `npm run NAME`. */
function runForUser(name, args) {
  build();
  const cwd = userFolder(name);
  // The silence that .npmrc asks for must not reach an npm that an agent runs.
  const { npm_config_loglevel: _, ...inherited } = process.env;
  handOver(args, cwd, { ...inherited, PWD: cwd, DATANET_COMMAND: "npm start --" });
}

const commands = {
  start: (args) =>
    runForUser("start", [join(root, "packages/cli/dist/bin.js"), ...(args.length > 0 ? args : ["demo"])]),
  node([file, ...args]) {
    if (!file || file.startsWith("-")) fail("Expected: npm run node -- FILE [ARGS]", 2);
    runForUser("node", [file, ...args]);
  },
  build,
  test(args) {
    build();
    handOver(["node_modules/vitest/vitest.mjs", "run", ...args]);
  },
  "test:install": (args) => commands.test(["--config=test/install/vitest.config.ts", ...args]),
  tarballs(args) {
    const [folder = join(root, "tarballs"), ...extra] = args.filter((arg) => arg !== "--pnpm");
    if (folder.startsWith("-") || extra.length > 0) fail("Expected: npm run tarballs -- [FOLDER] [--pnpm]", 2);
    build();
    makeTarballs(resolve(userFolder("tarballs"), folder), args.includes("--pnpm"));
  },
  "release:dry"() {
    build();
    rehearseRelease();
  },
  bench(args) {
    build();
    handOver(["bench/run.mjs", ...args]);
  },
  check() {
    install();
    runTool(["biome", "ci", "--colors=off"]);
    for (const project of [".", "apps/studio"]) runTool(["tsc", "-p", project]);
    runTool(["knip", "--no-progress"]);
  },
  pnpm: (args) => runTool([...pnpm, ...args], { stdio: "inherit" }),
};

const [name, ...args] = process.argv.slice(2);
if (!Object.hasOwn(commands, name)) fail(`Expected one of: ${Object.keys(commands).join(", ")}.`, 2);
commands[name](args);
