import { type ChildProcess, spawn } from "node:child_process";
import { delimiter, dirname } from "node:path";
import type { SampleFolder } from "./sample.ts";

const INHERITED = ["TERM", "COLORTERM", "NO_COLOR", "FORCE_COLOR", "LANG", "LC_ALL"];

/** Starts this very command in the sample. It gets none of the user's settings, keys, proxies or home. */
export function startChild(args: string[], folder: SampleFolder, baseUrl: string, stop: AbortSignal): ChildProcess {
  const env = {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    // The sample's tests need a Node, and this one is known to be new enough.
    PATH: [dirname(process.execPath), process.env.PATH].join(delimiter),
    HOME: folder.root,
    TMPDIR: folder.root,
    DATANET_MODEL: "scripted",
    DATANET_BASE_URL: baseUrl,
  };
  const command = [...process.execArgv, ...process.argv.slice(1, 2), ...args];
  // Both of its streams are the demo's output.
  const child = spawn(process.execPath, command, { cwd: folder.project, env, stdio: ["ignore", 1, 1] });
  // Its own advice on how to go on would name a folder that is about to be removed.
  stop.addEventListener("abort", () => child.kill("SIGKILL"));
  return child;
}
