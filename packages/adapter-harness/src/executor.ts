import { dirname, resolve } from "node:path";
import { Json, type Model, parse } from "@datanet/core";
import * as z from "zod";
import { spawnHarness } from "./bridge/child.ts";
import type { PluginEntry } from "./bridge/protocol.ts";
import { requireHarness } from "./host/install.ts";
import { mountHarness } from "./host/mount.ts";
import { BridgedExecutor } from "./network/executor.ts";

/** How to set up a {@link HarnessExecutor}. */
export interface HarnessExecutorOptions {
  /** For agents that name none. */
  model?: string | Model | undefined;
  /** Makes a model object of a name. Without it, `provider/name` names one of Harness's own providers. */
  resolveModel?: ((name: string) => Model) | undefined;
  /** `stdio` runs Harness as a process of its own. By default it is in this one. */
  transport?: "direct" | "stdio" | undefined;
  /** Where Harness keeps its sessions. By default `harness`, beside the default store. */
  dir?: string | undefined;
  /** The working directory of new sessions, and the folder from which `plugins` are looked up. */
  cwd?: string | undefined;
  /** More of Harness's plugins. An entry for one that is mounted anyway gives its config. */
  plugins?: readonly PluginEntry[] | undefined;
}

const Options = z.strictObject({
  model: z.unknown().optional(),
  resolveModel: z.function().optional(),
  transport: z.enum(["direct", "stdio"]).default("direct"),
  dir: z.string().min(1).optional(),
  cwd: z.string().default("."),
  plugins: z.array(z.strictObject({ module: z.string(), config: Json.optional() })).default([]),
});

function besideStore(): string {
  const store = process.env.DATANET_STORE?.trim();
  return resolve(store && !store.includes("://") ? dirname(store) : ".datanet", "harness");
}

/** DeepSeek Harness's own loop, as an executor. Harness starts with the first run. */
export class HarnessExecutor extends BridgedExecutor {
  constructor(options: HarnessExecutorOptions = {}) {
    const { transport, dir, cwd, plugins } = parse(Options, options, "invalid-config", "The Harness executor");
    requireHarness();
    const mount = { dir: resolve(dir ?? besideStore()), cwd: resolve(cwd), plugins };
    const start = transport === "stdio" ? spawnHarness : mountHarness;
    super({ model: options.model, resolveModel: options.resolveModel, connect: (network) => start(network, mount) });
  }
}
