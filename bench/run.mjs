// Usage: npm run bench [-- NAME [ARGS]]. Each other .mjs file in this folder is a benchmark, run in its own process.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".mjs") && file !== "run.mjs")
  .map((file) => file.slice(0, -".mjs".length));
const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !names.includes(chosen)) {
  console.error(`There is no benchmark "${chosen}". Choose from: ${names.join(", ")}.`);
  process.exit(2);
}

// The soak takes longer than all the others, so it runs only by name.
for (const name of chosen ? [chosen] : names.filter((name) => name !== "soak")) {
  console.log(`\n== ${name}`);
  const file = join(import.meta.dirname, `${name}.mjs`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", file, ...args], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
