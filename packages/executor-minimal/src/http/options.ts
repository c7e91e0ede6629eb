import { DataNetError, Json, LONGEST_TIMER_MS, Price, redact } from "@datanet/core";
import * as z from "zod";
import { Dialect } from "./dialect.ts";

/** Environment variables, as `process.env` holds them. */
export type Environment = Readonly<Record<string, string | undefined>>;

const OWN_FIELDS = ["model", "messages", "tools", "stream"];
const headerValue = z
  .string()
  .trim()
  .regex(/^[ -~]*$/, "holds a line break or another character that a header cannot carry");

const count = z.int().positive();
const milliseconds = count.max(LONGEST_TIMER_MS);

/** The options that every kind of model client takes. */
export const COMMON_OPTIONS = {
  /** In tokens. Known providers have a default. */
  contextWindow: count.optional(),
  price: Price.optional(),
  maxOutputTokens: count.optional(),
  /** The longest wait for the model's first output. */
  firstTokenTimeoutMs: milliseconds.default(600_000),
  /** The longest wait between two pieces of output. */
  stallTimeoutMs: milliseconds.default(300_000),
};

const Options = z.strictObject({
  /** Such as `https://api.openai.com/v1`. */
  baseUrl: z.string(),
  /** The name that the endpoint knows the model by. */
  model: z.string().trim().min(1, "is empty"),
  apiKey: headerValue.optional(),
  /** The variable that the key came from or belongs in, for error messages. */
  apiKeyVariable: z.string().optional(),
  headers: z.record(z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/), headerValue).optional(),
  ...COMMON_OPTIONS,
  /** Further fields of each request, such as `temperature`. */
  body: z
    .record(z.string(), Json)
    .refine((body) => !OWN_FIELDS.some((field) => field in body), `cannot set ${OWN_FIELDS.join(", ")}`)
    .optional(),
  /** Overrides what the base URL implies. */
  dialect: Dialect.optional(),
  /** Where proxies are looked up. The default is `process.env`. */
  env: z.custom<Environment>((env) => typeof env === "object" && env !== null).optional(),
});

/** The options of an `HttpModelClient`. */
export type HttpModelOptions = z.input<typeof Options>;

/** Options that have been checked, with their defaults. */
export type CheckedOptions = z.output<typeof Options>;

/** The error for a model that cannot be set up. */
export const invalidModel = (message: string): DataNetError => new DataNetError("invalid-model", redact(message));

/** Checks options. An error names the option and never shows its value, which may be a key. */
export function checkOptions(options: HttpModelOptions): CheckedOptions {
  const checked = Options.safeParse(options);
  if (checked.success) return checked.data;
  const problems = checked.error.issues.map(({ path, message }) => {
    const name = (path[0] === "apiKey" && options.apiKeyVariable) || path.join(".");
    return name ? `${name}: ${message}` : message;
  });
  throw invalidModel(`The model's options are not valid. ${problems.join("; ")}.`);
}
