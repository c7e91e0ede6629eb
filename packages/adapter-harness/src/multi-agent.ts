import { loadPack, parse } from "@datanet/core";
import type { Context } from "@deepseek-ai/cordis";
import { PluginConfig } from "./plugin/config.ts";
import { install } from "./plugin/install.ts";

export { inject } from "./plugin/install.ts";

/** The plugin's name in Harness. */
export const name = "datanet-multi-agent";

/** The plugin with the team pack, which must be installed beside this package. Its `network` is `project` by default. */
export async function apply(ctx: Context, config: unknown = {}): Promise<void> {
  const given = parse(PluginConfig, config, "invalid-config", "The DataNet plugin");
  const pack = await loadPack("@datanet/multi-agent", { from: import.meta.url });
  await install(ctx, { ...given, network: given.network ?? "project" }, [pack]);
}
