import { HarnessExecutor, type HarnessExecutorOptions } from "./executor.ts";

export type { PluginEntry } from "./bridge/protocol.ts";
export { HarnessExecutor, type HarnessExecutorOptions };

/** Makes the executor, as `DATANET_EXECUTORS` asks of a package. Its default model is `DATANET_MODEL`. */
export default function createHarnessExecutor(options: HarnessExecutorOptions = {}): HarnessExecutor {
  return new HarnessExecutor({ model: process.env.DATANET_MODEL?.trim() || undefined, ...options });
}
