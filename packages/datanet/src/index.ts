export {
  type AgentConfig,
  type Capability,
  type Check,
  DataNetError,
  defineCapability,
  defineFact,
  definePack,
  defineTool,
  exportNetwork,
  forkNetwork,
  graphTools,
  importNetwork,
  type Json,
  type Limits,
  loadPack,
  type Message,
  type Model,
  ModelError,
  memoryStore,
  type Pack,
  type Pending,
  type Permissions,
  type Profile,
  pruneNetworks,
  type ResumeOptions,
  type RunOptions,
  type RunResult,
  type Skill,
  type Store,
  sqliteStore,
  type Tool,
  type Usage,
} from "@datanet/core";
export { HttpModelClient, MockExecutor, type Recipe, scriptedModel } from "@datanet/executor-minimal";
export type { Agent } from "./agent.ts";
export { createAgent, createTeam } from "./create.ts";
export { type AgentDefinition, defineAgent } from "./define-agent.ts";
export {
  type AgentOptions,
  createRuntime,
  newId,
  type Runtime,
  type RuntimeOptions,
  type TeamOptions,
} from "./runtime.ts";
export { storePath } from "./stores.ts";
export type { AgentEvent } from "./stream.ts";
