import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { scriptedEndpoint } from "@datanet/executor-minimal/testing";
import { afterAll, expect, test as inTurn, vi } from "vitest";
import { quote } from "../src/output/hints.ts";
import { bundledCommand, CACHE } from "./bundle.ts";

// The condition is for what a bundle leaves out: packs, presets and the Harness adapter.
const COMMAND = [process.execPath, "--conditions=@datanet/source", await bundledCommand()];

// A test mostly waits for one process, so two at a time fill two cores, and more would only slow each other.
vi.setConfig({ maxConcurrency: 2, testTimeout: 180_000 });
export const test = inTurn.concurrent;

const cleanUps = [];
afterAll(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

export const KEY = "sk-test-0123456789abcdef";
export const call = (name, input, text = "") => ({ text, calls: [{ name, input }] });
export const shell = (command) => call("shell", { command });
export const until = (condition) => vi.waitUntil(condition, { timeout: 90_000, interval: 20 });

/** A command that says when it has begun, and lasts until the test writes the file `go`. */
export const HELD = "echo $$ >> began; until [ -e go ]; do sleep 0.02; done";

/** Somebody with a home, a project and an endpoint. A list of replies is followed by the history alone. */
export async function user(script = []) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "datanet-cli-")));
  const dir = join(home, "project");
  mkdirSync(dir);
  const inOrder = ({ messages }) => script[messages.filter(({ role }) => role === "assistant").length];
  const endpoint = await scriptedEndpoint(
    Array.isArray(script) ? (body) => inOrder(body) ?? { text: "Done." } : script,
  );
  const started = [];
  cleanUps.push(async () => {
    for (const { child } of started) child.kill("SIGKILL");
    await Promise.all(started.map(({ ended }) => ended));
    await endpoint.close();
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  });
  const baseEnv = {
    PATH: `${dirname(process.execPath)}:${process.env.PATH}`,
    HOME: home,
    NODE_COMPILE_CACHE: join(CACHE, "node"),
    DATANET_MODEL: "scripted",
    DATANET_BASE_URL: endpoint.baseUrl,
  };

  function launch([program, ...args], { env = {}, cwd = dir }) {
    const child = spawn(program, args, { cwd, env: { ...baseEnv, ...env } });
    const seen = { stdout: "", stderr: "" };
    for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (seen[name] += text));
    child.stdin.on("error", () => {});
    const ended = once(child, "close").then(([code]) => ({ ...seen, code }));
    started.push({ child, ended });
    return { child, seen, ended };
  }

  function start(args, { input, through = [], ...options } = {}) {
    const running = launch([...through, ...COMMAND, ...args], options);
    running.child.stdin.end(input);
    return running;
  }

  const path = (name) => join(dir, name);
  const read = (name) => (existsSync(path(name)) ? readFileSync(path(name), "utf8") : undefined);
  return {
    home,
    dir,
    endpoint,
    store: path(".datanet/store.db"),
    path,
    read,
    write(name, content = "") {
      mkdirSync(dirname(path(name)), { recursive: true });
      writeFileSync(path(name), content.constructor === Object ? JSON.stringify(content) : content);
    },
    start,
    run: (args, options) => start(args, options).ended,
    /** Parsing fails unless standard output is exactly one value. */
    async json(args, options) {
      const ended = await start([...args, "--json"], options).ended;
      return { ...ended, json: JSON.parse(ended.stdout) };
    },
    /** Waits for {@link HELD}, and gives its process id. */
    began: async () => Number(await until(() => read("began"))),
    /** What the model has been told by its tools. */
    results: () => endpoint.requests.at(-1).body.messages.flatMap((m) => (m.role === "tool" ? m.content : [])),
    /** Starts the command on a real pseudo-terminal. */
    terminal(args) {
      const line = `stty cols 100 rows 40; exec ${[...COMMAND, ...args].map(quote).join(" ")}`;
      const script =
        process.platform === "darwin" ? ["-q", "/dev/null", "sh", "-c", line] : ["-qec", line, "/dev/null"];
      const { child, seen, ended } = launch(["script", ...script], { env: { TERM: "xterm", NO_COLOR: "1" } });
      let from = 0;
      return {
        ended,
        type: (keys) => child.stdin.write(keys),
        /** Waits for a text, and gives all that has appeared since the last one. */
        async sees(text) {
          await until(() => seen.stdout.includes(text, from)).catch(() =>
            expect(seen.stdout.slice(from)).toContain(text),
          );
          const start = from;
          from = seen.stdout.indexOf(text, from) + text.length;
          return seen.stdout.slice(start, from).replaceAll("\r\n", "\n");
        },
      };
    },
  };
}

export { isRunning } from "../../../extensions/mcp/test/servers.ts";

/** The command ended with this code and one message, with no stack trace. */
export function expectRefusal({ code, stderr }, exitCode, message) {
  expect(stderr).toMatch(message);
  expect(stderr.match(/^error: /gm)).toHaveLength(1);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(code).toBe(exitCode);
}
