// Whether a round of a discussion takes about one model latency, however many members it has.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createTeam } from "datanet";
import { table, target } from "./rig/report.mjs";
import { scratch } from "./rig/scratch.mjs";

const [LATENCY_MS, ROUNDS] = [1000, 3];
const folder = scratch("discussion");

async function roundOf(members) {
  const asked = [];
  const generate = async () => {
    asked.push(performance.now());
    return sleep(LATENCY_MS, { text: "A position, with its reasons. ".repeat(30), calls: [] });
  };
  const store = join(folder, `${members}.db`);
  const team = await createTeam({
    store,
    model: { id: "scripted", generate },
    network: "discussion",
    params: { members, rounds: ROUNDS },
  });
  const { status } = await team.run("Tabs or spaces?");
  await team.close();
  if (status !== "completed" || asked.length !== members * ROUNDS + 2)
    throw new Error(`It ${status} in ${asked.length} steps.`);
  // From the leader's reply to the recorder's request.
  const ms = (asked.at(-1) - asked[0] - LATENCY_MS) / ROUNDS;
  return { members, "ms a round": ms, latencies: ms / LATENCY_MS, target: target(ms / LATENCY_MS, 1.25) };
}

table([await roundOf(3), await roundOf(64)]);
