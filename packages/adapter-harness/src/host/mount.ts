import { join } from "node:path";
import type { Json } from "@datanet/core";
import type { Connection, NetworkApi, PluginEntry } from "../bridge/protocol.ts";
import { Host, type Places } from "./host.ts";
import { makePrivate } from "./lock.ts";
import { locate, mountPlugin } from "./plugins.ts";

/** What a Harness without its command line is made from. */
export interface MountOptions extends Places {
  plugins: readonly PluginEntry[];
}

/** In the order in which they need each other. */
const standardPlugins = (dir: string): Record<string, Record<string, Json>> => ({
  llm: {},
  session: {},
  "system-prompt": { includeHarnessIdentity: false },
  tools: {},
  agent: {},
  "session-persistence-jsonl": { root: join(dir, "sessions") },
  "session-checkpoint-policy": {},
  "agent-loop": { agents: [] },
  "llm-deepseek": {},
  "llm-retry": {},
  "token-meter": {},
  "compaction-basic": {},
});

/** Mounts Harness's loop in this process. */
export async function mountHarness(network: NetworkApi, { plugins, ...places }: MountOptions): Promise<Connection> {
  const { Context } = await import("@deepseek-ai/cordis");
  const ctx = new Context();
  const close = async () => void (await ctx.fiber.dispose());
  makePrivate(places.dir);
  const more = new Set(plugins);
  try {
    for (const [name, defaults] of Object.entries(standardPlugins(places.dir))) {
      const module = `@deepseek-ai/dsh-${name}`;
      const given = plugins.find((entry) => entry.module === module);
      if (given) more.delete(given);
      await mountPlugin(ctx, { module, config: { ...defaults, ...(given?.config as object) } }, () => module);
    }
    for (const entry of more) await mountPlugin(ctx, entry, (module) => locate(module, places.cwd));
  } catch (error) {
    await close();
    throw error;
  }
  return { host: new Host(ctx, network, places), isLost: false, close };
}
