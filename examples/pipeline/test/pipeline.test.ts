import { spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { sqliteStore } from "datanet";
import { scriptedEndpoint } from "datanet/testing";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { replyTo } from "../scripted.ts";

const { PIPELINE_SEED = 1, PIPELINE_DOCUMENTS = 100 } = process.env;
const [seed, count] = [PIPELINE_SEED, PIPELINE_DOCUMENTS].map(Number);
const example = join(import.meta.dirname, "..");
const folder = mkdtempSync(join(tmpdir(), "pipeline-"));
afterAll(() => rmSync(folder, { recursive: true }));

const reportOf = (count) => ({
  summary: `Fix delivery first: it has ${count / 2} complaints.`,
  read: count,
  failed: [],
});
const taskOf = ({ messages }) => messages.find(({ role }) => role === "user").content;

function start(store, count, endpoint) {
  const env = { DATANET_STORE: join(folder, store), NODE_COMPILE_CACHE: process.env.NODE_COMPILE_CACHE };
  if (endpoint) Object.assign(env, { DATANET_MODEL: "reader", DATANET_BASE_URL: endpoint.baseUrl });
  const child = spawn(process.execPath, ["--conditions=@datanet/source", join(example, "main.ts"), `${count}`], {
    env,
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, "exit")]);
  return { child, ended: ended.then(([stdout, stderr, [code, signal]]) => ({ stdout, stderr, code, signal })) };
}

async function reportFrom({ ended }) {
  const { stdout, stderr, code } = await ended;
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

async function serve(script) {
  const endpoint = await scriptedEndpoint(script);
  onTestFinished(endpoint.close);
  return endpoint;
}

/** The tasks whose reply is in the store. */
async function finishedIn(name) {
  const store = sqliteStore(join(folder, name));
  const facts = await store.read("reviews").finally(() => store.close());
  const replied = new Set(facts.filter(({ type }) => type === "model/replied").map(({ log }) => log));
  const tasks = facts.filter(({ type, log }) => type === "message/added" && log !== "reviews" && replied.has(log));
  return new Set(tasks.map(({ data }) => data.text));
}

test("is under 100 lines, and runs with no key", async () => {
  const sources = readdirSync(example).filter((name) => name.endsWith(".ts"));
  expect(sources.flatMap((name) => readFileSync(join(example, name), "utf8").split("\n")).length).toBeLessThan(100);
  expect(await reportFrom(start("scripted.db", 20))).toEqual(reportOf(20));
});

test("killed at 20 random points, it repeats no finished model call", async () => {
  let [finished, left, kill] = [new Set(), Infinity, () => {}];
  const repeated = [];
  const endpoint = await serve(async (request) => {
    if (finished.has(taskOf(request))) repeated.push(taskOf(request));
    if (--left === 0) kill();
    // However slow the machine, 20 rounds then leave work to do.
    if (left < -4) await sleep(50);
    return { text: replyTo(taskOf(request)) };
  });

  for (let round = 0; round < 20; round++) {
    const [first, second] = hash("sha256", `${seed} ${round}`, "buffer");
    const { child, ended } = start("killed.db", 500, endpoint);
    [left, kill] = [5 + (first % 16), () => setTimeout(() => child.kill("SIGKILL"), second % 20)];
    const { signal, stderr } = await ended;
    expect(signal, stderr).toBe("SIGKILL");
    left = Infinity;
    finished = await finishedIn("killed.db");
  }
  expect(finished.size).toBeGreaterThan(50);
  expect(await reportFrom(start("killed.db", 500, endpoint))).toEqual(reportOf(500));
  expect(repeated).toEqual([]);
  expect(endpoint.requests.length).toBeLessThanOrEqual(501 + 20 * 10);
}, 400_000);

test("against an endpoint that enforces a rate limit, it loses no item", async () => {
  // It lets 8 through, and then nothing for 100 ms from the next request, so that a slow machine meets the limit too.
  let [room, refusals, closedAt] = [8, 0, 0];
  const answered = [];
  const endpoint = await serve((request) => {
    if (room === 0 && refusals > 0 && Date.now() - closedAt > 100) [room, refusals] = [8, 0];
    if (room > 0) {
      room--;
      answered.push(taskOf(request));
      return { text: replyTo(taskOf(request)) };
    }
    if (refusals++ === 0) closedAt = Date.now();
    return { status: 429, headers: { "retry-after-ms": "5" }, body: { error: { message: "Too many requests" } } };
  });
  expect(await reportFrom(start("limited.db", count, endpoint))).toEqual(reportOf(count));
  expect([answered.length, new Set(answered).size]).toEqual([count + 1, count + 1]);
  expect(endpoint.requests.length).toBeGreaterThanOrEqual(count + count / 8);
});
