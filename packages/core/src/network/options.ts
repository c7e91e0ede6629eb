import type { Json } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { PresetSource } from "../agent/seating.ts";
import type { Composition } from "../capability/composition.ts";
import type { ExecutorRegistry } from "../executor/registry.ts";
import type { GraphInput } from "../graph/shapes.ts";
import type { Terms } from "../run/facts.ts";
import type { LiveOptions } from "./live.ts";

/** How to open a network. */
export interface NetworkOptions<Output = unknown>
  extends Omit<LiveOptions, "executors" | "composition" | "graph" | "preset"> {
  agent?: AgentConfig<Output> | undefined;
  /** What a new network starts as. A stored one keeps its own. */
  graph?: GraphInput | undefined;
  executors?: ExecutorRegistry | undefined;
  composition?: Composition | undefined;
  presets?: PresetSource | undefined;
}

/** Options for going on with a task. `limits` and `permissions` are stored with it, and hold for it alone. */
export interface ResumeOptions extends Terms {
  /** Cancels the run. */
  signal?: AbortSignal | undefined;
  /** An agent other than the root. */
  agent?: string | undefined;
  /** What the host needs to open this network again. It is stored with the task, and never holds a key. */
  settings?: Json | undefined;
}

/** Options for a new task. */
export interface RunOptions extends ResumeOptions {
  /** A repeated key joins that run, or returns its result. */
  key?: string | undefined;
  /** JSON that is stored with the run and reaches its tools. The model does not see it. */
  context?: Json | undefined;
}

/** Who decided, and why. The model is told the reason for a denial. */
export interface DecisionNote {
  by?: string | undefined;
  reason?: string | undefined;
}
