// Whether a step at 10,000 costs what a step at 100 does. docs/performance.md gives the reasons for the method.
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { figure, quantile, sum, table, target } from "./rig/report.mjs";
import { scratch, storedBytes } from "./rig/scratch.mjs";

const [EARLY, LATE, WINDOW, ROUNDS, WARM_UP] = [100, 10_000, 100, 30, 50];
const folder = scratch("steps");

/** A process of its own, so that the short sessions do not pay for the long one's heap. */
function stepper() {
  const child = fork(join(import.meta.dirname, "rig/stepper.mjs"));
  child.on("exit", (code) => code === 0 || process.exit(1));
  let store;
  async function ask(...command) {
    child.send(command);
    return (await once(child, "message"))[0];
  }
  return {
    async session(name, steps) {
      store = join(folder, `${name}.db`);
      await ask("open", store);
      await ask("advance", steps);
    },
    async measure() {
      const before = storedBytes(store);
      return { ...(await ask("advance", WINDOW)), bytes: (storedBytes(store) - before) / WINDOW };
    },
    close: () => child.disconnect(),
  };
}

const [short, long] = [stepper(), stepper()];
await long.session("long", LATE);
for (let round = 0; round < WARM_UP; round++) await short.session(`warm-${round}`, EARLY + WINDOW);

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  await short.session(`short-${round}`, EARLY);
  const order = round % 2 ? { early: short, late: long } : { late: long, early: short };
  const pair = {};
  for (const [name, side] of Object.entries(order)) pair[name] = await side.measure();
  rounds.push(pair);
}
short.close();
long.close();

table(
  Object.entries({ wall: "wall ms", cpu: "CPU ms", bytes: "bytes stored" }).map(([field, name]) => {
    // Means, because a median would hide the collector's pauses, which are what a long session could make worse.
    const [early, late] = ["early", "late"].map((side) => sum(rounds.map((pair) => pair[side][field])) / ROUNDS);
    const ratios = rounds.map((pair) => pair.late[field] / pair.early[field]);
    return {
      "a step": name,
      "at 100": early,
      "at 10,000": late,
      ratio: late / early,
      "quartiles of the rounds": [0.25, 0.5, 0.75].map((share) => figure(quantile(ratios, share))).join(", "),
      target: target(late / early, 1.3),
    };
  }),
);
