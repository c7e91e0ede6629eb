import type { IncomingMessage } from "node:http";
import { ModelError } from "@datanet/core";
import { Deadline, type Timeouts } from "./deadline.ts";
import type { Endpoint } from "./endpoint.ts";

/** Takes in a response's body. Whatever it throws ends the exchange. */
export interface Receiver {
  /** Returns whether the text held output of the model, as opposed to a keep-alive. */
  feed(text: string): boolean;
  /** `enough`: more may follow, but losing it is no failure. `done`: nothing that follows matters. */
  readonly state: "reading" | "enough" | "done";
}

const LINGER_MS = 1000;
const DROPPED = /^(ECONNRESET|EPIPE)$/;

/** Sends one request, and resolves to the receiver that was fed its response. An abort rejects with its reason. */
export function exchange<R extends Receiver>(
  endpoint: Endpoint,
  body: readonly Buffer[],
  { signal, timeouts, receive }: { signal: AbortSignal; timeouts: Timeouts; receive(response: IncomingMessage): R },
): Promise<R> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const { connection } = endpoint;
    let receiver: R | undefined;
    let settled = false;
    let close = post(true);
    const deadline = new Deadline(timeouts, interrupt);
    const abort = () => fail(signal.reason);
    signal.addEventListener("abort", abort);

    function post(mayResend: boolean): () => void {
      const sent = connection.post(body);
      sent.request.on("response", read).on("error", (error: NodeJS.ErrnoException) => {
        // A server may close an idle socket just as it is taken from the pool. That is no attempt.
        const stale = sent.request.reusedSocket && !receiver && DROPPED.test(error.code ?? "");
        if (settled || !stale || !mayResend) return interrupt(unreachable(endpoint, error));
        connection.dropIdleSockets();
        close = post(false);
      });
      return sent.close;
    }

    function read(response: IncomingMessage): void {
      const reader = receive(response);
      receiver = reader;
      response.on("error", (error) => interrupt(unreachable(endpoint, error)));
      response.on("end", () => succeed(reader));
      response.setEncoding("utf8").on("data", (text: string) => {
        if (settled) return;
        try {
          if (reader.feed(text) && !settled) deadline.progress();
        } catch (error) {
          fail(error);
        }
        if (settled || reader.state === "reading") return;
        if (reader.state === "enough") return deadline.ending();
        succeed(reader);
        // The socket is left to reach the end of the response, so that it can be used again.
        const linger = setTimeout(close, LINGER_MS).unref();
        response.on("close", () => clearTimeout(linger));
      });
    }

    function settle(): void {
      settled = true;
      deadline.clear();
      signal.removeEventListener("abort", abort);
    }

    function succeed(reader: R): void {
      settle();
      resolve(reader);
    }

    function fail(error: unknown): void {
      settle();
      close();
      reject(error);
    }

    function interrupt(error: ModelError): void {
      if (receiver && receiver.state !== "reading") {
        succeed(receiver);
        close();
      } else fail(error);
    }
  });
}

function unreachable(endpoint: Endpoint, error: NodeJS.ErrnoException): ModelError {
  if (error instanceof ModelError) return error;
  const code = error.code ?? endpoint.quote(error.message);
  const route = endpoint.proxy ? ` through the proxy ${endpoint.proxy.url.host}` : "";
  const failure = (retryable: boolean, advice: string) =>
    new ModelError("unreachable", `cannot be reached${route} (${code}). ${advice}`, { retryable });
  if (DROPPED.test(code)) {
    return new ModelError("unreachable", `dropped the connection${route} before its reply was whole.`, {
      retryable: true,
    });
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return failure(false, "Its certificate is not trusted: for a private authority, set NODE_EXTRA_CA_CERTS.");
  }
  if (/^(EPROTO|ERR_SSL_WRONG_VERSION_NUMBER|HPE_INVALID_CONSTANT)$/.test(code)) {
    return failure(false, "Check the base URL's port, and whether it should start with http:// or https://.");
  }
  return failure(true, `Check that the ${route ? "proxy" : "server"} is running and that its address is right.`);
}
