import { basename, join } from "node:path";
import { manifestOf, published } from "../launch/packages.mjs";
import { pnpm } from "../launch/prepare.mjs";
import { root, runTool, say } from "../launch/tools.mjs";

/** The file that pnpm packs a package into. */
const tarballOf = ({ name, version }) => `${name.replace("@", "").replace("/", "-")}-${version}.tgz`;

/** Packs the built packages into a folder that can be moved, from which any installs with the others that it needs. */
export function makeTarballs(folder, forPnpm) {
  // npm takes a relative path from the tarball that holds it, and pnpm from the project.
  const from = forPnpm ? basename(folder) : ".";
  const paths = Object.fromEntries(published.map(manifestOf).map((each) => [each.name, join(from, tarballOf(each))]));
  const filters = Object.keys(paths).map((name) => `--filter=${name}`);
  const hook = `--config.pnpmfile=${join(root, "scripts/ship/link-tarballs.cjs")}`;
  const env = { DATANET_TARBALLS: JSON.stringify(paths) };
  runTool([...pnpm, ...filters, "pack", hook, "--pack-destination", folder], { env, stdio: ["ignore", "ignore", 2] });
  say(`Packed ${published.length} packages. In your project, install the library, the command or both:`);
  for (const name of ["datanet", "@datanet/cli"]) console.log(join(folder, basename(paths[name])));
}
