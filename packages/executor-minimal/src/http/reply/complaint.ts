import type { IncomingHttpHeaders } from "node:http";
import { isStorable } from "@datanet/effect";
import { fieldsOf, parseJson, textOf } from "../wire.ts";

/** A response, or a part of one, that holds no reply. */
export interface BadResponse {
  status: number;
  headers: IncomingHttpHeaders;
  text: string;
  /** Whether the stream marked it as an error. */
  isError: boolean;
}

/** What an endpoint said was wrong, whichever way it was wrapped. */
export interface Complaint {
  /** For an error inside a 200: the status that it names, or else 500. Below 300 it is no error of this protocol. */
  status: number;
  /** Its code, type and status words, joined by spaces. */
  codes: string;
  /** Empty for a web page. */
  message: string;
  isWebPage: boolean;
  retryAfterMs: number | undefined;
  /** The size of the context, if it names one. */
  contextWindow: number | undefined;
}

const SHORTEST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 300_000;
const CONTEXT_SIZES = [
  /(?:context (?:length|size|window)|maximum (?:\w+ ){1,2}length|tokens allowed)(?: is| of)?[ :(]+(\d[\d,]*)/i,
  /(\d[\d,]*) maximum/i,
  /(?:limit of|token limit:) (\d[\d,]*)/i,
];

/** Unwraps an error. */
export function complaintOf({ status, headers, text, isError }: BadResponse): Complaint {
  const parsed = parseJson(text.replace(/^\s*data:(.*)[\s\S]*/, "$1"));
  const body = fieldsOf(Array.isArray(parsed) ? parsed[0] : parsed);
  const wrapped = body.error ?? fieldsOf(Array.isArray(body.choices) ? body.choices[0] : undefined).error;
  const error = typeof wrapped === "object" ? fieldsOf(wrapped) : body;
  const said = error.message ?? error.detail ?? wrapped;
  const isWebPage = /^\s*</.test(text);
  const own = textOf(said) || (said && isStorable(said) ? JSON.stringify(said) : isWebPage ? "" : text);
  // OpenRouter passes on the provider's own words beside a general message.
  const message = `${own} ${textOf(fieldsOf(error.metadata).raw)}`.trim();
  const labels = [error.status_code, error.code, error.type, error.status];
  const named = labels.find((label) => typeof label !== "object" && /^[45]\d\d$/.test(String(label)));
  return {
    status: status >= 300 ? status : Number(named ?? (isError || wrapped ? 500 : status)),
    codes: labels.map(textOf).join(" "),
    message,
    isWebPage,
    retryAfterMs: waitOf(headers, text),
    contextWindow: (typeof error.n_ctx === "number" ? error.n_ctx : contextSizeIn(message)) || undefined,
  };
}

function contextSizeIn(message: string): number {
  const size = CONTEXT_SIZES.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
  return Number(size?.replaceAll(",", ""));
}

function waitOf(headers: IncomingHttpHeaders, text: string): number | undefined {
  const after = headers["retry-after"] ?? "";
  const waits = [
    Number(headers["retry-after-ms"]),
    /^[\d.-]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
    Number(/"retryDelay":\s*"([\d.]+)s"/.exec(text)?.[1]) * 1000,
  ].filter((wait) => !Number.isNaN(wait));
  if (waits.length === 0) return undefined;
  // A zero in one place has come with the real wait in another.
  const wait = waits.find((ms) => ms > 0) ?? 0;
  return Math.ceil(Math.min(Math.max(wait, SHORTEST_WAIT_MS), LONGEST_WAIT_MS));
}
