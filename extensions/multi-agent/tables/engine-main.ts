import type { DatabaseSync, SQLInputValue } from "node:sqlite";

/** What the engine's process is asked. Each gets one answer. */
export type Request =
  | { op: "head"; path: string }
  | { op: "open"; location: string; readOnly: boolean }
  | { op: "exec"; sql: string }
  | { op: "limit"; bytes: number }
  | { op: "insert"; sql: string; rows: SQLInputValue[][] }
  | { op: "select"; sql: string; offset: number; rows: number; characters: number; cell: number };

/** Some rows of a result, each as a JSON list. */
export interface Page {
  columns: string[];
  lines: string[];
  more: boolean;
}

/**
 * The whole of the engine's process. It is started from its own source text, so that it needs no file beside a bundle:
 * it must use nothing from outside itself, and name no inner function.
 */
export function engineMain(): void {
  const sqlite = process.getBuiltinModule("node:sqlite");
  const fs = process.getBuiltinModule("node:fs");
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  // A query blocks this thread, so another ends the process once its parent is gone, or a query takes too much memory.
  const ceiling = new Float64Array(new SharedArrayBuffer(8)).fill(Number.POSITIVE_INFINITY);
  const watch = `const { workerData: ceiling } = process.getBuiltinModule("node:worker_threads");
    setInterval(() => {
      if (process.ppid !== ${process.argv[1]}) process.kill(process.pid, "SIGKILL");
      if (ceiling[0] < Infinity && process.memoryUsage.rss() > ceiling[0]) process.kill(process.pid, "SIGUSR2");
    }, 50)`;
  new Worker(watch, { eval: true, workerData: ceiling }).unref();
  let allowance = Number.POSITIVE_INFINITY;
  let db: DatabaseSync;

  process.on("message", (request: Request) => {
    try {
      let value: unknown;
      if (request.op === "head") {
        const [file, head] = [fs.openSync(request.path, "r"), Buffer.alloc(100)];
        value = head.toString("latin1", 0, fs.readSync(file, head));
        fs.closeSync(file);
      } else if (request.op === "open") db = new sqlite.DatabaseSync(request.location, { readOnly: request.readOnly });
      else if (request.op === "exec") db.exec(request.sql);
      else if (request.op === "limit") allowance = request.bytes;
      else if (request.op === "insert") {
        const statement = db.prepare(request.sql);
        for (const row of request.rows) statement.run(...row);
      } else {
        ceiling[0] = process.memoryUsage.rss() + allowance;
        const statement = db.prepare(request.sql);
        // SQLite would ignore all that follows the first statement.
        if (request.sql.slice(statement.sourceSQL.length).replace(/--.*|\/\*[\s\S]*?(\*\/|$)|[\s;]/g, ""))
          throw new Error("more than one statement");
        statement.setReadBigInts(true);
        statement.setReturnArrays(true);
        const page: Page = { columns: statement.columns().map(({ name }) => name), lines: [], more: false };
        let { offset, characters } = request;
        for (const row of statement.iterate() as Iterable<unknown>) {
          if (offset-- > 0) continue;
          const room = Math.min(request.cell, Math.floor(request.characters / page.columns.length));
          const cells = (row as unknown[]).map((cell) => {
            if (cell instanceof Uint8Array) return `"<blob of ${cell.length} bytes>"`;
            // Fifteen digits are all that a float holds for sure.
            if (typeof cell === "number") return String(Number.isInteger(cell) ? cell : Number(cell.toPrecision(15)));
            if (typeof cell !== "string") return String(cell);
            const rest = `<cut: ${cell.length} characters in all, use substr()>`;
            return JSON.stringify(cell.length > room + rest.length ? cell.slice(0, room) + rest : cell);
          });
          const line = `[${cells.join(",")}]`;
          characters -= line.length;
          page.more = page.lines.length >= request.rows || (characters < 0 && page.lines.length > 0);
          if (page.more) break;
          page.lines.push(line);
        }
        value = page;
      }
      process.send?.({ value });
    } catch (error) {
      process.send?.({ error: (error as Error).message });
    } finally {
      ceiling[0] = Number.POSITIVE_INFINITY;
    }
  });
}
