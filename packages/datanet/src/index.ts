export {
  type AgentConfig,
  type Capability,
  type Check,
  DataNetError,
  defineAgent,
  defineCapability,
  defineFact,
  definePack,
  defineTool,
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
export { type AgentOptions, createAgent, createRuntime, newId, type Runtime, type RuntimeOptions } from "./runtime.ts";
export { storePath } from "./stores.ts";
export type { AgentEvent } from "./stream.ts";
