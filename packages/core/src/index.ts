export {
  DataNetError,
  defineFact,
  Json,
  memoryStore,
  messageOf,
  openStoreFiles,
  type Store,
  sqliteStore,
  unlessAborted,
} from "@datanet/effect";
export { type AgentConfig, defineAgent } from "./agent/config.ts";
export type { PresetStatus } from "./agent/seating.ts";
export type { Reservation } from "./budget/budget.ts";
export { Limits } from "./budget/limits.ts";
export { type Capability, defineCapability, type Scope, type SetUpContext } from "./capability/capability.ts";
export { Composition } from "./capability/composition.ts";
export { type Copy, forkNetwork } from "./checkpoint/copy.ts";
export { networkPinned, networkUnpinned } from "./checkpoint/facts.ts";
export { exportNetwork, importNetwork, StoredFact } from "./checkpoint/file.ts";
export { pruneNetworks } from "./checkpoint/prune.ts";
export {
  type Acceptance,
  type Check,
  CheckShape,
  type Claim,
  type CommandCheck,
  commandsOf,
  failureOf,
} from "./checks/verify.ts";
export { LONGEST_TIMER_MS, outlasts } from "./command/outlasts.ts";
export { runCommand, startProgram } from "./command/run-command.ts";
export { type Sandbox, sandboxOf } from "./command/sandbox.ts";
export type { Events, Guide, Handler } from "./events/events.ts";
export type { LiveEvent } from "./events/live-event.ts";
export {
  type CallOptions,
  type ExecutionRequest,
  type ExecutionResult,
  type Executor,
  joinTurn,
  type RunningTurn,
  type Session,
  type StepContext,
} from "./executor/executor.ts";
export { ExecutorRegistry } from "./executor/registry.ts";
export { callSettled, messageAdded, modelReplied } from "./executor/transcript.ts";
export { Permissions, ruling } from "./gate/permissions.ts";
export type { ToolResult } from "./gate/result.ts";
export type { Change } from "./graph/change.ts";
export type { NodeKind } from "./graph/kind.ts";
export {
  type Access,
  AgentNode,
  type AnyNode,
  Edge,
  type GraphInput,
  GraphJson,
  isAgent,
  isText,
  Node,
  TextFileNode,
} from "./graph/shapes.ts";
export { graphTools } from "./graph/tools.ts";
export { type ImageInput, sizeProblem } from "./images/attachment.ts";
export { startsAsImage } from "./images/format.ts";
export { readImages } from "./images/stored.ts";
export { type WithImages, withImages } from "./images/with-images.ts";
export { choices } from "./input/choices.ts";
export { describeIssues, parse } from "./input/parse.ts";
export { isInside, leadsOut, realPath, userFolder } from "./input/paths.ts";
export type { Image } from "./model/image.ts";
export { AssistantMessage, type Message, ToolCall, ToolMessage, UserMessage } from "./model/message.ts";
export {
  type Delta,
  type Model,
  ModelError,
  type ModelErrorCode,
  type ModelReply,
  type ModelRequest,
  Price,
  TokenUsage,
  ToolDefinition,
} from "./model/model.ts";
export { acceptReply } from "./model/reply.ts";
export { explainAccess } from "./network/explain.ts";
export { type Incident, incidentRaised } from "./network/incident.ts";
export { Network } from "./network/network.ts";
export type {
  NetworkOptions,
  ResumeOptions,
  RunOptions,
  SendOptions,
  SubmitOptions,
  WakeOptions,
} from "./network/options.ts";
export type { RunResult } from "./network/result.ts";
export type { NetworkState } from "./network/state.ts";
export { loadNetworkPreset } from "./packs/folder.ts";
export { readJsonFile } from "./packs/json-file.ts";
export { loadPack, locatePack } from "./packs/load.ts";
export { Profile } from "./packs/manifest.ts";
export { packModule } from "./packs/module.ts";
export type { NetworkPreset } from "./packs/network-preset.ts";
export { definePack, type Pack } from "./packs/pack.ts";
export { setInProfile } from "./packs/profile.ts";
export { readTextFile } from "./packs/text-file.ts";
export {
  type Mail,
  messageDiscarded,
  messageRead,
  messageSent,
  RunError,
  runContinued,
  runEnded,
  runErrorOf,
  runHalted,
  runParked,
  runRequested,
  runResumed,
  runStarted,
  Usage,
} from "./run/facts.ts";
export { needsPerson } from "./run/standing.ts";
export type { Run } from "./run/work.ts";
export { redactedPieces } from "./secrets/redacted-pieces.ts";
export { environmentWithoutKeys, keepSecret, redact } from "./secrets/secrets.ts";
export { urlPasswordsIn } from "./secrets/variables.ts";
export type { Skill } from "./skills/skill.ts";
export { boundedOutput, clip } from "./text/clip.ts";
export { pageOf } from "./text/page.ts";
export { paragraphs } from "./text/paragraphs.ts";
export {
  type Caller,
  type Decision,
  type DecisionContext,
  defineTool,
  type Forward,
  type Tool,
  type ToolContext,
} from "./tools/tool.ts";
export type { ApprovalRequest, Pending } from "./wait/pending.ts";
export { waitClosed, waitOpened } from "./wait/waits.ts";
