import { parse } from "@datanet/core";
import type { Context } from "@deepseek-ai/cordis";
import { PluginConfig } from "./plugin/config.ts";
import { install } from "./plugin/install.ts";

export { inject } from "./plugin/install.ts";

/** The plugin's name in Harness. */
export const name = "datanet";

/** DataNet as a Harness plugin. It loads only the packs of `extensionRoot`. */
export async function apply(ctx: Context, config: unknown = {}): Promise<void> {
  await install(ctx, parse(PluginConfig, config, "invalid-config", "The DataNet plugin"));
}
