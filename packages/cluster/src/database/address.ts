import { choices, DataNetError, keepSecret, redact } from "@datanet/core";

/** Where a store is, and the settings that its URL gives. */
export interface Address {
  /** For the driver only. */
  connectionString: string;
  /** The driver does not read this from the URL. */
  enableChannelBinding: boolean;
  /** The URL without its password, for people. */
  name: string;
  schema: string;
  /** How long an owner may be silent before it counts as dead, in milliseconds. */
  ownershipTimeout: number;
}

const SECRET_PARAMETERS = ["password", "sslpassword"];
const OWN_PARAMETERS = ["schema", "ownership_timeout", "channel_binding"];
/** Those that the driver acts on. It ignores any other, so a misspelt `sslmode` would connect in the clear. */
const DRIVER_PARAMETERS = [
  ...["host", "port", "user", "options", "application_name", "fallback_application_name", "uselibpqcompat"],
  ...["ssl", "sslmode", "sslcert", "sslkey", "sslrootcert", "sslnegotiation"],
];
const PARAMETERS = [...OWN_PARAMETERS, ...DRIVER_PARAMETERS, "password"];
const SSL_MODES = ["verify-full", "verify-ca", "require", "prefer", "no-verify", "disable"];
/** The driver takes some other values for "no TLS". */
const VALUES = {
  sslmode: SSL_MODES,
  ssl: ["true", "1", "0", "no-verify"],
  channel_binding: ["require", "prefer", "disable"],
};
/** A loopback address or a socket's folder. */
const LOCAL = /^(localhost|127(\.\d+){3}|\[?::1\]?|\/.*)$/i;

const refusal = (problem: string) => new DataNetError("invalid-config", `The store's URL ${problem}`);

/** Reads a `postgres://` URL, and hides its password from then on. No error repeats any part that could be one. */
export function addressOf(given: string): Address {
  const text = given.trim();
  const url = /^postgres(ql)?:\/\//i.test(text) ? URL.parse(text) : undefined;
  // An unescaped mark ends the password early, and the rest of it would be shown as the database's name.
  if (!url || url.hash || `${url.pathname}${url.search}`.includes("@") || !isDecodable(url.href)) {
    const advice = "In a user's name or a password, write @ / ? # % as %40 %2F %3F %23 %25.";
    throw refusal(`must read like postgres://USER:PASSWORD@HOST:5432/DATABASE. ${advice}`);
  }
  const { searchParams: parameters } = url;
  const connectionString = url.href;
  const passwords = [decodeURIComponent(url.password), ...SECRET_PARAMETERS.map((name) => parameters.get(name))];
  for (const password of passwords) keepSecret(password ?? undefined);
  keepSecret(url.password, `://${url.username}:`, "@");
  // A password may be too short to hide even with what stands around it.
  if (passwords.some(Boolean) && redact(text) === text) keepSecret(text);

  if (parameters.has("sslpassword")) throw refusal('has "sslpassword", and node-postgres reads no encrypted key.');
  const unknown = parameters.keys().find((name) => !PARAMETERS.includes(name));
  if (unknown !== undefined) {
    const mayBeSecret = parameters.has("password");
    throw refusal(`has an unknown parameter${mayBeSecret ? "." : ` "${unknown}". ${choices(unknown, PARAMETERS)}`}`);
  }
  // The driver would take the last, and the checks here the first.
  const twice = PARAMETERS.find((name) => parameters.getAll(name).length > 1);
  if (twice) throw refusal(`has "${twice}" twice.`);
  for (const [name, values] of Object.entries(VALUES)) {
    const value = parameters.get(name);
    if (value !== null && !values.includes(value)) throw refusal(`needs "${name}" to be one of ${values.join(", ")}.`);
  }
  const schema = parameters.get("schema") ?? "datanet";
  if (!/^(?!pg_)[a-z_][a-z0-9_]{0,39}$/.test(schema))
    throw refusal('needs a "schema" of at most 40 lower-case letters, digits and underscores, such as datanet.');
  const seconds = Number(parameters.get("ownership_timeout") ?? 10);
  if (!(seconds >= 1 && seconds <= 3600)) throw refusal('needs an "ownership_timeout" of 1 to 3600 seconds.');

  const host = parameters.get("host") ?? (decodeURIComponent(url.hostname) || process.env.PGHOST || "localhost");
  const hasChosen =
    parameters.has("sslmode") || parameters.has("ssl") || SSL_MODES.includes(process.env.PGSSLMODE ?? "");
  if (!LOCAL.test(host) && !hasChosen) {
    const advice = "Add sslmode=verify-full, or sslmode=disable on a network that you trust.";
    throw refusal(`names another machine, and conversations would go to it unencrypted. ${advice}`);
  }

  url.password = "";
  if (parameters.has("password")) parameters.delete("password");
  const enableChannelBinding = (parameters.get("channel_binding") ?? "disable") !== "disable";
  return {
    connectionString,
    enableChannelBinding,
    name: url.href,
    schema,
    ownershipTimeout: Math.round(seconds * 1000),
  };
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    return false;
  }
}
