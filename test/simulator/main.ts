import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { OCCURRENCES, simulate } from "./simulate.ts";

const USAGE = "Usage: node scripts/simulate.mjs [--runs 10000] [--from 0] [--jobs CORES] [--failures 1] | --seed N";
/** A run that spins without yielding can only be noticed from outside. */
const STUCK_MS = 120_000;

function numbers() {
  const names = ["runs", "from", "jobs", "failures", "seed"];
  try {
    const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: "string" }])) });
    for (const [name, value] of Object.entries(values)) {
      const least = name === "seed" || name === "from" ? 0 : 1;
      if (!/^\d{1,9}$/.test(value) || value < least) throw new Error(`--${name} takes a whole number from ${least}.`);
    }
    return Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)]));
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

async function show(seed) {
  const { logs, seen, failure } = await simulate(seed);
  for (const [network, facts] of logs) {
    for (const { position, log, type, key, data } of facts)
      console.log(network, position, log || "-", type, key || "-", JSON.stringify(data).slice(0, 400));
  }
  console.log(`Occurred: ${[...seen].join(", ")}.\n${failure ?? `Seed ${seed} passed.`}`);
  return !failure;
}

async function sweep({ runs = 10_000, from = 0, jobs = availableParallelism(), failures: most = 1 }) {
  const counts = new Map(OCCURRENCES.map((name) => [name, 0]));
  let [done, failures] = [0, 0];
  const stop = () => {
    for (const worker of workers) void worker.terminate();
  };
  const fail = (failure) => {
    console.log(failure);
    if (++failures >= most) stop();
  };
  const workers = Array.from({ length: jobs }, (_, job) => {
    let seed = from + job;
    const worker = new Worker(import.meta.filename, {
      workerData: { first: seed, end: from + runs, jobs },
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
    const lost = (why) => {
      fail(`Seed ${seed} ${why}\n  node scripts/simulate.mjs --seed ${seed}`);
      void worker.terminate();
    };
    const watchdog = setTimeout(lost, STUCK_MS, "is stuck.").unref();
    worker.on("error", (error) => lost(`threw ${error.stack}`));
    worker.on("exit", () => clearTimeout(watchdog));
    return worker.on("message", ({ seen, failure }) => {
      watchdog.refresh();
      seed += jobs;
      for (const name of seen) counts.set(name, counts.get(name) + 1);
      if (++done % 10_000 === 0) console.error(`${done} of ${runs}`);
      if (failure && failures < most) fail(failure);
    });
  });
  process.once("SIGINT", stop);
  await Promise.all(workers.map((worker) => new Promise((resolve) => worker.on("exit", resolve))));
  if (failures < most) for (const [name, count] of counts) console.log(`${count}`.padStart(8), name);
  const { user, system } = process.cpuUsage();
  console.log(`${done} runs, ${failures} failed, ${((user + system) / 1000 / done).toFixed(1)} ms of CPU each.`);
  return failures === 0 && done === runs;
}

if (isMainThread) {
  const options = numbers();
  process.exitCode = (await (options.seed === undefined ? sweep(options) : show(options.seed))) ? 0 : 1;
} else {
  // Stacks are costly, and `--seed` shows them.
  Error.stackTraceLimit = 0;
  const { first, end, jobs } = workerData;
  for (let seed = first; seed < end; seed += jobs) {
    const { seen, failure } = await simulate(seed);
    parentPort.postMessage({ seen, failure });
  }
}
