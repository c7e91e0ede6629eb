import { execSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadPack } from "@datanet/core";
import createTeam from "../../scenarios/rig/team.ts";

/**
 * Puts a `git` first on the path that, in the `nth` command that writes, kills the real git and then this process. With
 * no `delay`, git dies as it first writes to a file, which leaves its lock or its half-made record behind.
 */
function dieInsideGit({ bin, nth, delay }) {
  const git = execSync("command -v git", { encoding: "utf8" }).trim();
  const cut = delay ? `"${git}" "$@" & sleep ${delay}; kill -9 $!` : `(ulimit -c 0; ulimit -f 0; exec "${git}" "$@")`;
  const script = `#!/bin/sh
case " $* " in *" rev-parse "* | *" for-each-ref "* | *" diff-"*) exec "${git}" "$@" ;; esac
n=1; until mkdir "${bin}/$n" 2>/dev/null; do n=$((n + 1)); done
[ $n -eq ${nth} ] || exec "${git}" "$@"
${cut}
kill -9 ${process.pid}
`;
  mkdirSync(bin);
  writeFileSync(join(bin, "git"), script, { mode: 0o755 });
  process.env.PATH = `${bin}:${process.env.PATH}`;
}

/** The rig's `setup` for a group that is allowed every call. */
export default async ({ killInGit, ...options }) => {
  if (killInGit) dieInsideGit(killInGit);
  const pack = await loadPack(join(import.meta.dirname, "../../../extensions/multi-agent"));
  return createTeam({
    ...options,
    network: "collaboration",
    packs: [pack, "@datanet/workspace"],
    permissions: { allow: ["*"] },
  });
};
