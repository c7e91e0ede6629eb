import { once } from "node:events";
import { type Server, type ServerOptions, startServer } from "@datanet/server";
import { EXIT } from "../output/exit.ts";
import { err, out } from "../output/print.ts";
import { hostFrom, viewerOf } from "../serve/host.ts";
import { type ServeOptions, USUAL_PORT } from "../serve/options.ts";
import { decider } from "../store/decide.ts";
import { withStore } from "../store/stored.ts";
import { catchSignals } from "../task/signals.ts";

/** `datanet serve` */
export default async function serve(options: ServeOptions): Promise<number> {
  const use = (host: ServerOptions) => serveUntilStopped(host, options);
  if (options.demo) return (await import("../serve/demo.ts")).withDemo(options, use);
  return withStore(options, async (opened) => {
    const host = await hostFrom(opened, options).catch((error) => {
      if (error.code !== "no-model") throw error;
      return viewerOf(opened);
    });
    return use(host);
  });
}

async function serveUntilStopped(host: ServerOptions, { port, json }: ServeOptions): Promise<number> {
  const stop = catchSignals();
  const server = await listen(
    { ...host, user: decider(), onWarning, token: process.env.DATANET_SERVER_TOKEN?.trim() || undefined },
    port,
  );
  const { url, origin, token } = server;
  if (host.notice) err.line(["yellow", host.notice]);
  err.line("Open this address, and keep it to yourself. Ctrl-C stops the server.");
  // Every other way of printing would hide the token.
  out.stream.write(`${json ? JSON.stringify({ url, origin, token }) : url}\n`);
  if (!stop.aborted) await once(stop, "abort");
  err.line(["dim", "Stopping once the calls in flight are stored. The next start goes on from there."]);
  await server.close();
  return EXIT.completed;
}

let lastWarning: string | undefined;

/** A network repeats its warnings each time that it is opened. */
function onWarning(message: string): void {
  if (message !== lastWarning) err.line(["yellow", "warning: "], message);
  lastWarning = message;
}

/** A port that was asked for must be had. The usual one gives way to any other. */
const listen = (options: ServerOptions, port: number | undefined): Promise<Server> =>
  startServer({ ...options, port: port ?? USUAL_PORT }).catch((error) => {
    if (port !== undefined || error.code !== "port-unavailable") throw error;
    return startServer(options);
  });
