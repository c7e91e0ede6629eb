import { type ChildProcess, spawn } from "node:child_process";
import { engineMain, type Page, type Request } from "./engine-main.ts";

/** A name as SQL reads it, whatever it holds. */
export const quoted = (name: string) => `"${name.replaceAll('"', '""')}"`;

/** The engine has ended itself, because a query took more memory than it may. */
export class OutOfMemory extends Error {}

/** SQLite in a process of its own, because only killing that stops a query. */
export class Engine {
  /** Resolves when the process is gone. */
  readonly gone: Promise<void>;
  readonly #child: ChildProcess;
  readonly #asked: PromiseWithResolvers<unknown>[] = [];
  #stopped: Error | undefined;

  constructor() {
    const { TMPDIR, SystemRoot } = process.env;
    this.#child = spawn(process.execPath, ["-e", `(${engineMain})()`, `${process.pid}`], {
      env: { TMPDIR, SystemRoot, ELECTRON_RUN_AS_NODE: "1" },
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    this.#child.on("message", ({ value, error }: { value: unknown; error?: string }) => {
      const asked = this.#asked.shift();
      this.#hold();
      if (error === undefined) asked?.resolve(value);
      else asked?.reject(new Error(error));
    });
    this.gone = new Promise((resolve) => {
      const end = (cause: unknown) => {
        const ended = `The process that runs queries has ended (${cause}). Try a smaller query.`;
        this.stop(cause === "SIGUSR2" ? new OutOfMemory("out of memory") : new Error(ended));
        resolve();
      };
      this.#child.on("error", end).on("exit", (code, signal) => end(signal ?? code));
    });
    this.#hold();
  }

  get isStopped(): boolean {
    return this.#stopped !== undefined;
  }

  ask<Answer = undefined>(request: Request): Promise<Answer> {
    if (this.#stopped) return Promise.reject(this.#stopped);
    const asked = Promise.withResolvers<unknown>();
    this.#asked.push(asked);
    this.#hold();
    this.#child.send(request);
    return asked.promise as Promise<Answer>;
  }

  exec(sql: string): Promise<undefined> {
    return this.ask({ op: "exec", sql });
  }

  /** All rows of a query of our own. */
  async rows(sql: string): Promise<unknown[][]> {
    const all = Number.MAX_SAFE_INTEGER;
    const { lines } = await this.ask<Page>({ op: "select", sql, offset: 0, rows: all, characters: all, cell: all });
    return lines.map((line) => JSON.parse(line));
  }

  /** A file's first bytes. To open and close a database in this process would drop every lock that it has on it. */
  head(path: string): Promise<string> {
    return this.ask({ op: "head", path });
  }

  /** Kills the process. What was asked fails with the reason. */
  stop(reason = new Error("The file was closed. Try again.")): void {
    this.#stopped ??= reason;
    this.#child.ref();
    this.#child.kill("SIGKILL");
    for (const { reject } of this.#asked.splice(0)) reject(this.#stopped);
  }

  /** An idle engine does not keep the program alive. */
  #hold(): void {
    this.#child.channel?.[this.#asked.length > 0 ? "ref" : "unref"]();
    if (!this.#stopped) this.#child.unref();
  }
}
