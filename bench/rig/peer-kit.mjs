import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { scratch } from "./scratch.mjs";

/** The peer benchmark, which is not part of the repository. */
export const KIT = join(import.meta.dirname, "../../../shared/peers");

/** The packages that pi-durable and dsh need, by the start of their names. */
const PACKAGES = ["@earendil-works/", "@deepseek-ai/"];
const LIST = "const PEERS = {";

/** A temporary copy of the kit that also knows DataNet. Its stores are on the repository's disk. */
export function copyKit() {
  const copy = mkdtempSync(join(tmpdir(), "datanet-peers-"));
  process.on("exit", () => rmSync(copy, { recursive: true, force: true }));
  mkdirSync(join(copy, "drivers"));
  // By content, since the kit may be read-only and a plain copy would be too.
  for (const folder of [".", "drivers"]) {
    for (const name of readdirSync(join(KIT, folder)).filter((file) => /\.(mjs|json)$/.test(file))) {
      writeFileSync(join(copy, folder, name), readFileSync(join(KIT, folder, name)));
    }
  }
  const runner = readFileSync(join(copy, "run.mjs"), "utf8");
  if (!runner.includes(LIST)) throw new Error(`${KIT}/run.mjs has no "${LIST}" to add DataNet to.`);
  writeFileSync(join(copy, "run.mjs"), runner.replace(LIST, `${LIST} datanet: { stores: ["memory", "sqlite"] },`));
  const driver = JSON.stringify(import.meta.resolve("./peer-driver.mjs"));
  writeFileSync(join(copy, "drivers/datanet.mjs"), `export { open } from ${driver};\n`);
  symlinkSync(scratch("peers"), join(copy, ".data"));
  return copy;
}

/** Installs the peers at the kit's versions, with none of their scripts. Returns whether that worked. */
export function installPeers(copy) {
  const manifest = JSON.parse(readFileSync(join(copy, "package.json"), "utf8"));
  const wanted = ([name]) => PACKAGES.some((start) => name.startsWith(start));
  manifest.dependencies = Object.fromEntries(Object.entries(manifest.dependencies).filter(wanted));
  writeFileSync(join(copy, "package.json"), JSON.stringify(manifest));
  try {
    const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", `--prefix=${copy}`, ...flags], {
      cwd: copy,
      stdio: ["ignore", "ignore", "inherit"],
    });
    return true;
  } catch {
    return false;
  }
}

/** Runs one workload for one `peer:store`, and returns the kit's row. */
export function runKit(copy, workload, who, args) {
  const output = execFileSync(process.execPath, ["run.mjs", workload, who, ...args], { cwd: copy, encoding: "utf8" });
  return JSON.parse(output);
}
