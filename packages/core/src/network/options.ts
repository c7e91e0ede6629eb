import type { Clock, Json, Store } from "@datanet/effect";
import type { AgentConfig } from "../agent/config.ts";
import type { PresetSource } from "../agent/seating.ts";
import type { Selection } from "../agent/selection.ts";
import type { Composition } from "../capability/composition.ts";
import type { CreateWitness } from "../events/witness.ts";
import type { ExecutorRegistry } from "../executor/registry.ts";
import type { Permissions } from "../gate/permissions.ts";
import type { GraphInput, GraphJson } from "../graph/shapes.ts";
import type { ImageInput } from "../images/attachment.ts";
import type { Terms } from "../run/facts.ts";
import type { ApprovalRequest } from "../wait/pending.ts";
import type { Definition } from "./header.ts";

/** All that a network needs and does not store. */
export interface LiveOptions {
  id: string;
  store: Store;
  clock?: Clock | undefined;
  executors: ExecutorRegistry;
  composition: Composition;
  /** The root agent. A network of data nodes needs none. */
  agent?: AgentConfig | undefined;
  /** Fills in what `agent` leaves out, for agents that have no role. */
  defaults?: AgentConfig | undefined;
  /** The configs of the other agents, by the name of their role. */
  roles?: Readonly<Record<string, AgentConfig>> | undefined;
  /** What a new network starts as. A stored one keeps its own. */
  graph?: GraphJson | undefined;
  /** Rules for every task. A task's own come first. Left out, the `deny` and `ask` rules that it last had hold. */
  permissions?: Permissions | undefined;
  /** Stored when the network is created. A stored one with another scope, or none, is `unknown-id`. */
  scope?: string | undefined;
  /** Stored, for a runtime to open it by. */
  definition?: Definition | undefined;
  /** Hears of each call that waits for a person, at least once. If it throws or hangs, it is called again later. */
  onApproval?: ((request: ApprovalRequest) => unknown) | undefined;
  /** Called when a decision, a task or a message has been stored that nobody may be acting on. */
  onPosted?: (() => void) | undefined;
  /** Hears the rules that a task is given. */
  onRules?: ((rules: Permissions) => void) | undefined;
  /** Sees the work that this process does, as tracing must. */
  witness?: CreateWitness | undefined;
  /** The agent preset that `composition` and `agent` include. */
  preset?: Selection | undefined;
}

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
  /** Shown to the model after the text: PNG, JPEG, GIF or WebP. */
  images?: readonly ImageInput[] | undefined;
}

/** Options for a message. A repeat with the same `key` is ignored. */
export type SendOptions = Pick<RunOptions, "key" | "agent" | "images">;

/** Options for a task that is only stored. */
export type SubmitOptions = Omit<RunOptions, "signal">;

/** Options for going on with whatever is unfinished. */
export interface WakeOptions {
  /** Stops the work once the calls in flight are stored. It cancels nothing. */
  signal?: AbortSignal | undefined;
}

/** Who decided, and why. The model is told the reason for a denial. */
export interface DecisionNote {
  by?: string | undefined;
  reason?: string | undefined;
}
