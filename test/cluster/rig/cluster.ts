import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { application } from "./app.ts";
import { until } from "./server.ts";

/** A store, a client of it in this process, and any number of worker processes. */
export async function createCluster(url) {
  const folder = mkdtempSync(join(tmpdir(), "datanet-cluster-"));
  writeFileSync(join(folder, "events"), "");
  const { agents, runtime: createRuntime } = application(url, folder);
  const runtime = await createRuntime();
  const { store } = runtime;
  const workers = [];
  onTestFinished(async () => {
    await Promise.all(workers.map((worker) => worker.end("SIGKILL")));
    await runtime.close();
    rmSync(folder, { recursive: true, force: true });
  });

  async function startWorker(options = {}) {
    const execArgv = ["--conditions=@datanet/source"];
    const child = fork(new URL("worker.ts", import.meta.url), [JSON.stringify({ url, folder, ...options })], {
      execArgv,
    });
    const exited = once(child, "exit");
    const worker = {
      pid: child.pid,
      signal: (name) => child.kill(name),
      /** Gives its exit code. */
      async end(signal) {
        child.kill(signal);
        return (await exited)[0];
      },
      async get(path) {
        const response = await fetch(`http://127.0.0.1:${port}${path}`);
        return { code: response.status, ...(await response.json()) };
      },
    };
    workers.push(worker);
    const [port] = await Promise.race([
      once(child, "message"),
      exited.then(() => Promise.reject(new Error("It ended."))),
    ]);
    return worker;
  }

  /** What has happened outside the store, of one type or of all. */
  function events(type?) {
    const lines = readFileSync(join(folder, "events"), "utf8").split("\n").slice(0, -1);
    return lines.map((line) => JSON.parse(line)).filter((event) => !type || event.type === type);
  }

  return {
    runtime,
    store,
    agents,
    startWorker,
    events,
    async submit(id, input, { agent = "clerk", ...options } = {}) {
      const opened = await runtime.agent({ ...agents[agent], id });
      await opened.submit(input, options).finally(() => opened.close());
    },
    hold: () => writeFileSync(join(folder, "hold"), ""),
    release: () => rmSync(join(folder, "hold")),
    /** Waits until a network has this status and no owner. */
    reaches: (id, status) =>
      until(async () => {
        const info = await store.info(id);
        return info?.status === status && !info.owned;
      }),
    facts: async (id, type?) => (await store.read(id)).filter((fact) => !type || fact.type === type),
  };
}
