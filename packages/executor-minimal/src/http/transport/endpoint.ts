import { keepSecret, redact } from "@datanet/core";
import { type CheckedOptions, invalidModel } from "../options.ts";
import { Connection, type Hop } from "./connection.ts";
import { withoutKeyParts } from "./key-parts.ts";
import { proxyFor } from "./proxy.ts";

const SECRET_NAME = /auth|key|token|secret|pass|cookie|^sig|^code$/i;
const LONGEST_QUOTE = 400;

/** Parses a base URL, without a trailing slash or a pasted `/chat/completions`. */
export function parseBaseUrl(baseUrl: string): URL {
  const url = URL.parse(baseUrl);
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    // The value is not shown, because it may hold credentials.
    throw invalidModel("The base URL must be a whole http:// or https:// URL, such as http://localhost:11434/v1.");
  }
  url.pathname = url.pathname.replace(/(\/chat\/completions)?\/*$/, "");
  return url;
}

/** Where requests go and with which credentials. Only `name` and what `quote` returns may be shown. */
export class Endpoint {
  /** The base URL without credentials or query. */
  readonly name: string;
  readonly url: URL;
  readonly proxy: Hop | undefined;
  readonly connection: Connection;
  readonly model: string;
  /** What to tell someone whose request was not let in. */
  readonly keyAdvice: string;
  readonly #secrets: string[] = [];

  constructor({ baseUrl, model, apiKey, apiKeyVariable = "the apiKey option", headers = {}, env }: CheckedOptions) {
    const url = parseBaseUrl(baseUrl);
    const basePath = url.pathname.replace(/\/$/, "");
    this.url = url;
    this.model = model;
    const sent = {
      host: url.host,
      "content-type": "application/json",
      accept: "text/event-stream, application/json",
      "user-agent": "datanet",
      ...this.#basic("authorization", url),
      ...(apiKey && { authorization: `Bearer ${apiKey}` }),
      ...Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value])),
    };
    const proxy = proxyFor(url, env ?? process.env);
    this.proxy = proxy && { url: proxy, headers: this.#basic("proxy-authorization", proxy) };
    this.connection = new Connection({ url, headers: sent }, `${basePath}/chat/completions${url.search}`, this.proxy);
    for (const [name, value] of [...Object.entries(headers), ...url.searchParams]) {
      if (SECRET_NAME.test(name)) this.#keep(value.replace(/^(Bearer|Basic) /i, ""));
    }
    if (apiKey) this.#keep(apiKey);
    this.keyAdvice = apiKey ? `Check the key in ${apiKeyVariable}.` : `Put a key in ${apiKeyVariable}.`;
    this.name = redact(url.origin + basePath);
  }

  /** Someone else's text, fit for an error message: one short line without keys or terminal controls. */
  quote(text: string): string {
    let clean = redact(text);
    for (const secret of this.#secrets) {
      // Only as a whole word, so that a placeholder key such as "x" leaves other words readable.
      const word = new RegExp(`(?<![a-z\\d])${RegExp.escape(secret)}(?![a-z\\d])`, "g");
      clean = clean.replace(word, "[redacted]");
    }
    clean = clean.replace(/[\s\p{Cc}]+/gu, " ").trim();
    clean = withoutKeyParts(clean.slice(0, 10 * LONGEST_QUOTE), this.#secrets);
    return clean.length > LONGEST_QUOTE ? `${clean.slice(0, LONGEST_QUOTE)}…` : clean;
  }

  #basic(header: string, { username, password }: URL): Record<string, string> {
    if (!username && !password) return {};
    // Unlike decodeURIComponent, this accepts a lone "%".
    const decode = process.getBuiltinModule("node:querystring").unescape;
    const token = Buffer.from(decode(`${username}:${password}`)).toString("base64");
    this.#keep(decode(password || username));
    this.#keep(token);
    return { [header]: `Basic ${token}` };
  }

  #keep(secret: string): void {
    if (!secret) return;
    keepSecret(secret);
    this.#secrets.push(...new Set([secret, encodeURIComponent(secret)]));
  }
}
