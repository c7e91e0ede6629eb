import type { ApprovalRequest, Capability, NetworkPreset, Pack, Permissions, Store } from "@datanet/core";
import type { GivenParameters, ProfileSource } from "@datanet/core/internal";
import type { Clock } from "@datanet/effect";
import type { Agent } from "./agent.ts";
import type { AgentDefinition } from "./define-agent.ts";
import type { ExecutorOptions } from "./executors.ts";
import type { PresetOptions } from "./presets.ts";
import type { TracingOptions } from "./tracing/index.ts";

/** What any number of agents can share. */
export interface SharedOptions extends ExecutorOptions {
  /** A path, or a store such as `memoryStore()`. By default `DATANET_STORE`, or else `.datanet/store.db`. */
  store?: string | Store | undefined;
  capabilities?: readonly Capability[] | undefined;
  /** Packs, or their folders or package names. Those in `DATANET_COMPONENT_ROOT` are added. */
  packs?: readonly (Pack | string)[] | undefined;
  /** Which components are on, and their config: values or files. It overrides `DATANET_COMPONENT_PROFILE`. */
  profile?: ProfileSource | readonly ProfileSource[] | undefined;
  /** Rules for every task. A task's own come first. Left out, the `deny` and `ask` rules last given hold. */
  permissions?: Permissions | undefined;
  /** Hears of each approval and question, at least once. If it throws or hangs, it is called again later. */
  onApproval?: ((request: ApprovalRequest) => unknown) | undefined;
  clock?: Clock | undefined;
  /** Where agent presets are, and which of a project's are trusted. */
  presets?: PresetOptions | undefined;
  /** OpenTelemetry spans are made, without content, wherever a tracer provider is registered. */
  tracing?: TracingOptions | undefined;
}

/** What agents share, and the agents that stored networks are opened as. */
export interface RuntimeOptions extends SharedOptions {
  /** Agents and teams, for `open` and `recover` to find by `name`. A team with none is found by its `network`. */
  agents?: readonly KnownAgent[] | undefined;
}

/** An agent or a team, apart from any one conversation. */
export type KnownAgent = Omit<AgentOptions, "id" | "scope" | "composeFrom"> &
  Partial<Pick<TeamOptions, "network" | "params">>;

/** An agent's config, and which conversation it is. */
export interface AgentOptions<Output = unknown> extends AgentDefinition<Output> {
  /** The same id opens the same conversation, in any process. By default it is a new one. */
  id?: string | undefined;
  /** Stored with a new conversation. A stored one with another scope, or with none, is refused as `unknown-id`. */
  scope?: string | undefined;
  /** The agent preset that it starts with. The rest of this config is added to the preset's. */
  preset?: string | undefined;
  /** In place of `preset`: an open agent of this runtime, whose generation of its preset this one joins. */
  composeFrom?: Agent | undefined;
}

/** A team's network. Its config is added to that of the root agent's role, and its model is every role's default. */
export interface TeamOptions<Output = unknown> extends AgentOptions<Output> {
  /** A network preset: its id, its JSON file, or itself. A stored team keeps the network that it has. */
  network: string | NetworkPreset;
  params?: GivenParameters | undefined;
}

/** Bounds a call to the networks of one scope. Without it, the call reaches all. */
export interface Scoped {
  scope?: string | undefined;
}
