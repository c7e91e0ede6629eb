import type { Model } from "@datanet/core";
import { resolveModel } from "@datanet/executor-minimal";
import type { Settings } from "./settings.ts";

/**
 * The conversation's model, or one that a role names. With a base URL every name goes to that endpoint. Without one,
 * `DATANET_API_KEY` is the key of the conversation's provider, and another provider gets only its own variable.
 */
export function modelNamed(name: string, { model, baseUrl, price, contextWindow }: Settings): Model {
  // The settings have had their say on the base URL, and "none" must not fall back on the variable.
  const env = { ...process.env, DATANET_BASE_URL: undefined };
  // A server of one's own often has one window for all that it serves, and a provider's models each have their own.
  return resolveModel(name, {
    baseUrl,
    price,
    env,
    keyFor: model,
    contextWindow: baseUrl || name === model ? contextWindow : undefined,
  });
}

/** What to tell the user if the one price that they gave is also put on other models. */
export function priceWarning(names: readonly unknown[], { model, price }: Settings): string | undefined {
  const others = [...new Set(names)].filter((name) => typeof name === "string" && name !== model);
  if (!price || others.length === 0) return undefined;
  return `Roles that use ${others.join(", ")} are counted at the price of ${model}. For a safe limit, give the highest.`;
}
