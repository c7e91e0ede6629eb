// DataNet beside the floor and the best peer that survives power loss, as DataNet does.
// Usage: npm run bench -- peers [WORKLOAD...] [--no-peer] [--runs N]
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { copyKit, installPeers, KIT, runKit } from "./rig/peer-kit.mjs";
import { table } from "./rig/report.mjs";

const FLOOR = "floor:sqlite-full-grouped";
const DSH = "dsh:jsonl-raw";
const PI = "pi-durable:sqlite-full";
const perStep = (field) => (row) => row[field] / row.steps;
const field = (name) => (row) => row[name];
const diskMB = (row) => row.diskBytes / 1e6;

/** For each workload: the peer that does best in the kit's own results, and the measures. Less is better in all. */
const WORKLOADS = {
  loop: { peer: DSH, args: ["--steps", "1000"], measures: { "ms a step": perStep("wallMs"), "disk MB": diskMB } },
  wire: { peer: DSH, measures: { "CPU ms a step": perStep("cpuMs") } },
  stream: { peer: PI, measures: { ms: field("wallMs") } },
  fleet: { peer: DSH, measures: { ms: field("wallMs"), "peak MiB": field("rssMB"), "disk MB": diskMB } },
  resume: { peer: PI, measures: { "ms from opening": field("wallMs"), "ms from start": field("sinceStartMs") } },
  start: { peer: DSH, measures: { ms: field("wallMs"), "peak MiB": field("rssMB") } },
};
const NAMES = [...Object.keys(WORKLOADS), "crash"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { "no-peer": { type: "boolean" }, runs: { type: "string", default: "3" } },
});
const unknown = positionals.find((name) => !NAMES.includes(name));
if (unknown) {
  console.error(`There is no workload "${unknown}". Choose from: ${NAMES.join(", ")}.`);
  process.exit(2);
}
if (!existsSync(KIT)) {
  console.log(`Skipped: there is no peer benchmark in ${KIT}.`);
  process.exit(process.env.CI ? 1 : 0);
}

const copy = copyKit();
const withPeers = !values["no-peer"] && installPeers(copy);
if (!withPeers) console.log("The peers are not installed, so only the floor is compared.\n");

function run(workload, who, args = []) {
  const row = runKit(copy, workload, who, [...args, "--runs", values.runs]);
  if (row.error || row.dnf) throw new Error(`${who} failed ${workload}: ${row.error ?? "it ran out of time"}`);
  return row;
}

function compare(name) {
  const { peer, args, measures } = WORKLOADS[name];
  const [floor, ours] = [FLOOR, "datanet:sqlite"].map((who) => run(name, who, args));
  const theirs = withPeers && run(name, peer, args);
  return Object.entries(measures).map(([measure, of]) => ({
    workload: `${name}: ${measure}`,
    DataNet: of(ours),
    floor: of(floor),
    "DataNet / floor": of(ours) / of(floor),
    ...(theirs && { peer: of(theirs), "peer / DataNet": of(theirs) / of(ours), "which peer": peer }),
  }));
}

const chosen = positionals.length > 0 ? positionals : NAMES;
const rows = chosen.filter((name) => name !== "crash").flatMap(compare);
if (rows.length > 0) table(rows);
if (chosen.includes("crash")) {
  const { effects, historyValid } = run("crash", "datanet:sqlite");
  console.log(`crash: effects ${effects}; history ${historyValid ? "valid" : "INVALID"}`);
  if (effects !== "1 2 3 4 5" || !historyValid) process.exitCode = 1;
}
