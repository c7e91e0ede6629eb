import { choices } from "@datanet/core";
import { PROVIDERS, type Provider, providerLike } from "./catalog.ts";
import { HttpModelClient } from "./client.ts";
import { type Environment, type HttpModelOptions, invalidModel } from "./options.ts";
import { parseBaseUrl } from "./transport/endpoint.ts";

/** The options of {@link resolveModel}: any of the client's. `env` is also where keys are looked up. */
export type ResolveModelOptions = Partial<Omit<HttpModelOptions, "model">> & {
  /** The model that `DATANET_API_KEY` was set for. Another provider gets only its own variable. */
  keyFor?: string | undefined;
};

/** The client for `provider/name`, or for a plain name at a base URL. It makes no request. */
export function resolveModel(name: string, options: ResolveModelOptions = {}): HttpModelClient {
  return new HttpModelClient(resolveOptions(name, options));
}

/** The client options that a model's name, the given options and the environment come to. */
export function resolveOptions(name: string, { keyFor = name, ...options }: ResolveModelOptions): HttpModelOptions {
  const env = options.env ?? process.env;
  const givenUrl = options.baseUrl || env.DATANET_BASE_URL?.trim();
  const { provider, model, baseUrl } = givenUrl ? atBaseUrl(name, givenUrl) : fromShorthand(name);

  // Looking like a provider is not enough to be given its key.
  const isOwn = provider && parseBaseUrl(baseUrl).origin === new URL(provider.baseUrl).origin;
  const key = options.apiKey?.trim()
    ? undefined
    : keyFrom(env, isOwn ? provider.keyVariables : [], !!givenUrl || prefixOf(keyFor) === prefixOf(name));
  if (!givenUrl && !provider?.local && key && !key.apiKey) {
    throw invalidModel(`The model "${name}" needs a key. Set ${key.apiKeyVariable}.`);
  }
  const serverContext = provider?.contextVariable && Number(env[provider.contextVariable]);
  const contextWindow = options.contextWindow ?? (serverContext || provider?.contextWindow);
  return { ...options, ...key, baseUrl, model, contextWindow };
}

interface Target {
  provider: Provider | undefined;
  model: string;
  baseUrl: string;
}

function atBaseUrl(model: string, baseUrl: string): Target {
  return { provider: providerLike(parseBaseUrl(baseUrl)), model, baseUrl };
}

const prefixOf = (name: string) => (name.trim().split("/")[0] ?? "").toLowerCase().replace("llama.cpp", "llamacpp");

function fromShorthand(name: string): Target {
  const [, ...rest] = name.trim().split("/");
  const shorthand = prefixOf(name);
  const provider = Object.hasOwn(PROVIDERS, shorthand) ? PROVIDERS[shorthand] : undefined;
  const model = rest.join("/");
  if (provider && model) return { provider, model, baseUrl: provider.baseUrl };
  throw invalidModel(
    `The model "${name}" is not PROVIDER/NAME with a known provider. ${choices(shorthand, Object.keys(PROVIDERS))} ` +
      "For another endpoint, give its base URL (DATANET_BASE_URL). In code, a model of the AI SDK works too.",
  );
}

function keyFrom(env: Environment, providerVariables: readonly string[], takesOurs: boolean) {
  const set = [...(takesOurs ? ["DATANET_API_KEY"] : []), ...providerVariables].find((variable) =>
    env[variable]?.trim(),
  );
  return { apiKey: set && env[set], apiKeyVariable: set ?? providerVariables[0] ?? "DATANET_API_KEY" };
}
