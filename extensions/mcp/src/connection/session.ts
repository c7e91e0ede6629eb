import { isDeepStrictEqual } from "node:util";
import { LONGEST_TIMER_MS, messageOf, unlessAborted } from "@datanet/core";
import { Client, ProtocolError, SdkError, type Tool, type Transport } from "@modelcontextprotocol/client";
import * as z from "zod";
import type { Address } from "../config/target.ts";
import { LOST } from "./http.ts";
import { type Way, waysTo } from "./ways.ts";

const MOST_PAGES = 100;
/** What an HTTP server answers to an opening of another revision. */
const OTHER_REVISION = [400, 404, 405];

// The SDK's own shapes would lose a whole list for one bad tool, and a result for a call that has had its effect.
const Page = z.object({ tools: z.array(z.unknown()), nextCursor: z.string().nullish() });
const Anything = z.looseObject({});

/** The server replied to a request with an error, so the request is over. */
export class Refusal extends Error {}

const statusOf = (error: unknown) =>
  error instanceof SdkError ? (error.data as { status?: number } | undefined)?.status : undefined;

/** One connection to a server, from its opening to its end. */
export class Session {
  /** Once it is, no request can succeed. */
  isClosed = false;
  readonly #address: Address;
  readonly #toolsChanged: () => void;
  #client!: Client;
  #transport: (Transport & { fault?: string | undefined }) | undefined;
  #tools: unknown[] = [];
  #isSubscribed = false;

  constructor(address: Address, toolsChanged: () => void) {
    this.#address = address;
    this.#toolsChanged = toolsChanged;
  }

  async open(signal: AbortSignal): Promise<void> {
    const tooLarge = () => {
      if (this.#transport) this.#transport.fault = "its reply is too large.";
      void this.close();
    };
    await this.#explained(signal, async (options) => {
      let first: unknown;
      for (const way of waysTo(this.#address, tooLarge)) {
        try {
          // Starting a transport heeds no signal.
          await unlessAborted(this.#clientFor(way).connect(way[0], options), signal);
          this.#client.onclose = () => {
            this.isClosed = true;
          };
          return;
        } catch (error) {
          // The answer to the handshake says best what is wrong.
          first ??= error;
          if (!(first instanceof ProtocolError || OTHER_REVISION.includes(statusOf(first) ?? 0))) break;
          await unlessAborted(way[0].close(), signal);
        }
      }
      throw first;
    });
    await this.#subscribe(signal);
  }

  /** Every page of its tools, unchecked. */
  async listTools(signal: AbortSignal): Promise<unknown[]> {
    if (!this.#client.getServerCapabilities()?.tools) return [];
    const pages: unknown[][] = [];
    for (let cursor: string | undefined; pages.length === 0 || cursor !== undefined;) {
      if (pages.length === MOST_PAGES) throw new Error(`its list of tools has over ${MOST_PAGES} pages.`);
      const params = cursor === undefined ? {} : { cursor };
      // An empty cursor is valid, but some servers mark the last page with one, and refuse it or start over.
      const page = await this.#explained(signal, (options) =>
        this.#client.request({ method: "tools/list", params }, Page, options),
      ).catch((error) => {
        if (cursor !== "" || !(error instanceof Refusal)) throw error;
      });
      if (!page || (cursor === "" && isDeepStrictEqual(page.tools, pages[0]))) break;
      pages.push(page.tools);
      cursor = page.nextCursor ?? undefined;
    }
    this.#tools = pages.flat();
    return this.#tools;
  }

  /** Sends a call once. */
  call(name: string, input: Record<string, unknown>, signal: AbortSignal): Promise<unknown> {
    const params = { name, arguments: input };
    return this.#explained(signal, (options) => {
      if (!this.#isModern) return this.#client.request({ method: "tools/call", params }, Anything, options);
      // From this the SDK copies arguments into the headers that the server asks for. Without it, it may call twice.
      const { inputSchema = { type: "object" } } =
        (this.#tools as (Tool | null)[]).find((it) => it?.name === name) ?? {};
      return this.#client.callTool(params, { ...options, toolDefinition: { name, inputSchema } });
    });
  }

  /** Sends a request that has no effect. */
  async check(signal: AbortSignal): Promise<void> {
    const method = this.#isModern ? "server/discover" : "ping";
    await this.#explained(signal, (options) => this.#client.request({ method, params: {} }, Anything, options));
    // A change may have been missed since the last subscription ended.
    if (await this.#subscribe(signal)) this.#toolsChanged();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.#transport?.close();
  }

  get #isModern(): boolean {
    return this.#client.getProtocolEra() === "modern";
  }

  #clientFor([transport, options]: Way): Client {
    this.#transport = transport;
    this.#client = new Client({ name: "datanet", version: "0" }, { ...options, logger: {} });
    this.#client.setNotificationHandler("notifications/tools/list_changed", this.#toolsChanged);
    return this.#client;
  }

  /** From 2026 on, a server announces changes only to those who ask. Tells whether a subscription has begun. */
  async #subscribe(signal: AbortSignal): Promise<boolean> {
    if (this.#isSubscribed || !this.#isModern || !this.#client.getServerCapabilities()?.tools?.listChanged)
      return false;
    const subscription = await this.#client.listen({ toolsListChanged: true }, { signal }).catch(() => undefined);
    this.#isSubscribed = subscription !== undefined;
    void subscription?.closed.then(() => {
      this.#isSubscribed = false;
    });
    return this.#isSubscribed;
  }

  async #explained<Value>(
    signal: AbortSignal,
    send: (options: { signal: AbortSignal; timeout: number }) => Promise<Value>,
  ): Promise<Value> {
    try {
      // The signal holds the time limit.
      return await send({ signal, timeout: LONGEST_TIMER_MS });
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof ProtocolError && error.data !== LOST) throw new Refusal(error.message);
      const status = statusOf(error);
      // The server has ended the session, and the next call must begin another.
      if (status === 404 && this.#transport?.sessionId) this.isClosed = true;
      const { cause } = error as Error;
      const detail = status ? ` (HTTP ${status})` : cause ? ` (${messageOf(cause)})` : "";
      throw new Error(this.#transport?.fault ?? messageOf(error).slice(0, 1000) + detail);
    }
  }
}
