import type { Agent, ClientRequest, RequestOptions } from "node:http";
import type { Duplex } from "node:stream";
import { ModelError } from "@datanet/core";
import { hostOf, portOf } from "./proxy.ts";

/** A server, and the headers that are meant for it alone. */
export interface Hop {
  url: URL;
  headers: Record<string, string>;
}

type TunnelOptions = RequestOptions & { servername?: string; authority: string; abandoned?: AbortSignal };

// Idle sockets are closed before a router on the way is likely to forget them.
const POOL = { keepAlive: true, timeout: 60_000 };
const pools = new Map<string, Agent>();

// An ESM import of node:http would also load fetch, and a local model needs no TLS: both slow start-up.
const transportOf = ({ protocol }: URL) =>
  protocol === "https:" ? process.getBuiltinModule("node:https") : process.getBuiltinModule("node:http");

/** Opens requests to one endpoint, directly or through its proxy, on sockets that all clients share. */
export class Connection {
  readonly #peer: URL;
  readonly #pool: Agent;
  readonly #options: TunnelOptions;
  readonly #tunnelled: boolean;

  constructor({ url, headers }: Hop, path: string, proxy: Hop | undefined) {
    const tunnel = url.protocol === "https:" ? proxy : undefined;
    const relay = tunnel ? undefined : proxy;
    const peer = relay?.url ?? url;
    const route = `${peer.origin} ${tunnel?.url.href}`;
    this.#pool = pools.getOrInsertComputed(route, () =>
      tunnel ? tunnelPool(tunnel) : new (transportOf(peer).Agent)(POOL),
    );
    this.#peer = peer;
    this.#tunnelled = tunnel !== undefined;
    this.#options = {
      ...(relay ? proxyAddress(relay) : { host: hostOf(url), port: portOf(url) }),
      method: "POST",
      path: relay ? url.origin + path : path,
      headers: { ...headers, ...relay?.headers },
      agent: this.#pool,
      authority: `${url.hostname}:${portOf(url)}`,
    };
  }

  /** Sends a request. `close` also ends a tunnel that is still being made, which the request cannot reach. */
  post(body: readonly Buffer[]): { request: ClientRequest; close(): void } {
    const tunnel = this.#tunnelled ? new AbortController() : undefined;
    const options = tunnel ? { ...this.#options, abandoned: tunnel.signal } : this.#options;
    const request = transportOf(this.#peer).request(options);
    const length = body.reduce((sum, part) => sum + part.length, 0);
    request.setHeader("content-length", length);
    for (const part of body) request.write(part);
    request.end();
    return {
      request,
      close() {
        request.destroy();
        tunnel?.abort();
      },
    };
  }

  /** Makes the next request use a new socket: when the server has closed one idle socket, the rest are suspect. */
  dropIdleSockets(): void {
    for (const socket of Object.values(this.#pool.freeSockets).flat()) socket?.destroy();
  }
}

/** Without `servername`, Node would check an HTTPS proxy's certificate against the Host header. */
function proxyAddress({ url }: Hop) {
  const host = hostOf(url);
  return { host, port: portOf(url), servername: process.getBuiltinModule("node:net").isIP(host) ? "" : host };
}

/** The tunnel of Node's own `proxyEnv` cannot be abandoned while it is being made. */
function tunnelPool(proxy: Hop): Agent {
  const pool = new (process.getBuiltinModule("node:https").Agent)(POOL);
  pool.createConnection = (options, done) => {
    const fail = (error: Error) => done?.(error, undefined as never);
    const { host, servername, authority, abandoned } = options as TunnelOptions;
    const headers = { host: authority, ...proxy.headers };
    transportOf(proxy.url)
      .request({ ...proxyAddress(proxy), method: "CONNECT", path: authority, headers, agent: false, signal: abandoned })
      .on("error", fail)
      .on("connect", ({ statusCode = 0 }, socket: Duplex) => {
        if (statusCode === 200) {
          return done?.(null, process.getBuiltinModule("node:tls").connect({ socket, host: host ?? "", servername }));
        }
        socket.destroy();
        const problem = `cannot be reached: the proxy ${proxy.url.host} answered ${statusCode}. Check HTTPS_PROXY.`;
        fail(new ModelError("unreachable", problem, { retryable: statusCode >= 500 }));
      })
      .end();
    return undefined;
  };
  return pool;
}
