import { execFileSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Makes the tarballs once, for each installer, as a user does, in the folder that also holds each check's projects. */
export default function setup({ provide }) {
  // The space is there because users' folders have them.
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "datanet install-")));
  for (const [manager, flags] of Object.entries({ npm: [], pnpm: ["--pnpm"] })) {
    const args = ["run", "tarballs", "--", join(scratch, manager, "vendor"), ...flags];
    execFileSync("npm", args, { stdio: ["ignore", "ignore", "pipe"] });
  }
  provide("scratch", scratch);
  return () => rm(scratch, { recursive: true, force: true });
}
