import type { StoreOptions } from "../options.ts";
import { EXIT } from "../output/exit.ts";
import { commandLine, hintToGoOn } from "../output/hints.ts";
import { err, out } from "../output/print.ts";
import { printNextSteps, resultJson } from "../output/report.ts";
import { type Stored, standingOf } from "./stored.ts";

/** Says that a command is stored, and what is left to do. Gives the exit code. */
export async function acknowledge({ network, store, location }: Stored, done: string, { json }: StoreOptions) {
  const standing = await standingOf(network, store);
  err.line(done);
  if (json) out.json(resultJson(standing));
  // A process that waits at a prompt owns nothing, so it cannot be told from none.
  if (standing.status === "interrupted" && standing.approvals.length === 0) {
    const resume = commandLine(location, "resume", network.id);
    hintToGoOn("Unless it is open in another terminal, go on with", resume, standing.foreign);
  } else printNextSteps(standing, location);
  return EXIT.completed;
}
