import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";

const CACHE = join(import.meta.dirname, "../../node_modules/.cache/node");

/** A folder that lasts for one test. `afterwards` is that test's `onTestFinished`. */
export function scratch(afterwards) {
  const folder = mkdtempSync(join(tmpdir(), "datanet-faults-"));
  afterwards(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs a program of this folder to its end. With `blocks`, of 512 bytes, no file that it writes can grow past them. */
export async function runChild(name, args, { blocks = "unlimited" } = {}) {
  const node = [process.execPath, "--conditions=@datanet/source", join(import.meta.dirname, name)];
  const child = spawn("/bin/sh", ["-c", `ulimit -f ${blocks}; exec "$@"`, "sh", ...node, ...args], {
    env: { ...process.env, NODE_COMPILE_CACHE: blocks === "unlimited" ? CACHE : undefined },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [output, [code, signal]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  return {
    code,
    signal,
    lines: output
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line)),
  };
}
