import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { DataNetError, type Json, Price } from "@datanet/core";
import * as z from "zod";
import type { TaskOptions } from "../options.ts";
import type { Config } from "../project/config.ts";
import { isImported } from "../store/trust.ts";

const VARIABLES = { model: "DATANET_MODEL", baseUrl: "DATANET_BASE_URL" } as const;
const KEY_PARAMETER = /auth|key|token|secret|pass|cookie|^sig|^code$/i;

/** All that is needed to open a conversation again. */
export const Settings = z.object({
  model: z.string(),
  baseUrl: z.string().optional(),
  /** The base URL had credentials, which are not stored. */
  keyInUrl: z.boolean().optional(),
  /** Those of `model` and `baseUrl` that a variable gave. They go on following it. */
  fromVariables: z.array(z.string()),
  price: Price.optional(),
  contextWindow: z.number().optional(),
  dir: z.string(),
  checks: z.array(z.string()),
  team: z.object({ network: z.string(), params: z.array(z.string()) }).optional(),
  preset: z.string().optional(),
  executor: z.string().optional(),
  sandbox: z.boolean().optional(),
  /** The folder whose config it follows. After `--no-config` it has none. */
  project: z.string().optional(),
  /** Those of `--pack`: where and when they were named, and a digest of their files then. */
  packs: z.object({ names: z.array(z.string()), from: z.string(), at: z.number(), digest: z.string() }).optional(),
});
export type Settings = z.infer<typeof Settings>;

/** Whether stored settings are those of a program that uses the library. Only that has the tools to go on. */
export const isForeign = (stored: Json | undefined): boolean =>
  !Settings.safeParse(stored).success && !isImported(stored);

/** The options over what was saved. A variable fills in for a new conversation, and wherever it did before; then the config. */
export function settingsFrom(options: TaskOptions, saved: Settings | undefined, config: Config): Settings {
  const fromVariables: string[] = [];
  const choose = (field: keyof typeof VARIABLES) => {
    if (options[field] !== undefined) return options[field].trim() || undefined;
    if (saved && !saved.fromVariables.includes(field)) return saved[field];
    const value = variable(field) ?? saved?.[field];
    if (value) fromVariables.push(field);
    return value;
  };
  const model = choose("model") ?? config.model;
  if (!model) {
    throw new DataNetError(
      "no-model",
      'No model is set. Give --model, such as --model openai/gpt-5-mini, set DATANET_MODEL, or add "model" to datanet.json. ' +
        "For a server of your own, add --base-url.",
    );
  }
  // An endpoint, a price and a context window describe one model.
  const described = (config.model ?? model) === model ? config : undefined;
  let baseUrl =
    choose("baseUrl") ?? (options.baseUrl === undefined && saved?.model !== model ? described?.baseUrl : undefined);
  if (saved?.keyInUrl && options.baseUrl === undefined && baseUrl === saved.baseUrl)
    baseUrl = withKeyAgain(baseUrl, config);
  const same = saved?.model === model ? saved : undefined;
  return {
    model,
    baseUrl,
    fromVariables,
    price: options.price ?? same?.price ?? described?.price,
    contextWindow: options.contextWindow ?? same?.contextWindow ?? described?.contextWindow,
    dir: dirFrom(options, saved),
    checks: options.check ?? saved?.checks ?? [],
  };
}

/** The folder to work in. */
export const dirFrom = (options: TaskOptions, saved: Settings | undefined): string =>
  resolve(options.dir ?? saved?.dir ?? ".");

/** The settings with no credentials in the base URL. */
export function storable(settings: Settings): Settings {
  const baseUrl = withoutKey(settings.baseUrl);
  return baseUrl === settings.baseUrl ? settings : { ...settings, baseUrl, keyInUrl: true };
}

/** The names of the settings in which two differ. */
export const differences = (a: Settings, b: Settings): string[] =>
  (["model", "baseUrl", "price", "contextWindow", "dir", "checks", "sandbox", "project", "packs"] as const).filter(
    (name) => (name === "packs" ? a.packs?.digest !== b.packs?.digest : !isDeepStrictEqual(a[name], b[name])),
  );

const variable = (field: keyof typeof VARIABLES) => process.env[VARIABLES[field]]?.trim() || undefined;

function withoutKey(baseUrl: string | undefined): string | undefined {
  const url = URL.parse(baseUrl ?? "");
  if (!url) return baseUrl;
  const whole = url.href;
  url.username = url.password = "";
  for (const name of [...url.searchParams.keys()]) if (KEY_PARAMETER.test(name)) url.searchParams.delete(name);
  return url.href === whole ? baseUrl : url.href;
}

function withKeyAgain(stored: string | undefined, config: Config): string | undefined {
  const given = [variable("baseUrl"), config.baseUrl].find((url) => url !== stored && withoutKey(url) === stored);
  if (given) return given;
  const message = `The base URL ${stored} had credentials in it, and those are never stored.`;
  throw new DataNetError("invalid-model", `${message} Give the whole URL again, in --base-url or DATANET_BASE_URL.`);
}

/** The completion checks, which run in the workspace. */
export const checksOf = ({ checks, dir }: Settings) => checks.map((command) => ({ command, cwd: dir }));

/** The conversations of one workspace have one scope, and so share their lessons. */
export const scopeOf = ({ dir }: Settings): string => `project:${dir}`;
