import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DataNetError } from "@datanet/core";

const require = createRequire(import.meta.url);

function manifestOf(name: string): { version: string; peerDependencies: Record<string, string> } | undefined {
  try {
    return JSON.parse(readFileSync(require.resolve(`${name}/package.json`), "utf8"));
  } catch {
    return undefined;
  }
}

/** Throws, with the line that installs them, unless Harness's packages are there in the version that is supported. */
export function requireHarness(): void {
  const peers = Object.entries(manifestOf("@datanet/adapter-harness")?.peerDependencies ?? {});
  const wrong = peers.find(([name, version]) => manifestOf(name)?.version !== version);
  if (!wrong) return;
  const found = manifestOf(wrong[0])?.version;
  const problem = found ? `${found} is installed` : "it is not installed";
  const line = `npm install --save-exact --ignore-scripts ${peers.map((peer) => peer.join("@")).join(" ")}`;
  throw new DataNetError(
    "harness-missing",
    `The Harness executor needs ${wrong.join(" ")}, and ${problem}. Run:\n${line}`,
  );
}
