// Usage: npm run bench -- soak [STEPS]. Short-lived networks on one runtime and one SQLite store, to find what leaks.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import teamPack from "@datanet/multi-agent";
import workspace from "@datanet/workspace";
import { createRuntime, defineTool, ModelError, pruneNetworks } from "datanet";
import { z } from "zod";
import { figure, quantile, table, target } from "./rig/report.mjs";
import { scratch, storedBytes } from "./rig/scratch.mjs";

const STEPS = Number(process.argv[2] ?? 1_000_000);
const [ROUNDS, AT_ONCE] = [20, 16];
const folder = scratch("soak");
const store = join(folder, "store.db");

/** What the process holds besides memory. A timer that does not keep it alive shows only as memory. */
function holdings() {
  const { pid, stdout } = spawnSync("pgrep", ["-P", String(process.pid)], { encoding: "utf8" });
  const children = stdout.split("\n").filter((id) => id && Number(id) !== pid).length;
  return { files: readdirSync("/dev/fd").length, handles: process.getActiveResourcesInfo().length, children };
}

const echo = { name: "echo", description: "Echo", input: z.object({ text: z.string() }), run: ({ text }) => text };
const tools = [defineTool(echo), defineTool({ ...echo, name: "pay", approval: true })];
const call = (name, input = { text: "word ".repeat(100) }) => ({ calls: [{ name, input }] });
const echoes = (count) => Array(count).fill(call("echo"));
const aides = ["a", "b", "c"];

/** The replies to each task. Whatever comes after them is "Done.". */
const SCRIPTS = {
  plain: echoes(40),
  approval: [...echoes(10), call("pay"), ...echoes(10)],
  cancelled: [...echoes(10), (signal) => sleep(60_000, undefined, { signal })],
  failed: [...echoes(10), () => Promise.reject(new ModelError("auth", "No.", { retryable: false }))],
  shell: [call("shell", { command: "sleep 60 & echo started" }), ...echoes(5)],
  team: [
    { calls: aides.map((name) => ({ name: "create_agent", input: { name } })) },
    ...Array(4).fill({ calls: aides.map((agent) => ({ name: "call_agent", input: { agent, task: "Help" } })) }),
  ],
};
const MIX = [...Array(10).fill("plain"), ...Array(6).fill("team"), "approval", "cancelled", "failed", "shell"];
const ENDINGS = { cancelled: "cancelled", failed: "failed" };

let [steps, networks] = [0, 0];
const runtime = await createRuntime({
  store,
  packs: [teamPack, workspace],
  profile: { config: { workspace: { dir: folder } } },
});

async function live(kind) {
  const stop = new AbortController();
  async function generate({ messages }, { signal }) {
    steps++;
    const last = messages.at(-1);
    if (last.error) throw new Error(`A call failed: ${last.text}`);
    const isRoot = messages.some(({ text }) => text === kind);
    const reply = isRoot && SCRIPTS[kind][messages.filter(({ role }) => role === "assistant").length];
    if (typeof reply !== "function") return reply || { text: "Done." };
    if (kind === "cancelled") stop.abort();
    return reply(signal);
  }
  const model = { id: "scripted", generate };
  await using agent = await (kind === "team"
    ? runtime.team({ network: "project", model })
    : runtime.agent({ model, tools, toolboxes: kind === "shell" ? ["terminal"] : [] }));
  let result = await agent.run(kind, { signal: stop.signal, permissions: { allow: ["shell"] } });
  for (const { id } of result.approvals) result = await agent.approve(id).then(() => agent.resume());
  if (result.status !== (ENDINGS[kind] ?? "completed")) throw new Error(`${kind} ended as ${JSON.stringify(result)}`);
}

const rows = [];
for (let round = 1; round <= ROUNDS; round++) {
  const worker = async () => {
    while (steps < (STEPS * round) / ROUNDS) await live(MIX[networks++ % MIX.length]);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, worker));
  await Array.fromAsync(pruneNetworks(runtime.store, { before: new Date(Date.now() + 1000) }));
  await sleep(200);
  globalThis.gc();
  const { heapUsed, rss } = process.memoryUsage();
  const megabytes = { "heap MB": heapUsed / 1e6, "resident MB": rss / 1e6, "store MB": storedBytes(store) / 1e6 };
  rows.push({
    steps: steps.toLocaleString("en"),
    networks: networks.toLocaleString("en"),
    ...megabytes,
    ...holdings(),
  });
}
await runtime.close();
// Before anything is printed, which opens a handle on a pipe or a terminal.
const { handles, children } = holdings();
table(rows);

// The first quarter is for the compiler and the caches to settle.
const [early, late] = [rows.slice(ROUNDS / 4, ROUNDS / 2), rows.slice(-ROUNDS / 4)];
const median = (part, measure) =>
  quantile(
    part.map((row) => row[measure]),
    0.5,
  );
for (const [measure, most] of Object.entries({ "heap MB": 1.1, "resident MB": 1.2, files: 1 })) {
  const ratio = median(late, measure) / median(early, measure);
  console.log(`${measure}, last quarter over second: ${figure(ratio)}, ${target(ratio, most)}`);
}
console.log(
  `Handles left: ${handles}, ${target(handles, rows[0].handles)}. Child processes: ${children}, ${target(children, 0)}.`,
);
