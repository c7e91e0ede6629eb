import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { DataNetError } from "@datanet/core";
import { EXIT } from "../output/exit.ts";
import { err } from "../output/print.ts";
import { confirmTrust, projectLines } from "../project/consent.ts";
import { CONFIG_FILE, PROFILE_FILE, readProject } from "../project/project.ts";
import { revokeTrust, saveTrust } from "../project/trust.ts";
import { canAsk } from "../terminal/ask.ts";

/** `datanet trust [DIR]` */
export default async function trust(dir: string | undefined, { revoke }: { revoke?: boolean }): Promise<number> {
  const given = resolve(dir ?? ".");
  const folder = existsSync(given) ? realpathSync(`${given}/.`) : given;
  if (revoke) {
    revokeTrust(folder);
    err.line(`The config in ${folder} is not trusted.`);
    return EXIT.completed;
  }
  const at = Date.now();
  const project = readProject(folder);
  if (!project)
    throw new DataNetError("invalid-config", `${folder} has no ${CONFIG_FILE} or ${PROFILE_FILE} to trust.`);
  err.lines(projectLines(project));
  if (canAsk() && !(await confirmTrust())) return EXIT.cancelled;
  saveTrust(project, at);
  err.line("Trusted, until any of it changes.");
  return EXIT.completed;
}
