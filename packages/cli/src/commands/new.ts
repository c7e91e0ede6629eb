import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DataNetError, messageOf } from "@datanet/core";
import { packFiles } from "../new/files.ts";
import { idOf } from "../new/name.ts";
import { EXIT } from "../output/exit.ts";
import { commandLine, hint } from "../output/hints.ts";
import { err } from "../output/print.ts";

/** `datanet new pack NAME` */
export default async function newPack(name: string): Promise<number> {
  const id = idOf(name);
  const folder = resolve(id);
  const files = packFiles(name, id);
  try {
    if (existsSync(folder) && readdirSync(folder).length > 0) throw new Error("it is not empty. Choose another name.");
    for (const [path, text] of files) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text, { flag: "wx" });
    }
  } catch (cause) {
    throw new DataNetError("usage", `Cannot make the pack in ${folder}: ${messageOf(cause)}`, { cause });
  }
  err.line(`Made the pack ${name} in ${folder}.`);
  hint("To test it", `(cd ${id} && npm install && npm test)`);
  const options = ["--pack", `./${id}`, "--team", `${id}-desk`, "--model", "openai/gpt-5-mini"];
  hint("To try it", commandLine(undefined, "run", "Remember that the key is under the mat", ...options));
  return EXIT.completed;
}
