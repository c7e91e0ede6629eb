import { isObject } from "@datanet/effect";
import { secretsOf } from "./variables.ts";

/** Anything shorter is a placeholder such as "ollama", and hiding it would mangle ordinary text. */
const SHORTEST_SECRET = 12;
const MARK = "[redacted]";
/** Each text to hide, and what takes its place. */
const secrets = new Map<string, string>();
let readEnvironment = false;

/**
 * Marks a value as a key: from now on it is hidden from logs, tool results and tools' environments. A short one is too
 * common a text for that, and is hidden only between `before` and `after`.
 */
export function keepSecret(value: string | undefined, before = "", after = ""): void {
  const secret = value?.trim();
  if (!secret) return;
  const inPlace = before + value + after;
  if (secret.length >= SHORTEST_SECRET) {
    for (const form of formsOf(secret)) if (form.length >= SHORTEST_SECRET) secrets.set(form, MARK);
  } else if (before && inPlace.length >= SHORTEST_SECRET) secrets.set(inPlace, before + MARK + after);
}

/** A key as it is, and as URLs, JSON and base64 carry it. Inside a longer base64 text it has one of three forms. */
function formsOf(secret: string): string[] {
  const escaped = encodeURIComponent(secret.toWellFormed());
  const json = JSON.stringify(secret).slice(1, -1);
  const encoded = (["base64", "base64url"] as const).flatMap((encoding) =>
    [0, 1, 2].map((offset) => {
      const bytes = Buffer.from(" ".repeat(offset) + secret);
      // The characters at either end also depend on the bytes around the key.
      return bytes.toString(encoding).slice(Math.ceil((offset * 4) / 3), Math.floor((bytes.length * 4) / 3));
    }),
  );
  const lowerEscaped = escaped.replace(/%../g, (code) => code.toLowerCase());
  return [secret, escaped, lowerEscaped, json, json.replaceAll("/", "\\/"), ...encoded];
}

/** Keeps the secrets that the environment has now, and gives the names of the variables that hold them. */
function keepEnvironment(): Set<string> {
  readEnvironment = true;
  const names = new Set<string>();
  for (const [name, value = ""] of Object.entries(process.env)) {
    for (const { secret, before, after } of secretsOf(name, value)) {
      names.add(name);
      keepSecret(secret, before, after);
    }
  }
  return names;
}

function knownSecrets(): ReadonlyMap<string, string> {
  if (!readEnvironment) keepEnvironment();
  return secrets;
}

/** The text with every known key, and every secret of the environment, replaced by a mark. */
export function redact(text: string): string {
  if (text.length < SHORTEST_SECRET) return text;
  let clean = text;
  for (const [secret, mark] of knownSecrets()) if (clean.includes(secret)) clean = clean.split(secret).join(mark);
  return clean;
}

/** The first place from which the rest of the text is the start of a key, or else its length. */
export function keyMayStartAt(text: string): number {
  let first = text.length;
  if (knownSecrets().size === 0) return first;
  for (const secret of knownSecrets().keys()) {
    const initial = secret.charAt(0);
    let at = text.indexOf(initial, text.length - secret.length + 1);
    while (at >= 0 && !secret.startsWith(text.slice(at))) at = text.indexOf(initial, at + 1);
    if (at >= 0) first = Math.min(first, at);
  }
  return first;
}

/**
 * This process's environment for a child: without keys, passwords, DataNet's settings or any value that holds a key,
 * and with only the names that fit `wanted`. The variables that `DATANET_PASS_ENV` lists are always in it.
 */
export function environmentWithoutKeys(wanted?: RegExp): Record<string, string> {
  const clean: Record<string, string> = {};
  // Read again, since a program may have loaded its .env file after the first look.
  const withheld = keepEnvironment();
  const passed = process.env.DATANET_PASS_ENV?.split(/[\s,]+/) ?? [];
  for (const [name, value = ""] of Object.entries(process.env)) {
    const isHarmless = !withheld.has(name) && !name.startsWith("DATANET_") && redact(value) === value;
    if ((isHarmless && wanted?.test(name) !== false) || passed.includes(name)) clean[name] = value;
  }
  return clean;
}

function redactField(_name: string, field: unknown): unknown {
  if (typeof field === "string") return redact(field);
  if (!isObject(field)) return field;
  if (Object.keys(field).every((name) => name.length < SHORTEST_SECRET)) return field;
  return Object.fromEntries(Object.entries(field).map(([name, value]) => [redact(name), value]));
}

/** Only plain data can be cleared without serialising it. */
function mayHoldSecret(value: unknown, depth = 0): boolean {
  if (typeof value === "string") return redact(value) !== value;
  if (typeof value !== "object" || value === null) return false;
  if (depth > 100 || "toJSON" in value) return true;
  return Object.entries(value).some(([name, field]) => mayHoldSecret(name) || mayHoldSecret(field, depth + 1));
}

/** A JSON value with every string in it redacted, the names of its fields too. */
export function redactJson<Value>(value: Value): Value {
  return knownSecrets().size > 0 && mayHoldSecret(value) ? JSON.parse(JSON.stringify(value, redactField)) : value;
}
