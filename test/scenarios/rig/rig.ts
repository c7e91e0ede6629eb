import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sqliteStore } from "datanet";
import { manualClock } from "datanet/testing";
import { expect, onTestFinished, vi } from "vitest";
import { channel } from "./channel.ts";
import { open } from "./open.ts";
import { faultIn } from "./valid.ts";

export * from "./script.ts";

const METHODS = ["run", "resume", "approve", "deny", "answer", "send", "cancel", "messages", "close"];

/** The `setup` of a team. */
export const TEAM = new URL("team.ts", import.meta.url).href;

/** Waits until a condition holds. */
export const until = (holds) => vi.waitUntil(holds, { timeout: 30_000, interval: 2 });

/**
 * One conversation on a SQLite file, for one test. The model (`script`) and the tools' bodies stay in the test's
 * process, so what they have counted outlives a child. The test fails if any request was not valid.
 *
 * - `tools`: `{ name: { run?, ...plain fields of defineTool } }`.
 * - `traits`: the model's `id`, `contextWindow` and `price`.
 * - `setup`: the URL of a module whose default export stands in for `createAgent`, to add what is not plain data.
 * - `killAt`: where a child kills itself. See `dyingStore`.
 * - Anything else goes to `createAgent`. `start` and `open` take the same options, for one process only.
 */
export function createRig({ script, tools = {}, ...shared }) {
  const folder = mkdtempSync(join(tmpdir(), "datanet-scenario-"));
  const path = join(folder, "store.db");
  const clock = manualClock(Date.UTC(2030, 0, 1, 12));
  const [requests, started, faults, opened, children] = [[], [], [], [], []];
  const id = shared.id ?? "scenario";
  let reader = null;

  const handlers = {
    async generate({ model, request }, io) {
      const seen = { ...request, messages: [...request.messages], model };
      requests.push(seen);
      const fault = faultIn(seen.messages);
      if (fault) faults.push(`request ${requests.length}: ${fault}`);
      const reply = await script(seen, io);
      if (reply instanceof Error) throw reply;
      return typeof reply === "string" ? { text: reply } : reply;
    },
    async tool(call, { signal }) {
      started.push(call);
      return tools[call.name].run?.(call.input, { ...call, signal }) ?? `${call.name} ran`;
    },
  };

  function specOf(options) {
    const { tools: held = tools, traits, ...rest } = { ...shared, ...options };
    const declared = Object.fromEntries(Object.entries(held).map(([name, { run, ...fields }]) => [name, fields]));
    return { id, store: path, ...rest, tools: declared, traits: { id: "scripted", ...traits } };
  }

  /** The agent in a new process. A call that is cut off by `kill` never settles. */
  async function start({ cwd, ...options } = {}) {
    const execArgv = ["--conditions=@datanet/source"];
    const child = fork(new URL("child.ts", import.meta.url), { cwd, execArgv, serialization: "advanced" });
    const exited = once(child, "exit");
    const call = channel(child, handlers);
    const remote = {
      ...Object.fromEntries(METHODS.map((method) => [method, (...args) => call("invoke", { method, args })])),
      advance: (ms) => call("advance", ms),
      /** Its exit code and signal. */
      exited,
      signal: (name) => child.kill(name),
      async kill() {
        child.kill("SIGKILL");
        await exited;
      },
    };
    children.push(remote);
    const died = exited.then(() => Promise.reject(new Error("The child ended before it had opened the agent.")));
    await Promise.race([call("open", { spec: specOf(options), now: clock.now() }), died]);
    return remote;
  }

  const kill = async () => void (await Promise.all(children.splice(0).map((child) => child.kill())));
  const store = () => (reader ??= sqliteStore(path));

  onTestFinished(async () => {
    await kill();
    await Promise.all([...opened, reader].map((each) => each?.close()));
    rmSync(folder, { recursive: true, force: true });
    expect(faults).toEqual([]);
  });

  return {
    folder,
    path,
    /** The clock of agents in this process. A child's starts at its time, and moves by the child's `advance`. */
    clock,
    /** Every request so far, each with the id of its `model`. */
    requests,
    /** Each start of a tool, in any process. */
    runs: (name?) => started.filter((call) => !name || call.name === name),
    start,
    /** Sends SIGKILL to every child. */
    kill,
    restart: (options?) => kill().then(() => start(options)),
    /** The agent in the test's own process, which costs less where it need not be killed. */
    async open(options?) {
      const agent = await open(specOf(options), clock, (name, args, io) => handlers[name](args, io));
      opened.push(agent);
      return agent;
    },
    /** What is stored, through a connection of its own. */
    facts: async (type?) => (await store().read(id)).filter((fact) => !type || fact.type === type),
    info: () => store().info(id),
  };
}
