import { once } from "node:events";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scriptedEndpoint } from "@datanet/executor-minimal/testing";
import { startChild } from "../demo/child.ts";
import { copySample, NOTE } from "../demo/sample.ts";
import { demoScript, TASK } from "../demo/script.ts";
import { EXIT } from "../output/exit.ts";
import { commandLine, quote } from "../output/hints.ts";
import { err, out, type Span } from "../output/print.ts";
import { catchSignals, exitCodeOf } from "../task/signals.ts";
import { ERASE_BELOW } from "../terminal/screen.ts";

const RUN = ["run", TASK, "--team", "project"];
const CHECK = ["--check", "node --test"];
/** Slow enough to follow on a terminal, and at full speed for anything else. */
const PACE = out.isLive ? { chunkMs: 110, pauseMs: 900 } : { chunkMs: 0, pauseMs: 0 };

/** `datanet demo` */
export default async function demo(): Promise<number> {
  const stop = catchSignals();
  const halfWay = Promise.withResolvers<void>();
  const endpoint = await scriptedEndpoint(demoScript(PACE.chunkMs, halfWay.resolve));
  const folder = copySample();
  const start = async (args: string[]) => {
    out.line(["dim", "$ "], ["cyan", ["datanet", ...args].map(quote).join(" ")]);
    await out.drained();
    stop.throwIfAborted();
    const child = startChild(args, folder, endpoint.baseUrl, stop);
    return { child, ended: once(child, "close") };
  };
  try {
    out.line(["bold", "DataNet demo"], ": a team repairs a failing test, and is killed half way.");
    out.line(["dim", "Only the model is scripted, over HTTP on loopback. The command, its tools, the"]);
    out.line(["dim", "store and the kill are real, in a temporary copy of a sample project."], "\n");
    await sleep(PACE.pauseMs);

    const first = await start([...RUN, ...CHECK, "--yes", "--id", "demo"]);
    await Promise.race([halfWay.promise, first.ended]);
    first.child.kill("SIGKILL");
    const [, signal] = await first.ended;
    stop.throwIfAborted();
    if (signal !== "SIGKILL") throw new Error("The demo's team stopped before it was killed.");
    if (out.isLive) out.exact(ERASE_BELOW);
    out.line("\n", ["red", `⚡ kill -9 ${first.child.pid}`], "  No warning, and no chance to save anything.\n");
    await sleep(PACE.pauseMs * 1.5);

    const [code] = await (await start(["resume", "demo"])).ended;
    stop.throwIfAborted();
    const notes = readFileSync(join(folder.project, "CHANGELOG.md"), "utf8").split(NOTE).length - 1;
    if (code !== EXIT.completed || notes !== 1) throw new Error("The demo's team did not finish its task.");
    out.lines(closingLines());
    return EXIT.completed;
  } catch (error) {
    if (!stop.aborted) throw error;
    err.line();
    return exitCodeOf(stop);
  } finally {
    await endpoint.close();
    rmSync(folder.root, { recursive: true, force: true, maxRetries: 3 });
  }
}

const closingLines = (): Span[][] => [
  [],
  [["bold", "It went on where it stopped."], " The team and its findings survived, and nothing ran twice:"],
  ["the changelog has its new line once. The check passed, so the result is verified."],
  [],
  ["To use a real model on a project of your own, set OPENAI_API_KEY and run:"],
  [
    "  ",
    ["cyan", commandLine(undefined, ...RUN, "--dir", "PROJECT", "--model", "openai/gpt-5-mini", "--check", "npm test")],
  ],
];
