import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { DataNetError, runErrorOf } from "@datanet/core";
import { createJSONRPCErrorResponse, JSONRPCClient, JSONRPCServer, JSONRPCServerAndClient } from "json-rpc-2.0";
import { apiOf, invoke } from "./protocol.ts";

const SERVER_ERROR = -32000;

/** The other end of a pair of streams. */
export interface Peer<Remote> {
  remote: Remote;
  /** Resolves once the other side is gone. By then every open call has failed. */
  lost: Promise<void>;
}

/** Serves `local` and calls the side that is named `other`, in JSON-RPC 2.0 with one message on a line. */
export function peerOf<Remote extends object>(
  input: Readable,
  output: Writable,
  local: object,
  other: string,
): Peer<Remote> {
  const gone = `The connection to ${other} was lost, so the outcome of what was under way is unknown.`;
  let isLost = false;
  const server = new JSONRPCServer({ errorListener() {} });
  server.handleMethodNotFound = async ({ id, method, params }) => ({
    jsonrpc: "2.0",
    id: id ?? null,
    result: (await invoke(local, method, params)) ?? null,
  });
  server.mapErrorToJSONRPCErrorResponse = (id, thrown) => {
    const { code, message } = runErrorOf(thrown);
    return createJSONRPCErrorResponse(id, SERVER_ERROR, message, { code });
  };
  const client = new JSONRPCClient((message) => {
    if (!isLost) output.write(`${JSON.stringify(message)}\n`);
  });
  const rpc = new JSONRPCServerAndClient(server, client, { errorListener() {} });

  const { promise: lost, resolve } = Promise.withResolvers<void>();
  const lose = () => {
    isLost = true;
    rpc.rejectAllPendingRequests(gone);
    resolve();
  };
  output.on("error", lose);
  createInterface({ input })
    .on("line", async (line) => {
      try {
        await rpc.receiveAndSend(JSON.parse(line));
      } catch {
        // A plugin has printed to the stream, or the other side died in the middle of a line.
        process.stderr.write(`${other} wrote ${line.length} characters that are not JSON-RPC. They were skipped.\n`);
      }
    })
    .on("error", lose)
    .on("close", lose);

  const remote = apiOf<Remote>(async (method, args) => {
    try {
      if (isLost) throw new Error(gone);
      return await rpc.request(method, args);
    } catch (error) {
      const { message, data } = error as Error & { data?: { code?: unknown } };
      throw new DataNetError(typeof data?.code === "string" ? data.code : "harness-disconnected", message);
    }
  });
  return { remote, lost };
}
