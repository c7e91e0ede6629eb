import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectDeliveredOnce, testKills } from "../../scenarios/rig/kills.ts";
import { createRig } from "../../scenarios/rig/rig.ts";
import { call, scriptOf } from "../team.ts";
import { branchIn, repository } from "./repository.ts";
import { approve, claim, peers, plan, propose, write } from "./script.ts";

const { KILLS, KILL_SEED = "1" } = process.env;
/** How many git commands that write the run has. */
const GIT_COMMANDS = 51;

/** Writes a file, again if a kill left the outcome unknown, and proposes it. */
const writing = (path, content) =>
  Array(4).fill(({ last }) => {
    if (last.includes("Recorded")) return "Done.";
    return last.includes(": wrote") ? propose(`Write ${path}`) : [claim(path), write(path, content)];
  });
const script = scriptOf({
  lead: [plan("a", ["b", 1])],
  "*": peers(
    { a: writing("a", "a\n"), b: (brief) => writing("b", brief.includes("rejected") ? "right\n" : "wrong\n") },
    { b: (brief) => [brief.includes("+wrong") ? call("review", { verdict: "reject", comments: "No." }) : approve] },
  ),
});

/** By folder, since an outcome is given only its team. */
const repositories = new Map();

function options() {
  const repo = repository();
  repositories.set(repo.dir, repo);
  const setup = new URL("doomed.ts", import.meta.url).href;
  return { setup, script, profile: repo.profile({ setup: "true" }), params: { peers: 2 }, checks: ["test -e a"] };
}

async function outcome({ rig, team, result }) {
  const state = await team.state();
  const repo = repositories.get(state.composition.enabled.find(({ id }) => id === "workspace").config.dir);
  const branch = branchIn(result.text);
  expect([result.verified, state.pins, repo.branches()]).toEqual([true, [], [branch]]);
  expect([repo.log(branch), repo.changed(branch), repo.git("show", `${branch}:b`)]).toEqual([
    ["Write a", "Write b"],
    ["a", "b"],
    "right",
  ]);
  const words = (await rig.facts("turn/concluded")).map(({ data }) => data.word.says);
  expect(words).toEqual(["propose", "approve", "propose", "reject", "propose", "approve"]);
  repo.git("fsck", "--no-dangling");
  repo.expectUntouched();
  return repo.git("rev-parse", `${branch}^{tree}`);
}

testKills("a collaboration", { options, outcome, share: KILLS ? 0.5 : 0.1 });

const count = Math.ceil(Number(KILLS ?? 4) / 2);
const points = Array.from({ length: count }, (_, index) => {
  const [within, delay] = createHash("sha256").update(`${KILL_SEED} ${index}`).digest();
  return {
    nth: 1 + Math.floor(((index + within / 256) / count) * GIT_COMMANDS),
    delay: delay % 3 ? 0 : (1 + (delay % 4)) / 1000,
  };
});

test.each(points)("a collaboration ends as it would have, when killed inside git command $nth", async (point) => {
  const given = options();
  const rig = createRig(given);
  const doomed = await rig.start({ killInGit: { ...point, bin: join(rig.folder, "bin") } });
  const ended = doomed.run("Go.", { key: "task" }).then(() => "The run ended before it was killed.");
  expect(await Promise.race([doomed.exited, ended])).toEqual([null, "SIGKILL"]);
  const team = await rig.open();
  const result = await team.run("Go.", { key: "task" });
  await expectDeliveredOnce(rig, team);
  await outcome({ rig, team, result });
});
