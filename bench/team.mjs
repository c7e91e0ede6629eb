// Whether a job costs as much among 1,000 agents as among 10. docs/performance.md gives the reasons for the method.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { sum, table, target } from "./rig/report.mjs";
import { scratch, storedBytes } from "./rig/scratch.mjs";

const [JOBS, ROUND, SIZES] = [10_000, 1000, [10, 1000]];
/** Both sizes get the same number of jobs in each reply, so neither has more of them to share a commit. */
const WAYS = {
  single: { name: "one at a time", batch: 1, wait: true },
  ten: { name: "10 at a time", batch: 10, wait: true },
  queued: { name: "1,000 queued at once", batch: ROUND, wait: false },
};
/** Left alone, V8 lets garbage grow to several times what is live, so memory is also measured under a heap limit. */
const HEAP_LIMIT = ["--max-old-space-size=200", "--max-semi-space-size=16"];
const chosen = process.argv.slice(2);
const folder = scratch("team");

/** A process of its own, so that each size pays for its own heap only. */
function teamOf(agents, way, store, flags = []) {
  const plan = JSON.stringify({ ...way, agents, store, jobs: JOBS, round: ROUND });
  const child = fork(join(import.meta.dirname, "rig/team-driver.mjs"), [plan], {
    execArgv: [...process.execArgv, ...flags],
  });
  child.on("exit", (code) => code === 0 || process.exit(1));
  const heard = async () => (await once(child, "message"))[0];
  return { agents, store, child, heard, ready: heard(), rounds: [] };
}

const rows = [];
for (const [id, way] of Object.entries(WAYS).filter(([id]) => chosen.length === 0 || chosen.includes(id))) {
  const teams = SIZES.map((agents) => teamOf(agents, way, join(folder, `${id}-${agents}.db`)));
  const limited = teamOf(SIZES.at(-1), way, join(folder, `${id}-limited.db`), HEAP_LIMIT);
  const all = [...teams, limited];
  await Promise.all(all.map(({ ready }) => ready));
  // They take turns, so that whatever else the machine does falls on both.
  for (let round = 0; round < JOBS / ROUND; round++) {
    for (const { child, heard, rounds } of round % 2 ? all : all.toReversed()) {
      child.send("go");
      rounds.push(await heard());
    }
  }
  const row = (measure, of) => {
    const [few, many] = teams.map(of);
    return { jobs: way.name, measure, "10 agents": few, "1,000 agents": many, ratio: many / few };
  };
  const perJob = (field) => (team) => sum(team.rounds.map((round) => round[field])) / JOBS;
  const costs = [
    row("wall ms a job", perJob("wall")),
    row("CPU ms a job", perJob("cpu")),
    row("bytes stored a job", ({ store }) => storedBytes(store) / JOBS),
  ];
  const peak = ({ rounds }) => rounds.at(-1).megabytes;
  rows.push(...costs.map((cost) => ({ ...cost, target: target(cost.ratio, 1.5) })));
  rows.push(
    { ...row("peak resident MB, default heap", peak), target: target(peak(teams.at(-1)), 400) },
    {
      jobs: way.name,
      measure: "peak resident MB, heap limited",
      "1,000 agents": peak(limited),
      target: target(peak(limited), 400),
    },
  );
  for (const { child } of all) child.disconnect();
}
table(rows);
