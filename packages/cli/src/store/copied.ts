import type { Copy } from "@datanet/core";
import type { StoreOptions } from "../options.ts";
import { EXIT } from "../output/exit.ts";
import { commandLine, hintToGoOn } from "../output/hints.ts";
import { err, out } from "../output/print.ts";
import type { Opened } from "./stored.ts";

/** Prints a copy's id, and how to go on with it, unless it is `foreign`, given the options that it `needs`. Gives the exit code. */
export async function reportCopy(
  opened: Opened,
  { id, origin }: Copy,
  { json }: StoreOptions,
  { needs = [], foreign }: { needs?: string[]; foreign?: boolean },
) {
  const status = (await opened.store.info(id))?.status;
  if (json) out.json({ id, status, origin });
  else out.line(id);
  err.line(`Copied "${origin.id}" as it was at position ${origin.position}. The workspace's files are not copied.`);
  const next = status === "paused" ? ["resume", id] : ["run", "--id", id, "Go on"];
  hintToGoOn("To go on", commandLine(opened.location, ...next, ...needs), foreign);
  return EXIT.completed;
}
