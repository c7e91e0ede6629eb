import type { IncomingHttpHeaders } from "node:http";
import type { Json, ModelError, ModelReply } from "@datanet/core";
import { LARGEST_REPLY } from "@datanet/core/internal";
import { createParser, type EventSourceMessage, type EventSourceParser } from "eventsource-parser";
import type { Endpoint } from "../transport/endpoint.ts";
import type { Receiver } from "../transport/exchange.ts";
import { fieldsOf, incomplete, parseJson, tooLarge } from "../wire.ts";
import type { ReplyBuilder } from "./builder.ts";
import { refusal } from "./refusal.ts";

const EVENT_STREAM = /^(data|event|id|retry|error)?:/;
const LONGEST_FIELD = "event:".length;
const LONGEST_ERROR = 16 * 1024;

/** Reads a response as an event stream or as one document, by its first characters: content types are often wrong. */
export class ResponseReader implements Receiver {
  readonly #endpoint: Endpoint;
  readonly #status: number;
  readonly #headers: IncomingHttpHeaders;
  readonly #reply: ReplyBuilder;
  #form: "unknown" | "document" | EventSourceParser;
  /** A whole document, or the end of a stream. */
  #text = "";
  #done = false;

  constructor(
    endpoint: Endpoint,
    response: { statusCode?: number; headers: IncomingHttpHeaders },
    reply: ReplyBuilder,
  ) {
    this.#endpoint = endpoint;
    this.#status = response.statusCode ?? 0;
    this.#headers = response.headers;
    this.#reply = reply;
    this.#form = this.#refused ? "document" : "unknown";
  }

  get state(): Receiver["state"] {
    if (this.#done) return "done";
    return this.#refused || this.#reply.finished ? "enough" : "reading";
  }

  get #refused(): boolean {
    return this.#status >= 300;
  }

  feed(text: string): boolean {
    if (this.#form === "unknown") {
      this.#text = (this.#text + text).trimStart();
      const isStream = EVENT_STREAM.test(this.#text);
      if (!isStream && this.#text.length < LONGEST_FIELD) return false;
      const start = this.#text;
      this.#form = isStream ? this.#parser() : "document";
      this.#text = isStream ? "\n" : "";
      return this.feed(start);
    }
    if (this.#form === "document") {
      this.#text += text;
      if (this.#refused && this.#text.length > LONGEST_ERROR) throw this.#refusal(this.#text);
      if (this.#text.length > LARGEST_REPLY) throw tooLarge();
      return text.trim() !== "";
    }
    const before = this.#reply.size;
    this.#text = text.length > LONGEST_ERROR ? text : this.#text.slice(-LONGEST_ERROR) + text;
    this.#form.feed(text);
    return this.#reply.size > before;
  }

  /** The reply, once the response has ended. */
  finish(): ModelReply {
    if (this.#refused) throw this.#refusal(this.#text);
    if (typeof this.#form === "string") this.#finishDocument();
    else this.#finishStream(this.#form);
    return this.#reply.finish();
  }

  #finishDocument(): void {
    const payload = parseJson(this.#text);
    if (payload === undefined && /^([{[]|$)/.test(this.#text)) throw endedEarly();
    const { choices } = fieldsOf(payload);
    if (!Array.isArray(choices)) throw this.#refusal(this.#text);
    this.#add(payload, this.#text, true);
    if (choices.length === 0) throw endedEarly();
  }

  #finishStream(parser: EventSourceParser): void {
    // `error:` is no field of an event stream, so the parser skips such a line.
    const errorLine = /[\r\n]error:([^\r\n]*)/.exec(this.#text)?.[1];
    if (errorLine) throw this.#refusal(errorLine, true);
    // The last event may lack its blank line.
    parser.feed("\n\n");
    if (this.state === "reading") throw endedEarly();
  }

  #parser(): EventSourceParser {
    return createParser({
      maxBufferSize: LARGEST_REPLY,
      onEvent: (event) => this.#addEvent(event),
      onError(error) {
        if (error.type === "max-buffer-size-exceeded") throw tooLarge();
      },
    });
  }

  #addEvent({ event, data }: EventSourceMessage): void {
    if (this.#done) return;
    if (event === "error") throw this.#refusal(data, true);
    if (data.startsWith("[DONE]")) this.#done = true;
    else if (data && event !== "ping") {
      const payload = parseJson(data);
      // Skipping it could lose a piece of the text or of a call's arguments.
      if (payload === undefined) throw incomplete("sent a piece of its reply that is not JSON.");
      this.#add(payload, data, false);
    }
  }

  #add(payload: Json | undefined, text: string, whole: boolean): void {
    const fields = fieldsOf(Array.isArray(payload) ? payload[0] : payload);
    // First, because a payload with an error may also hold the usage to be charged.
    this.#reply.add(fields, whole);
    const inChoice = Array.isArray(fields.choices) && fieldsOf(fields.choices[0]).error;
    if (fields.error || inChoice || fields.object === "error") throw this.#refusal(text, true);
  }

  #refusal(text: string, isError = false): ModelError {
    return refusal(this.#endpoint, { status: this.#status, headers: this.#headers, text, isError });
  }
}

const endedEarly = () => incomplete("ended its reply before the model had finished.");
